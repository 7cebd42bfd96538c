import { contains, PLAYER_RADIUS, STILL_GRAIN, secondsToTicks, xpForLevel } from '@guncircle/shared';
import { expect, test } from 'vitest';
import { generateMap } from '../maps/generator.ts';
import {
  adjust,
  apply,
  box,
  builtInRules,
  kill,
  makeWorld,
  orbsOf,
  PICKUP_RADIUS,
  place,
  run,
  totalXp,
} from '../test-world.js';

const placeOrb = (world, x, y, xp) =>
  apply(world, { type: 'addEntity', entity: { kind: 'orb', alive: true, x, y, size: 0, xp, fadesAt: null } });

function worldWithOrb() {
  const world = makeWorld();
  apply(world, { type: 'dropOrbs', x: 1000, y: 1000, xp: 1 });
  return { world, orb: orbsOf(world)[0] };
}

test('a new world has its quota of orbs, none of them buried', () => {
  const world = makeWorld({ ...generateMap(5000, 3), orbs: true });
  const solids = world.terrain.obstacles.filter(({ kind }) => kind === 'wall' || kind === 'crate');
  expect(orbsOf(world)).toHaveLength(world.orbQuota);
  expect(orbsOf(world).filter((orb) => solids.some((solid) => contains(solid, orb)))).toEqual([]);
  expect(orbsOf(world).filter(({ x, y }) => x % STILL_GRAIN !== 0 || y % STILL_GRAIN !== 0)).toEqual([]);
});

test.each(builtInRules.classes.map(({ multipliers }, branch) => [branch, PICKUP_RADIUS * multipliers.pickup]))(
  'class %i collects within %d units',
  (branch, reach) => {
    const { world, orb } = worldWithOrb();
    const player = place(world, orb.x + reach + 1, orb.y, { branch });
    run(world, 1);
    expect(player.xp).toBe(0);
    adjust(world, player, { x: player.x - 2 });
    run(world, 1);
    expect([player.xp, orbsOf(world).length]).toEqual([1, 0]);
  },
);

test('no orb is collected through a wall', () => {
  const world = makeWorld({ obstacles: [box('wall', 950, 900, 10, 200)] });
  placeOrb(world, 970, 1000, 1);
  const player = place(world, 925, 1000);
  run(world, 1);
  expect(player.xp).toBe(0);
  adjust(world, player, { x: 1010 });
  run(world, 1);
  expect(player.xp).toBe(1);
});

test('an orb goes to one player only, and can bring a level', () => {
  const world = makeWorld();
  const orb = placeOrb(world, 1000, 1000, xpForLevel(builtInRules, 3));
  const players = [-30, 30].map((offset) => place(world, orb.x + offset, orb.y));
  run(world, 2);
  expect(players.map(({ level }) => level).sort()).toEqual([1, 3]);
});

test('the dead collect nothing', () => {
  const { world, orb } = worldWithOrb();
  kill(world, place(world, orb.x, orb.y));
  run(world, 1);
  expect(orbsOf(world)).toEqual([orb]);
});

test('orbs regrow to the quota and no further', () => {
  const world = makeWorld({ orbs: true });
  const player = place(world, 0, 0);
  for (const { x, y } of orbsOf(world)) {
    adjust(world, player, { x, y });
    run(world, 1);
  }
  expect(orbsOf(world).length).toBeLessThan(world.orbQuota / 2);
  kill(world, player);
  run(world, secondsToTicks(120));
  expect(orbsOf(world)).toHaveLength(world.orbQuota);
});

test.each([0, 1, 7, 100, 12_345])('a drop of %i XP is exact, and stays in the arena and before the wall', (xp) => {
  const world = makeWorld({ obstacles: [box('wall', 50, 500, 10, 1000)] });
  apply(world, { type: 'dropOrbs', x: PLAYER_RADIUS, y: 1000, xp });
  expect(totalXp(orbsOf(world))).toBe(xp);
  expect(orbsOf(world).filter((orb) => orb.x <= 0 || orb.x >= 50 || orb.xp <= 0)).toEqual([]);
});

test('dropped orbs fade', () => {
  const { world, orb } = worldWithOrb();
  run(world, orb.fadesAt - 1);
  expect(orbsOf(world)).toEqual([orb]);
  run(world, 1);
  expect(orbsOf(world)).toEqual([]);
});
