import { expect, test } from 'vitest';
import { MAP_LIMITS } from '../maps/map-document.ts';
import { examineMap, readMap } from './read-map.ts';

const box = (kind, x, y, width, height, more) => ({ kind, x, y, width, height, ...more });
/** Four sides round 400, 400 to 600, 600. */
const pen = (kind, more) => [
  box(kind, 380, 380, 240, 20, more),
  box(kind, 380, 600, 240, 20, more),
  box(kind, 380, 380, 20, 240, more),
  box(kind, 600, 380, 20, 240, more),
];
const IN_PEN = { x: 500, y: 500 };
const FLAGS = [
  { kind: 'flag', team: 1, ...IN_PEN },
  { kind: 'flag', team: 2, x: 1500, y: 1500 },
];
const teleport = (x, y, to) => ({ kind: 'teleport', x, y, radius: 30, to });
const told = (fields) =>
  examineMap({ size: 2000, ...fields }, [{ id: 'alex' }]).faults.map(
    ({ isError, field, message }) => `${isError ? 'error' : 'warning'} ${field}: ${message}`,
  );

test.each([
  [{ size: 100 }, 'error size: must be from 500 to 10000'],
  [{ format: 2 }, 'error format: is 2, so this map needs a newer GunCircle'],
  [{ obstacles: [box('lava', 0, 0, 1, 1)] }, 'error obstacles[0].kind'],
  [{ obstacles: [box('wall', 0, Infinity, 1, 1)] }, 'error obstacles[0].y'],
  [{ obstacles: [{ kind: 'wall', x: 0, y: 0, height: 5 }] }, 'error obstacles[0].width: is missing'],
  [{ obstacles: [box('door', 0, 0, 9, 9)] }, 'error obstacles[0].team'],
  [{ obstacles: [box('teleport', 0, 0, 90, 90)] }, 'error obstacles[0].to: is missing'],
  [{ spawns: [{ x: 0, y: 0, team: 'x' }] }, 'error spawns[0].team'],
  [{ markers: [{ kind: 'npc', id: 'nobody', x: 0, y: 0 }] }, 'error markers[0].id: names no character'],
  [{ spawns: Array(MAP_LIMITS.spawns + 1).fill(IN_PEN) }, 'error spawns: has 201 entries, and the limit is 200'],
  [{ obstacles: Array(81).fill(box('wall', 10, 10, 5, 5)) }, 'error obstacles: more than 80 are near'],
  [{ obstacles: Array(11).fill(box('slow', 0, 0, 2000, 2000)) }, 'error obstacles: the boxes round them cover'],
  [{ obstacles: [box('wall', 0, 0, 2000, 2000)] }, 'error obstacles: leave no room for players to spawn'],
  [
    { obstacles: [box('wall', 400, 490, 200, 20, { angle: 45 })], spawns: [{ x: 550, y: 550 }] },
    'error spawns[0]: is inside a wall',
  ],
  [
    { obstacles: pen('wall'), spawns: [IN_PEN, { x: 900, y: 900 }, { x: 1200, y: 900 }] },
    'error spawns[0]: is cut off',
  ],
  [{ obstacles: pen('window'), markers: FLAGS }, 'error markers[0]: cannot be reached by either team'],
  [{ obstacles: pen('door', { team: 1 }), markers: FLAGS }, 'error markers[0]: cannot be reached by team 2'],
  [{ obstacles: [...pen('wall'), teleport(1000, 1000, IN_PEN)] }, 'error obstacles[4].to: has no way out'],
  [{ markers: [FLAGS[0]] }, 'warning markers[0]: is alone'],
  [
    { obstacles: [box('wall', 500, 500, 100, 100), box('wall', 635, 500, 100, 100)] },
    'leaves a gap of 35, which is too narrow',
  ],
])('a fault is named by its field: %#', (fields, message) => {
  expect(told(fields)[0]).toContain(message);
});

test.each([
  ['only a size', {}],
  [
    "a pick-up behind a mission's door",
    { obstacles: pen('door', { id: 'cell' }), markers: [{ kind: 'pickup', item: 'key', ...IN_PEN }] },
  ],
  ['a flag behind crates, which can be shot', { obstacles: pen('crate'), markers: FLAGS }],
  [
    'a flag with teleports there and back',
    {
      obstacles: [...pen('wall'), teleport(1000, 1000, IN_PEN), teleport(440, 440, { x: 1200, y: 1200 })],
      markers: FLAGS,
    },
  ],
  [
    'a spawn behind its own door',
    {
      obstacles: pen('door', { team: 1 }),
      spawns: [
        { ...IN_PEN, team: 1 },
        { x: 1500, y: 1500, team: 2 },
      ],
    },
  ],
])('%s is no fault', (_, fields) => {
  expect(told(fields)).toEqual([]);
});

test('a fault in a file has its line', () => {
  const text = '{\n"size": 900,\n"spawns": [\n{"x": "far", "y": 1}]}';
  expect(readMap(Buffer.from(text), []).faults).toMatchObject([{ field: 'spawns[0].x', line: 4 }]);
});
