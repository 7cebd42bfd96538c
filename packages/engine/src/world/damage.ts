import { angleTo, atan2, NO_TEAM, type Point } from '@guncircle/shared';
import { kindOf } from './entities.ts';
import { type Attacker, type Cause, isPlayer, isProjectile, type Target } from './entity-types.ts';
import type { DamageEvent } from './events.ts';
import type { World } from './world.ts';

/** The side that an entity fights for. */
export const teamOf = (entity: Point | null): number =>
  entity && 'team' in entity ? (entity.team as number) : NO_TEAM;

/**
 * All harm goes through here. `source` gets the credit, and `cause` is what did it. A cause with a team of its own,
 * such as a bullet, counts for that team even if its owner has since changed sides. Gives whether it landed.
 */
export function damage(
  world: World,
  target: Target,
  amount: number,
  source: Attacker | null,
  cause: Cause | null,
): boolean {
  const kind = kindOf(world, target);
  const lands = target.alive && target.hp > 0 && !world.round?.result && !kind.isImmune?.(target);
  const healthBefore = target.hp;
  if (lands) target.hp -= amount;
  const fatal = lands && target.hp <= 0;
  const from = isProjectile(cause) ? atan2(-cause.dy, -cause.dx) : angleTo(target, cause ?? target);
  const team = teamOf(cause) || teamOf(source);
  const life = cause?.life ?? (isPlayer(source) ? source.spawnedAt : 0);
  const means = cause?.means ?? 0;
  const event: DamageEvent = {
    type: 'damage',
    target,
    amount: lands ? amount : 0,
    healthBefore,
    fatal,
    source,
    cause,
    means,
    from,
    team,
    life,
  };
  world.events.push(event);
  if (fatal && !kind.outlastsDeath) target.alive = false;
  if (lands) kind.hurt?.(world, target, event);
  return lands;
}
