import { BROKEN, PLAYER_RADIUS } from '@guncircle/shared';
import { expect, test } from 'vitest';
import {
  act,
  adjust,
  apply,
  box,
  EAST,
  hitsIn,
  makeWorld,
  orbsOf,
  place,
  run,
  shoot,
  steadyRules,
  totalXp,
} from '../test-world.js';
import { CRATE_RETURN_TICKS, CRATE_XP } from './crate.ts';

const smash = (world) => apply(world, { type: 'damage', target: { kind: 'crate', id: 0 }, amount: 1000 });

function yard(gun = {}, kind = 'crate') {
  const world = makeWorld({ rules: steadyRules(gun), obstacles: [box(kind, 1300, 970, 60, 60)] });
  return { world, player: place(world, 1000, 1000), crate: world.terrain.obstacles[0], wear: world.terrain.wear };
}

test('a crate wears, breaks and drops its orbs', () => {
  const { world, player, wear } = yard({ damage: 5 });
  const stages = new Set([wear[0]]);
  for (let shot = 0; shot < 50; shot++) {
    shoot(world, player);
    stages.add(wear[0]);
    if (wear[0] === BROKEN) break;
  }
  expect([...stages]).toEqual([0, 1, 2, BROKEN]);
  expect(totalXp(orbsOf(world))).toBe(CRATE_XP);
});

test('a wall never breaks', () => {
  const { world, player, wear } = yard({ damage: 1000 }, 'wall');
  shoot(world, player);
  expect([wear[0], orbsOf(world).length]).toEqual([0, 0]);
});

test('one pellet breaks a crate, once, and the others fly on', () => {
  const { world, player } = yard({ damage: 1000, pellets: 3 });
  place(world, 1550, 1000, { shielded: true });
  expect(hitsIn(shoot(world, player))).toHaveLength(2);
  expect(totalXp(orbsOf(world))).toBe(CRATE_XP);
});

test('a crate blocks the way until it is broken', () => {
  const { world, player, crate } = yard();
  act(world, player, { move: EAST }, 150);
  expect(player.x).toBe(crate.x - PLAYER_RADIUS);
  smash(world);
  act(world, player, { move: EAST }, 60);
  expect(player.x).toBeGreaterThan(crate.x + crate.width);
});

test('a crate returns in time, but not on top of anyone', () => {
  const { world, player, wear } = yard();
  smash(world);
  run(world, CRATE_RETURN_TICKS - 1);
  expect(wear[0]).toBe(BROKEN);
  adjust(world, player, { x: 1330 });
  run(world, 120);
  expect(wear[0]).toBe(BROKEN);
  adjust(world, player, { x: 1000 });
  run(world, 60);
  expect(wear[0]).toBe(0);
});

test('a crate that returns stops a bullet that was already flying', () => {
  const { world, player, wear } = yard({ bulletSpeed: 100, damage: 1 });
  place(world, 1500, 1000);
  smash(world);
  run(world, CRATE_RETURN_TICKS - 10);
  expect(hitsIn(shoot(world, player))).toEqual([]);
  expect(wear[0]).toBe(1);
});
