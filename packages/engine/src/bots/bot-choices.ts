import {
  type Choice,
  canUpgrade,
  classOf,
  type Gun,
  gunOf,
  magazineSize,
  offeredBranches,
  PLAYER_RADIUS,
  pick,
  STATS,
} from '@guncircle/shared';
import type { Player } from '../world/entity-types.ts';
import type { World } from '../world/world.ts';

/** Roughly the damage a second that a gun lands on a dodging target at a distance. */
function worth(gun: Gun, gap: number): number {
  const secondsPerShot = gun.cooldown + gun.reloadTime / gun.magazine;
  const scatter = gap * (((gun.spread / 2 + gun.recoil / 4) * Math.PI) / 180) + (60 * gap) / gun.bulletSpeed;
  const landed = Math.min(1, PLAYER_RADIUS / scatter) * (gap < gun.range ? 1 : 0.01);
  return (gun.damage * gun.pellets * landed) / secondsPerShot;
}

/** What a bot picks next, if anything. `gap` is the distance to its target. */
export function nextChoice(world: World, me: Player, gap: number | null): Choice | null {
  const { rules, botRandom: random } = world;
  const branch = pick(random, offeredBranches(rules, me));
  if (branch !== undefined) return { kind: 'branch', index: branch };
  const stat = Math.floor(random() * STATS.length);
  if (canUpgrade(me, stat)) return { kind: 'upgrade', index: stat };
  if (gap === null) {
    const low = me.reloading === 0 && (me.ammo[me.gun] as number) < magazineSize(rules, me) * 0.6;
    return low ? { kind: 'reload', index: 0 } : null;
  }
  // Switching costs time, so another gun must be clearly better.
  const toBeat = 1.3 * worth(gunOf(rules, me), gap);
  const better = classOf(rules, me).guns.findLast((gun) => worth(gunOf(rules, { gun }), gap) > toBeat);
  return better === undefined ? null : { kind: 'gun', index: better };
}
