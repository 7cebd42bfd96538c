import { type BulletType, packMeans, secondsToTicks, TICK_RATE } from '@guncircle/shared';
import { damage } from '../world/damage.ts';
import { type Attacker, type Body, isCreature, type Side } from '../world/entity-types.ts';
import type { World } from '../world/world.ts';

const BURN_TICKS = secondsToTicks(0.5);

/** Slows or ignites a body as a type of bullet does. A second hit starts the time again, and adds nothing. */
export function afflict(
  world: World,
  body: Body,
  { slow, burn }: BulletType,
  { owner, team, life }: Side,
  power: number,
): void {
  if (!isCreature(body)) return;
  if (slow > 0) body.slowed = Math.max(body.slowed, secondsToTicks(slow));
  if (burn)
    body.burn = { owner, team, life, damage: burn.damage * power, until: world.tick + secondsToTicks(burn.seconds) };
}

/** Call once a tick. */
export function smoulder(world: World, creature: Attacker): void {
  const { burn, x, y } = creature;
  if (!burn) return;
  if (world.tick > burn.until) creature.burn = null;
  else if ((world.tick + creature.id) % BURN_TICKS === 0) {
    const cause = { x, y, team: burn.team, life: burn.life, means: packMeans('burn') };
    damage(world, creature, (burn.damage * BURN_TICKS) / TICK_RATE, burn.owner, cause);
  }
}
