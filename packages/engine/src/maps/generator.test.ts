import { covers, decode, encode, loadMap, mapLayout, OBSTACLE_KINDS, overlaps, PLAYER_RADIUS } from '@guncircle/shared';
import { describe, expect, test } from 'vitest';
import { modeCalled } from '../modes/modes.ts';
import { content } from '../test-world.js';
import { generateMap, generateMapFor } from './generator.ts';

const CELL = 20;

/** How many places where a player fits cannot be walked to from the corner, with every crate standing and door open. */
function sealedCells({ size, obstacles }) {
  const side = Math.floor(size / CELL) + 1;
  const closed = new Uint8Array(side * side);
  const block = (x, y, width, height) => {
    const [left, top] = [x, y].map((edge) => Math.max(0, Math.ceil((edge - PLAYER_RADIUS) / CELL)));
    const [right, bottom] = [x + width, y + height].map((edge) => Math.min(side - 1, (edge + PLAYER_RADIUS) / CELL));
    for (let row = top; row <= bottom; row++) closed.fill(1, row * side + left, row * side + Math.floor(right) + 1);
  };
  for (const edge of [0, size]) {
    block(edge, 0, 0, size);
    block(0, edge, size, 0);
  }
  for (const { kind, x, y, width, height } of obstacles) {
    if (['wall', 'crate', 'fence', 'outpost'].includes(kind)) block(x, y, width, height);
  }
  const frontier = [closed.indexOf(0)];
  while (frontier.length > 0) {
    const cell = frontier.pop();
    if (closed[cell]) continue;
    closed[cell] = 1;
    frontier.push(cell - 1, cell + 1, cell - side, cell + side);
  }
  return closed.reduce((count, cell) => count + 1 - cell, 0);
}

test('the flood fill notices a sealed pocket', () => {
  expect(sealedCells({ size: 1000, obstacles: [{ kind: 'wall', x: 500, y: 30, width: 10, height: 940 }] })).not.toBe(0);
});

test.each([
  [1000, 200],
  [1001, 50],
  [1777, 50],
  [2000, 30],
  [3333, 20],
  [5000, 20],
  [16_000, 1],
])('maps of size %i have no sealed pockets and can be sent', (size, seeds) => {
  for (let seed = 0; seed < seeds; seed++) {
    const {
      spawns: _,
      objectives: __,
      drops: ___,
      ...map
    } = loadMap(generateMap(size, seed, content.npcs), content.npcs);
    expect(sealedCells(map), `seed ${seed}`).toBe(0);
    expect(map.obstacles.filter((part) => Math.max(part.x + part.width, part.y + part.height) > size)).toEqual([]);
    expect(decode(mapLayout, encode(mapLayout, map))).toEqual(map);
  }
});

test.each([0, 7, 2 ** 32 - 1])('map %i has nine kinds of obstacle, and none overlap', (seed) => {
  const { obstacles } = generateMap(5000, seed, content.npcs);
  expect(new Set(obstacles.map(({ kind }) => kind))).toEqual(new Set(OBSTACLE_KINDS.slice(0, 9)));
  const standing = obstacles.filter(({ kind }) => kind !== 'vault');
  expect(standing.filter((a) => standing.some((b) => a !== b && overlaps(a, b)))).toEqual([]);
});

test('the seed decides the map', () => {
  expect(generateMap(3000, 1)).toEqual(generateMap(3000, 1));
  expect(generateMap(3000, 1)).not.toEqual(generateMap(3000, 2));
});

describe.each([
  ['teams', 2],
  ['teams', 3],
  ['teams', 4],
  ['ctf', 2],
  ['hill', 2],
  ['hill', 3],
  ['hill', 4],
])('a map for %s with %i teams', (mode, teams) => {
  const maps = [1000, 1777, 2200, 3000, 5000].flatMap((size) =>
    [1, 2, 3].map((seed) =>
      loadMap(generateMapFor(modeCalled(mode), { teams }, size, seed, content.npcs), content.npcs),
    ),
  );

  /** A vault is sealed to all but its keeper's friends, and its copy is a fenced block. */
  const groundAt = ({ obstacles }, x, y) =>
    obstacles
      .filter((part) => covers(part, x, y))
      .map(({ kind }) => (['vault', 'door'].includes(kind) ? 'fence' : kind))[0];

  test('is the same from each side', () => {
    const [cos, sin] = [Math.cos((2 * Math.PI) / teams), Math.sin((2 * Math.PI) / teams)];
    for (const map of maps) {
      const half = map.size / 2;
      const turn = ({ x, y }) => ({
        x: half + (x - half) * cos - (y - half) * sin,
        y: half + (x - half) * sin + (y - half) * cos,
      });
      for (const part of map.obstacles) {
        const centre = { x: part.x + part.width / 2, y: part.y + part.height / 2 };
        expect(groundAt(map, turn(centre).x, turn(centre).y)).toBe(groundAt(map, centre.x, centre.y));
      }
      for (const points of [map.spawns, map.objectives]) {
        for (const point of points) {
          const twin = points.find(({ x, y }) => Math.hypot(x - turn(point).x, y - turn(point).y) < 3);
          expect(twin.team).toBe(point.team && (point.team % teams) + 1);
        }
      }
    }
  });

  test('has no sealed pocket, and nothing on a spawn or a flag', () => {
    for (const map of maps) {
      expect(sealedCells(map)).toBe(0);
      for (const { x, y, kind } of [...map.spawns, ...map.objectives])
        if (kind !== 'hill') expect(map.obstacles.filter((part) => covers(part, x, y, PLAYER_RADIUS))).toEqual([]);
    }
  });
});

test('a public Teams map has room for every character', () => {
  for (let seed = 0; seed < 30; seed++)
    expect(generateMapFor(modeCalled('teams'), { teams: 2 }, 5000, seed, content.npcs).markers).toHaveLength(
      content.npcs.length,
    );
});
