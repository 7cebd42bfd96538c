import { BOOST_DISTANCE, PLAYER_RADIUS, TICK_RATE } from '@guncircle/shared';
import { expect, test } from 'vitest';
import {
  act,
  box,
  causeOfDeath,
  EAST,
  harmTo,
  join,
  makeWorld,
  place,
  run,
  shoot,
  steadyRules,
} from '../test-world.js';

const disc = (kind, x, y, more) => ({ kind, x, y, radius: 40, ...more });

test.each([
  ['window', true],
  ['wall', false],
])('a %s stops a body; a bullet passes: %s', (kind, passes) => {
  const world = makeWorld({ rules: steadyRules(), obstacles: [box(kind, 1100, 800, 20, 400)] });
  const [ada, bob] = [place(world, 1000, 1000), place(world, 1300, 1000)];
  expect(harmTo(bob, shoot(world, ada)) > 0).toBe(passes);
  act(world, ada, { move: EAST }, 60);
  expect(ada.x).toBe(1100 - PLAYER_RADIUS);
});

test('a body slides along a slanted wall, and a bullet crosses the corner of its box', () => {
  const world = makeWorld({ rules: steadyRules(), obstacles: [{ ...box('wall', 700, 995, 1000, 10), angle: 45 }] });
  const [walker, shooter, target] = [place(world, 1000, 1000), place(world, 1200, 700), place(world, 1450, 700)];
  expect(harmTo(target, shoot(world, shooter))).toBeGreaterThan(0);
  act(world, walker, { move: EAST }, 120);
  expect(walker.y).toBeGreaterThan(1050);
  expect(walker.y - (walker.x - 200)).toBeCloseTo((PLAYER_RADIUS + 5) * Math.SQRT2, -0.5);
});

test('a boost throws a player its way, and a teleport puts them at its exit', () => {
  const world = makeWorld({
    obstacles: [disc('boost', 500, 500, { direction: 90 }), disc('teleport', 2000, 500, { to: { x: 2500, y: 2500 } })],
  });
  const [thrown, sent] = [place(world, 459, 500), place(world, 1959, 500)];
  run(world, 4, { [thrown.id]: { move: EAST }, [sent.id]: { move: EAST } });
  run(world, 3 * TICK_RATE);
  expect(thrown.x).toBeLessThan(470);
  expect(Math.abs(thrown.y - 500 - BOOST_DISTANCE)).toBeLessThan(80);
  expect(sent).toMatchObject({ x: expect.closeTo(2500, -1.5), y: 2500 });
});

test('teleports that lead to each other do not bounce a player to and fro', () => {
  const world = makeWorld({
    obstacles: [
      disc('teleport', 500, 500, { to: { x: 2000, y: 500 } }),
      disc('teleport', 2000, 500, { to: { x: 500, y: 500 } }),
    ],
  });
  const ada = place(world, 400, 500);
  while (ada.x < 1000 && world.tick < 200) act(world, ada, { move: EAST });
  for (let tick = 0; tick < 60; tick++) {
    run(world, 1);
    expect(ada.x).toBeGreaterThan(1900);
  }
});

test('ground that hurts kills in five seconds, and is named as the cause', () => {
  const world = makeWorld({ obstacles: [disc('hazard', 500, 500)] });
  const [inside, beside] = [place(world, 500, 500), place(world, 545, 545)];
  run(world, 4.5 * TICK_RATE);
  expect(inside.alive).toBe(true);
  run(world, TICK_RATE);
  expect([causeOfDeath(inside), beside.hp]).toEqual(['hazard', beside.maxHp]);
});

test.each([
  ['teams', [true, false]],
  ['ffa', [true, true]],
])("in %s, these pass team 1's door: %j", (mode, passed) => {
  const world = makeWorld({ mode, obstacles: [{ ...box('door', 1100, 0, 20, 3000), team: 1 }] });
  const people = [place(world, 1000, 500), place(world, 1000, 1500)];
  run(world, 90, Object.fromEntries(people.map(({ id }) => [id, { move: EAST }])));
  expect(people.map(({ x }) => x > 1120)).toEqual(passed);
});

test('a life begins at the spawn that no enemy has in sight, though it is the nearer', () => {
  const [seen, hidden] = [
    { x: 1800, y: 1000 },
    { x: 500, y: 1000 },
  ];
  for (let seed = 1; seed <= 10; seed++) {
    const world = makeWorld({ seed, spawns: [seen, hidden], obstacles: [box('wall', 700, 800, 40, 400)] });
    place(world, 1000, 1000);
    expect(join(world)).toMatchObject(hidden);
  }
});

test('zombies come from the nests', () => {
  const world = makeWorld({ zombies: 1, markers: [{ kind: 'nest', x: 2500, y: 300 }] });
  while (world.zombies.length === 0 && world.tick < 600) run(world, 1);
  expect(Math.hypot(world.zombies[0].x - 2500, world.zombies[0].y - 300)).toBeLessThan(400);
});
