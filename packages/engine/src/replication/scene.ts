import { areAllies, type Point, type Rect } from '@guncircle/shared';
import { type Entity, isPlayer, isWatcher, type Player } from '../world/entity-types.ts';
import { isHiddenFrom } from '../world/sight.ts';
import type { World } from '../world/world.ts';
import type { Detail } from './budget.ts';
import type { EventLog } from './event-log.ts';

/** What the parts of one snapshot are made from. */
export interface Scene {
  world: World;
  /** The client's own player, whose sight alone decides who shows in cover. */
  self: Player;
  /** The same player, or the one whom they follow. That one may be hiding, so their position is left out. */
  viewer: Pick<Player, 'id' | 'team'>;
  /** Where the client looks from. */
  position: Point;
  /** What comes inside this is sent. */
  view: Rect;
  /** What goes outside this is dropped. It is a little larger, so that nothing flickers on the border. */
  outerView: Rect;
  detail: Detail;
  /** How many snapshots came before, by which a feed does its costlier searches only now and then. */
  count: number;
  /** Since the last snapshot. */
  ticks: number;
  log: EventLog;
  /** The client has heard of the log's entries up to this tick. */
  heardUpTo: number;
}

/** Whether the client looks on from somewhere that it has no body. */
export const isSpectating = ({ self, viewer }: Scene): boolean => viewer !== self || isWatcher(self);

export const isHidden = ({ world, self }: Scene, entity: Entity): boolean => isHiddenFrom(world, self, entity);

/** A watcher takes the side of whoever they follow. */
export const isFriendly = ({ self, viewer }: Scene, side: { team: number }): boolean =>
  areAllies(isWatcher(self) ? viewer : self, side);

export const isFriend = (scene: Scene, entity: Entity): boolean => isPlayer(entity) && isFriendly(scene, entity);
