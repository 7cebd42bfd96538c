import { areAllies, contains, distance, NO_TEAM, type Rect, secondsToTicks } from '@guncircle/shared';
import { kindOf } from './entities.ts';
import {
  type Attacker,
  type Body,
  type Deployed,
  type Entity,
  isCreature,
  isPlayer,
  isZombie,
  type Player,
  type Side,
} from './entity-types.ts';
import type { World } from './world.ts';

/** The one rule for who sees what. Snapshots and bots both go by it. */
export const canSee = (world: World, viewer: Player, view: Rect, entity: Entity): boolean =>
  entity !== viewer && entity.alive && contains(view, entity) && !isHiddenFrom(world, viewer, entity);

export const isHiddenFrom = (world: World, viewer: Body, entity: Entity): boolean =>
  kindOf(world, entity).isHiddenFrom?.(world, entity, viewer) ?? false;

export const isAllyOf = (side: { team: number }, entity: Entity): boolean =>
  isPlayer(entity) && areAllies(side, entity);

/** Whether an entity is a side's owner, an ally of theirs, or something that one of those has deployed. */
export function isOnSide({ owner, team }: Side, entity: Entity): boolean {
  if (isZombie(entity)) return isZombie(owner);
  if (isPlayer(entity)) return entity === owner || (team !== NO_TEAM && team === entity.team);
  const { owner: holder, team: theirs } = entity as Partial<Deployed>;
  return holder === owner || (team !== NO_TEAM && team === theirs);
}

/** Whether gunfire passes a body by. Under friendly fire it spares only the shooter, and the side's machines. */
export const isSparedByGuns = (world: World, side: Side, body: Body): boolean =>
  isOnSide(side, body) && !(world.matchRules.friendlyFire && isPlayer(body) && body !== side.owner);

export const sideOf = (owner: Attacker): Side =>
  isPlayer(owner) ? { owner, team: owner.team, life: owner.spawnedAt } : { owner, team: NO_TEAM, life: 0 };

export const isScannedBy = (viewer: Body, entity: Entity): boolean =>
  isPlayer(viewer) && viewer.alive && viewer.scanRadius > 0 && distance(viewer, entity) <= viewer.scanRadius;

export const REVEAL_TICKS = secondsToTicks(1.5);

/** Whether a body is hidden from those who are not near it. */
export const isConcealed = ({ tick }: World, body: Body): boolean =>
  isPlayer(body) &&
  (body.cloaked || (body.cover !== null && tick - Math.max(body.firedAt, body.revealedAt) >= REVEAL_TICKS));

/** Shows a player to everyone for a moment. It goes with anything that all can see and that would point at them. */
export function reveal({ tick }: World, body: Body): void {
  if (!isPlayer(body)) return;
  body.revealedAt = tick;
  if (body.cloaked) body.usingAbility = body.cloaked = false;
}

/** Whether a machine or a bullet may go for a body. Everyone sees where it goes, so it finds nobody who hides. */
export const isQuarry = (world: World, side: Side, body: Body): boolean =>
  body.alive &&
  isCreature(body) &&
  !isOnSide(side, body) &&
  !(isPlayer(body) && isUntouchable(body)) &&
  !isConcealed(world, body);

const BEGINNER_LEVELS = 9;

/** A person in their first levels. Bots and bosses go easy on them. */
export const isBeginner = (body: Body): boolean => isPlayer(body) && !body.bot && body.level <= BEGINNER_LEVELS;

/** Nothing hurts such a player, so bots and zombies leave them be. */
export const isUntouchable = (player: Player): boolean => player.shielded || player.sheltered;
