import { areAllies, type Rect } from '@guncircle/shared';
import { type Body, isWatcher, type Player, type World, type WorldEvent } from '../arena/world.ts';
import type { Detail } from './budget.ts';

/** What the parts of one snapshot are made from. */
export interface Scene {
  world: World;
  /** The client's own player, and the one whose view it gets. They differ only for the dead and for watchers. */
  self: Player;
  viewer: Player;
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

/** A watcher takes the side of whoever they follow. */
export const isFriend = ({ self, viewer }: Scene, body: Body): boolean =>
  body.type === 'player' && areAllies(isWatcher(self) ? viewer : self, body);
