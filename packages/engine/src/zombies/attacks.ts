import {
  type Attack,
  type AttackKind,
  angleTo,
  between,
  breedOf,
  clamp,
  cos,
  distance,
  isClearBetween,
  packMeans,
  secondsToTicks,
  sin,
  thrust,
  toSteps,
} from '@guncircle/shared';
import { ramInto, strikeAround } from '../combat/strikes.ts';
import { showRing } from '../entities/blast.ts';
import { spit } from '../entities/bullet.ts';
import { lightFuse } from '../entities/warning.ts';
import type { Player, Zombie } from '../world/entity-types.ts';
import { isHiddenFrom, sideOf } from '../world/sight.ts';
import type { World } from '../world/world.ts';
import { addOffspring } from './population.ts';

/** It stands for this long after an attack, which is the time to hit back. */
const REST_TICKS = secondsToTicks(0.5);
/** A summoner has at most this many times its `count` alive. */
const BROODS = 2;

type Blow<Kind extends AttackKind> = (world: World, zombie: Zombie, attack: Attack<Kind>, means: number) => void;

const BLOWS: { [Kind in AttackKind]: Blow<Kind> } = {
  spit(world, zombie, { count, arc, bullet }, means) {
    for (let shot = 0; shot < count; shot++) {
      const offset = (((shot + 0.5) / count - 0.5) * arc * Math.PI) / 180;
      spit(world, zombie, zombie.facing + offset, bullet, { owner: zombie, power: 1, means });
    }
  },
  slam(world, zombie, attack, means) {
    showRing(world, zombie, attack.radius);
    strikeAround(world, zombie, attack, means);
  },
  charge(world, zombie, { distance }) {
    zombie.rammed = [];
    thrust(zombie, toSteps(zombie.facing), distance);
    zombie.busyUntil = world.tick + zombie.thrustTicks + REST_TICKS;
  },
  barrage(world, zombie, { count, scatter, fuse, blast }, means) {
    // The warnings would point out someone who has hidden meanwhile.
    const centre = zombie.prey?.alive && !isHiddenFrom(world, zombie, zombie.prey) ? zombie.prey : zombie;
    const turn = world.random();
    for (let shell = 0; shell < count; shell++) {
      const angle = 2 * Math.PI * (turn + shell / Math.max(1, count - 1));
      const out = shell === 0 ? 0 : between(world.random, scatter / 2, scatter);
      const x = clamp(centre.x + cos(angle) * out, 0, world.terrain.size);
      const y = clamp(centre.y + sin(angle) * out, 0, world.terrain.size);
      lightFuse(world, { ...blast, ...sideOf(zombie), x, y, means }, fuse);
    }
  },
  summon(world, zombie, { zombie: breed, count }) {
    const living = world.zombies.filter(({ parent }) => parent === zombie).length;
    addOffspring(world, zombie, breed, Math.min(count, BROODS * count - living));
  },
};

/** Begins to wind up an attack, if one is ready. It takes them in turn, so that it shows them all. */
export function chooseAttack(world: World, zombie: Zombie, prey: Player): void {
  if (world.tick < zombie.busyUntil || zombie.thrustTicks > 0) return;
  const { attacks, phases } = breedOf(world.rules, zombie);
  for (let step = 1; step <= attacks.length; step++) {
    const index = (zombie.lastAttack + step) % attacks.length;
    const { phase, range, windUp, cooldown } = attacks[index] as Attack;
    if (phase > zombie.phase || world.tick < (zombie.readyAt[index] as number) || distance(zombie, prey) > range)
      continue;
    if (!isClearBetween(world.terrain, zombie, prey)) return;
    zombie.attack = zombie.lastAttack = index;
    zombie.facing = angleTo(zombie, prey);
    zombie.busyUntil = world.tick + secondsToTicks(windUp);
    zombie.readyAt[index] = zombie.busyUntil + secondsToTicks(cooldown / (phases[zombie.phase - 1]?.haste ?? 1));
    return;
  }
}

/** One tick of a zombie that has attacked before. */
export function stepAttack(world: World, zombie: Zombie): void {
  const attack = breedOf(world.rules, zombie).attacks[zombie.lastAttack] as Attack;
  const means = packMeans(attack.kind === 'summon' ? 'none' : attack.kind);
  if (zombie.attack >= 0 && world.tick >= zombie.busyUntil) {
    zombie.attack = -1;
    zombie.busyUntil = world.tick + REST_TICKS;
    (BLOWS[attack.kind] as Blow<AttackKind>)(world, zombie, attack, means);
  }
  const isCharging = attack.kind === 'charge' && zombie.attack < 0 && world.tick < zombie.busyUntil - REST_TICKS;
  if (isCharging) ramInto(world, zombie, attack, zombie.radius, means);
}
