import { type Attacker, isPlayer, type Wound } from '../world/entity-types.ts';
import type { DamageEvent } from '../world/events.ts';
import type { World } from '../world/world.ts';

/** Adds a hit to its attacker's share. Harm beyond the last point of health does not count. */
export function noteWound(
  world: World,
  victim: Attacker,
  { source, amount, life }: DamageEvent,
  forgetAfter: number = Infinity,
): void {
  if (!isPlayer(source)) return;
  const done = amount + Math.min(0, victim.hp);
  const isFresh = ({ at }: Wound): boolean => world.tick - at <= forgetAfter;
  if (!victim.wounds.every(isFresh)) victim.wounds = victim.wounds.filter(isFresh);
  const wound = victim.wounds.find((each) => each.by === source && each.life === life);
  if (wound) Object.assign(wound, { amount: wound.amount + done, at: world.tick });
  else victim.wounds.push({ by: source, life, amount: done, at: world.tick });
}

/** XP belongs to a life. */
export const isFromPresentLife = ({ by, life }: Wound): boolean => by.alive && by.spawnedAt === life;
