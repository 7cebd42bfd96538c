import type { Ability } from '@guncircle/shared';
import { addGadget, GADGET_KIND, lasts, makerOf, spotAhead } from '../abilities/deployed.ts';
import type { Gadget, Player } from '../world/entity-types.ts';
import type { EntityKind, World } from '../world/world.ts';

const AHEAD = 85;
const SPACING = 28;

/** One post of a wall. It stops enemies' bullets until it is shot away, and anyone can walk through it. */
export const wallKind: EntityKind<Gadget> = {
  ...GADGET_KIND,
  id: 'wall',
  caps: { perOwner: 12, perRoom: 200 },
  act: (world, post) => void lasts(world, post, makerOf<'wall'>(world, post).seconds),
};

export function raiseWall(world: World, owner: Player, { posts, hp }: Ability<'wall'>): void {
  for (let post = 0; post < posts; post++) {
    const spot = spotAhead(world, owner, AHEAD, (post - (posts - 1) / 2) * SPACING);
    if (spot) addGadget(world, owner, 'wall', spot, hp);
  }
}
