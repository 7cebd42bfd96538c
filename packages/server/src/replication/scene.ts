import { areAllies, type Point, type Rect } from '@guncircle/shared';
import { isHiddenFrom } from '../arena/sight.ts';
import { type Body, isWatcher, type Player, type World, type WorldEvent } from '../arena/world.ts';
import type { Detail } from './budget.ts';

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
  /** How many snapshots came before, by which a feed does its dearer searches only now and then. */
  count: number;
  /** Ticks and events since the last snapshot. */
  ticks: number;
  events: readonly WorldEvent[];
}

/** Whether the client looks on from somewhere that it has no body. */
export const isSpectating = ({ self, viewer }: Scene): boolean => viewer !== self || isWatcher(self);

export const isHidden = ({ world, self }: Scene, body: Body): boolean =>
  body.type === 'player' && isHiddenFrom(world, self, body);

/** A watcher takes the side of whoever they follow. */
export const isFriendly = ({ self, viewer }: Scene, side: { team: number }): boolean =>
  areAllies(isWatcher(self) ? viewer : self, side);

export const isFriend = (scene: Scene, body: Body): boolean => body.type === 'player' && isFriendly(scene, body);
