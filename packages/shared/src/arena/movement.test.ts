import { expect, test } from 'vitest';
import { loadContent } from '../../../server/src/content/load-content.ts';
import { STATS } from '../content/types.ts';
import { FULL_TURN } from '../math/angle.ts';
import { length } from '../math/geometry.ts';
import { createRules } from './branch-system.ts';
import { PLAYER_RADIUS, PRECISION, TOP_SPEED } from './constants.ts';
import { newLife } from './new-life.ts';
import { MAX_RANK, statFactor } from './progression.ts';
import { MAX_TURN_PER_TICK, stepPlayer } from './step-player.ts';
import { createTerrain } from './terrain.ts';

const content = loadContent();
const rules = createRules(content);
const SIZE = 2000;
const EIGHTH = FULL_TURN / 8;
const box = (kind, x, y, width, height) => ({ kind, x, y, width, height, radius: 0 });
const speedOf = ({ vx, vy }) => length(vx, vy);

function walk(ticks, intent, obstacles = [], state = newLife(rules, 1000, 1000, 1)) {
  const terrain = createTerrain({ size: SIZE, obstacles: obstacles.map((obstacle, id) => ({ ...obstacle, id })) });
  const input = { move: null, aim: 0, shooting: false, choice: null, viewTick: 0, ...intent };
  for (let tick = 0; tick < ticks; tick++) stepPlayer(rules, terrain, state, input);
  return state;
}
const cruise = speedOf(walk(90, { move: 0 }));

test('a player speeds up to a steady pace, the same in every direction', () => {
  expect(speedOf(walk(1, { move: 0 }))).toBeLessThan(cruise / 2);
  for (let move = 0; move < FULL_TURN; move += EIGHTH) {
    expect(speedOf(walk(120, { move })) / cruise).toBeCloseTo(1, 1);
  }
});

test.each([0, 3, 5])('friction brings a player heading %i eighths to a glide and a full stop', (eighths) => {
  const state = walk(60, { move: eighths * EIGHTH });
  expect(speedOf(walk(1, {}, [], state))).toBeGreaterThan(0);
  expect(walk(60, {}, [], state)).toMatchObject({ vx: 0, vy: 0 });
});

test('the speed stat multiplies the pace', () => {
  const state = newLife(rules, 100, 1000, 1);
  state.ranks[STATS.indexOf('speed')] = MAX_RANK;
  expect(speedOf(walk(90, { move: 0 }, [], state)) / cruise).toBeCloseTo(statFactor(rules, state, 'speed'), 1);
});

test('the arena holds a player in', () => {
  const far = SIZE - PLAYER_RADIUS;
  expect(walk(900, { move: EIGHTH })).toMatchObject({ x: far, y: far, vx: 0, vy: 0 });
  expect(walk(900, { move: 5 * EIGHTH })).toMatchObject({ x: PLAYER_RADIUS, y: PLAYER_RADIUS });
});

test('a player slides along a wall without losing pace along it', () => {
  const state = walk(100, { move: EIGHTH }, [box('wall', 1050, 0, 30, SIZE)]);
  expect(state).toMatchObject({ x: 1050 - PLAYER_RADIUS, y: walk(100, { move: EIGHTH }).y });
});

test('a player slides past the seams in a row of crates', () => {
  const row = Array.from({ length: 10 }, (_, index) => box('crate', 1050, 1500 - 60 * index, 60, 60));
  expect(walk(100, { move: EIGHTH }, row).y).toBeGreaterThan(walk(100, { move: EIGHTH }).y - 10);
});

test('an inside corner holds a player', () => {
  const corner = [box('wall', 1100, 900, 30, 230), box('wall', 900, 1100, 200, 30)];
  expect(walk(200, { move: EIGHTH }, corner)).toMatchObject({ x: 1100 - PLAYER_RADIUS, y: 1100 - PLAYER_RADIUS });
});

test('no shove carries a player through a thin wall', () => {
  const state = { ...newLife(rules, 1000, 1000, 1), vx: 500 };
  expect(walk(1, {}, [], { ...state }).x).toBe(1000 + TOP_SPEED);
  expect(walk(30, { move: 0 }, [box('wall', 1023, 0, 1, SIZE)], state).x).toBe(1023 - PLAYER_RADIUS);
});

test('a player inside a crate steps out', () => {
  expect(walk(1, {}, [box('crate', 990, 970, 60, 60)]).x).toBe(990 - PLAYER_RADIUS);
});

test('a slow zone slows, and cover does not', () => {
  const paceIn = (kind) => speedOf(walk(90, { move: 0 }, [box(kind, 0, 0, SIZE, SIZE)]));
  expect(paceIn('slow')).toBeLessThan(cruise * 0.8);
  expect(paceIn('slow')).toBeGreaterThan(0);
  expect(paceIn('cover')).toBe(cruise);
});

test('every number stays on the grain that a packet can carry', () => {
  const state = newLife(rules, 1000, 1000, 1);
  for (let tick = 0; tick < 200; tick++) {
    const { x, y, vx, vy, cooldown } = walk(
      1,
      { move: 333, aim: 77, shooting: true },
      [box('wall', 1100, 1060, 70, 70)],
      state,
    );
    expect([x, y, vx, vy, cooldown].every((value) => Number.isInteger(value * PRECISION))).toBe(true);
  }
});

test('aim turns the short way, by a limited amount, yet a flick takes two ticks at most', () => {
  expect(walk(1, { aim: FULL_TURN - 10 }).aim).toBe(FULL_TURN - 10);
  expect(walk(1, { aim: FULL_TURN / 2 - 1 }).aim).toBe(MAX_TURN_PER_TICK);
  expect(walk(1, { aim: FULL_TURN / 2 + 1 }).aim).toBe(FULL_TURN - MAX_TURN_PER_TICK);
  expect(walk(2, { aim: FULL_TURN / 2 }).aim).toBe(FULL_TURN / 2);
});
