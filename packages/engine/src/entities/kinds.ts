import type { EntityKind } from '../world/world.ts';
import { bulletKind } from './bullet.ts';
import { crateKind } from './crate.ts';
import { orbKind } from './orb.ts';
import { playerKind } from './player.ts';
import { zombieKind } from './zombie.ts';

/** Every kind of entity, in the order in which they take their turns in a tick. */
export const ENTITY_KINDS: readonly EntityKind[] = [
  // Bodies come first, so that shots are judged against where they now stand.
  playerKind,
  zombieKind,
  bulletKind,
  orbKind,
  crateKind,
];
