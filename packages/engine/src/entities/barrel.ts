import { BROKEN, LIT, packMeans, secondsToTicks } from '@guncircle/shared';
import type { Crate } from '../world/entity-types.ts';
import type { EntityKind } from '../world/world.ts';
import { crateKind, returnBroken, setWear } from './crate.ts';
import { lightFuse } from './warning.ts';

/** Whoever lights a barrel gets the credit for its blast, and so for the barrels that it lights in turn. */
export const barrelKind: EntityKind<Crate> = {
  ...crateKind,
  id: 'barrel',
  act(world, barrel) {
    if (barrel.hp > 0 || world.wear[barrel.id] !== LIT || world.tick < barrel.dueAt) return;
    barrel.dueAt = world.tick + secondsToTicks(world.rules.arena.barrel.returnsAfter);
    setWear(world, barrel, BROKEN);
  },
  upkeep: (world) => returnBroken(world, 'barrel'),
  hurt(world, barrel, { fatal, source, team, life }) {
    setWear(world, barrel, fatal ? LIT : 1);
    if (!fatal) return;
    const { radius, damage, fuse } = world.rules.arena.barrel;
    const { x, y } = barrel;
    const explosion = { x, y, radius, damage, owner: source, team, life, means: packMeans('barrel'), isWild: true };
    barrel.dueAt = lightFuse(world, explosion, fuse).dueAt;
  },
};
