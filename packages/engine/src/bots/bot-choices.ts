import {
  type Choice,
  canUpgrade,
  type Gun,
  gunOf,
  gunsOf,
  magazineSize,
  offeredBranches,
  offeredPerks,
  PLAYER_RADIUS,
  pick,
  STATS,
} from '@guncircle/shared';
import type { Player } from '../world/entity-types.ts';
import type { World } from '../world/world.ts';

/** Roughly the damage a second that a gun lands on a dodging target at a distance. */
function worth(gun: Gun, gap: number): number {
  const { shots = 1, gap: pause = 0 } = gun.burst ?? {};
  const secondsPerShot = (gun.cooldown + gun.charge + (shots - 1) * pause) / shots + gun.reloadTime / gun.magazine;
  const landed = (degrees: number, width: number): number => {
    const aside = gap * (((degrees + gun.spread / 2 + gun.recoil / 4) * Math.PI) / 180) + (60 * gap) / gun.bulletSpeed;
    return Math.min(1, (width + gun.homing / 4) / aside) * (gap < gun.range ? 1 : 0.01);
  };
  const hits =
    gun.pellets *
    gun.barrels.reduce((sum, degrees) => sum + landed(Math.abs(degrees), PLAYER_RADIUS + gun.bulletSize - 5), 0);
  const splash = gun.blast ? gun.blast.damage * landed(0, gun.blast.radius / 2) : 0;
  return (gun.damage * hits + splash) / secondsPerShot + (gun.burn?.damage ?? 0) * Math.min(1, 2 * hits);
}

/** What a bot picks next, if anything. `gap` is the distance to its target. */
export function nextChoice(world: World, me: Player, gap: number | null): Choice | null {
  const { rules, botRandom: random } = world;
  const branch = pick(random, offeredBranches(rules, me));
  if (branch !== undefined) return { kind: 'branch', index: branch };
  const perks = offeredPerks(me, me, { perks: world.mode.perks?.(world.modeState) ?? [] });
  const perk = perks.length > 0 ? pick(random, perks) : undefined;
  if (perk !== undefined) return { kind: 'perk', index: perk };
  const stat = Math.floor(random() * STATS.length);
  if (canUpgrade(me, stat)) return { kind: 'upgrade', index: stat };
  if (gap === null) {
    const low = me.reloading === 0 && (me.ammo[me.gun] as number) < magazineSize(rules, me) * 0.6;
    return low ? { kind: 'reload', index: 0 } : null;
  }
  // Switching costs time, so another gun must be clearly better.
  const guns = gunsOf(rules, me);
  // It favours the gun that its class is known by.
  const appeal = (gun: number): number => worth(gunOf(rules, { gun }), gap) * (gun === guns.at(-1) ? 2 : 1);
  const toBeat = 1.3 * appeal(me.gun);
  const better = guns.findLast((gun) => appeal(gun) > toBeat);
  return better === undefined ? null : { kind: 'gun', index: better };
}
