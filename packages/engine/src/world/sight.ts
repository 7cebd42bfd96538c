import { areAllies, contains, type Rect } from '@guncircle/shared';
import { kindOf } from './entities.ts';
import { type Body, type Entity, isPlayer, type Player } from './entity-types.ts';
import type { World } from './world.ts';

/** The one rule for who sees what. Snapshots and bots both go by it. */
export const canSee = (world: World, viewer: Player, view: Rect, entity: Entity): boolean =>
  entity !== viewer && entity.alive && contains(view, entity) && !isHiddenFrom(world, viewer, entity);

export const isHiddenFrom = (world: World, viewer: Body, entity: Entity): boolean =>
  kindOf(world, entity).isHiddenFrom?.(world, entity, viewer) ?? false;

export const isAllyOf = (side: { team: number }, entity: Entity): boolean =>
  isPlayer(entity) && areAllies(side, entity);

/** Nothing hurts such a player, so bots and zombies leave them be. */
export const isUntouchable = (player: Player): boolean => player.shielded || player.sheltered;
