import type { EntityKind } from '../world/world.ts';
import { barrelKind } from './barrel.ts';
import { blastKind } from './blast.ts';
import { bulletKind } from './bullet.ts';
import { crateKind } from './crate.ts';
import { droneKind } from './drone.ts';
import { figureKind } from './figure.ts';
import { grenadeKind } from './grenade.ts';
import { healKind } from './heal.ts';
import { mineKind } from './mine.ts';
import { orbKind } from './orb.ts';
import { pickupKind } from './pickup.ts';
import { playerKind } from './player.ts';
import { supplyKind } from './supply.ts';
import { turretKind } from './turret.ts';
import { wallKind } from './wall.ts';
import { warningKind } from './warning.ts';
import { zombieKind } from './zombie.ts';

/** Every kind of entity, in the order in which they take their turns in a tick. */
export const ENTITY_KINDS: readonly EntityKind[] = [
  // Bodies come first, so that shots are judged against where they now stand.
  playerKind,
  zombieKind,
  wallKind,
  turretKind,
  droneKind,
  bulletKind,
  orbKind,
  crateKind,
  // A barrel is out of the way before its own blast.
  barrelKind,
  warningKind,
  blastKind,
  grenadeKind,
  mineKind,
  healKind,
  supplyKind,
  figureKind,
  pickupKind,
];
