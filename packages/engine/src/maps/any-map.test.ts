import {
  contains,
  covers,
  decode,
  isClearBetween,
  loadMap,
  OBSTACLE_KINDS,
  PLAYER_RADIUS,
  TICK_MS,
  welcomeLayout,
} from '@guncircle/shared';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { modeCalled } from '../modes/modes.ts';
import { ArenaHost } from '../replication/arena-host.ts';
import {
  act,
  box,
  builtInRules,
  content,
  EAST,
  hitsIn,
  join,
  makeWorld,
  orbsOf,
  place,
  run,
  shoot,
  steadyRules,
} from '../test-world.js';
import { isHiddenFrom } from '../world/sight.ts';

const disc = (kind, x, y, radius) => ({ kind, x, y, radius });
const load = (map) => loadMap({ size: 2000, ...map }, content.npcs);
const BOTS = { skill: 'normal', most: 3, fillTo: 3 };

test('coordinates are rounded, and cut off at the edges', () => {
  const shapes = [
    box('wall', 10.4, 20.6, 33.3, 0.01),
    box('wall', 500, 500, -100, -7),
    box('slow', -1e300, 1990, 1e301, 1e9),
    box('wall', 2500, 0, 10, 10),
    disc('cover', 5.2, 100, 50.4),
  ];
  const bounds = load({ obstacles: shapes }).obstacles.map(({ id, x, y, width, height, radius }) => [
    id,
    x,
    y,
    width,
    height,
    radius,
  ]);
  expect(bounds).toEqual([
    [0, 10, 21, 34, 1, 0],
    [1, 400, 493, 100, 7, 0],
    [2, 0, 1990, 2000, 10, 0],
    [3, -45, 50, 100, 100, 50],
  ]);
  expect(load({ size: 1234.5 }).size).toBe(1235);
});

test('a map of any finite numbers can be sent and played', () => {
  const number = fc.oneof(
    fc.double({ min: -300, max: 1300, noNaN: true }),
    fc.double({ noNaN: true, noDefaultInfinity: true }),
  );
  const at = {
    kind: fc.constantFrom(...OBSTACLE_KINDS),
    x: number,
    y: number,
    direction: number,
    to: fc.record({ x: number, y: number }),
  };
  const shape = fc.oneof(
    fc.record({ ...at, width: number, height: number }),
    fc.record({ ...at, width: number, height: number, angle: number }),
    fc.record({ ...at, radius: number }),
  );
  const spawns = fc.array(fc.record({ x: number, y: number }), { maxLength: 2 });
  const property = fc.property(fc.array(shape), spawns, (obstacles, spawns) => {
    const host = new ArenaHost({
      rules: builtInRules,
      mode: modeCalled('ffa'),
      map: { size: 1000, obstacles, spawns },
      seed: 1,
      zombies: 2,
      bots: BOTS,
    });
    const sent = [];
    host.connect(host.watch(), { send: (_, bytes) => sent.push(bytes) });
    for (let tick = 0; tick < 40; tick++) host.tick(tick * TICK_MS);
    expect(decode(welcomeLayout, sent[0]).map.obstacles).toEqual(host.world.map.obstacles);
    for (const body of [...host.world.players, ...host.world.zombies])
      expect(contains(box('', 0, 0, 1000, 1000), body)).toBe(true);
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});

test.each(['wall', 'cover'])('a map that is all %s still starts, and takes players and zombies', (kind) => {
  const world = makeWorld({ size: 1000, obstacles: [box(kind, 0, 0, 1000, 1000)], orbs: true, zombies: 2, bots: BOTS });
  join(world);
  run(world, 10);
  expect([world.players.length, world.zombies.length, orbsOf(world).length]).toEqual([3, 2, 0]);
});

test('where the only gap is narrow, players begin in it', () => {
  const world = makeWorld({ size: 1000, obstacles: [box('wall', 0, 0, 450, 1000), box('wall', 550, 0, 450, 1000)] });
  for (let count = 0; count < 10; count++) expect(Math.abs(join(world).x - 500)).toBeLessThan(50 - PLAYER_RADIUS);
});

test("players begin at their own team's spawn points", () => {
  const spawns = [
    { x: 200, y: 300, team: 1 },
    { x: 2700, y: 300, team: 2 },
  ];
  const world = makeWorld({ mode: 'teams', spawns });
  expect([join(world), join(world)]).toMatchObject(spawns);
});

test('a round wall stops bodies and bullets at its rim, and not at the corners of its box', () => {
  const world = makeWorld({ rules: steadyRules(), obstacles: [disc('wall', 1300, 1000, 100)] });
  const walker = place(world, 1000, 1000);
  place(world, 1500, 1000);
  const events = shoot(world, walker);
  const [bullet] = events[0].bullets;
  expect([bullet.x + bullet.at, hitsIn(events)]).toEqual([expect.closeTo(1200), []]);
  act(world, walker, { move: EAST }, 90);
  expect(walker.x).toBe(1200 - PLAYER_RADIUS);
  expect(isClearBetween(world.terrain, { x: 1180, y: 950 }, { x: 1250, y: 880 })).toBe(true);
  const inCorner = place(world, 1205, 905);
  run(world, 2);
  expect(inCorner).toMatchObject({ x: 1205, y: 905 });
});

test('round cover hides only those inside the circle', () => {
  const world = makeWorld({ obstacles: [disc('cover', 1000, 1000, 200)] });
  const [seeker, inside, inCorner] = [place(world, 200, 1000), place(world, 1000, 1190), place(world, 1180, 1180)];
  run(world, 1);
  expect([inside, inCorner].map((player) => isHiddenFrom(world, seeker, player))).toEqual([true, false]);
});

test('a circle keeps its edge, however large it is and however far off its centre', () => {
  for (const radius of [3500, 1e9]) {
    const [circle] = loadMap({ size: 1000, obstacles: [disc('wall', 500 - radius, 500, radius)] }, []).obstacles;
    expect([covers(circle, 498, 500), covers(circle, 502, 500)]).toEqual([true, false]);
  }
});

test('a loaded rectangle loads again as itself', () => {
  const { obstacles } = loadMap({ size: 1000, obstacles: [box('wall', 10, 20, 300, 40)] }, []);
  const again = loadMap({ size: 1000, obstacles: obstacles.map(({ npc: _, id: _id, ...shape }) => shape) }, []);
  expect(again.obstacles).toEqual(obstacles);
});
