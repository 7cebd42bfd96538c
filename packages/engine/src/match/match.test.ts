import { STATS, TICK_RATE, xpForLevel } from '@guncircle/shared';
import { describe, expect, test } from 'vitest';
import {
  act,
  adjust,
  apply,
  builtInRules,
  join,
  kill,
  leave,
  makeWorld,
  ofType,
  orbsOf,
  place,
  RESPAWN_TICKS,
  run,
  shoot,
  simulationOf,
  steadyRules,
  totalXp,
} from '../test-world.js';
import { OVERTIME_TICKS, RESULT_TICKS, RESUME_TICKS } from './match.ts';
import { COUNTDOWN_TICKS } from './worlds.ts';

const status = (world) => simulationOf(world).status();
const resultAfter = (world, ticks) => ofType(run(world, ticks), 'result')[0]?.result;
const slay = (world, victim, killer) => kill(world, adjust(world, victim, { alive: true }), killer);
const apart = (world, count) => Array.from({ length: count }, (_, index) => place(world, 300 + 600 * index, 300));

test('a free-for-all with no limit keeps no score', () => {
  expect(status(makeWorld())).toMatchObject({ isScored: false, secondsLeft: 0 });
});

test('a timed free-for-all goes to the most kills, with figures and awards', () => {
  const world = makeWorld({ matchRules: { minutes: 0.1 } });
  const [ada, bob, cy] = apart(world, 3);
  for (const victim of [ada, cy]) {
    apply(world, { type: 'damage', target: victim, amount: 1000, by: bob });
    run(world, 1);
  }
  expect(status(world)).toMatchObject({ phase: 'playing', secondsLeft: 6 });
  expect(resultAfter(world, 6 * TICK_RATE)).toMatchObject({
    ending: 'won',
    seconds: 6,
    rows: [
      { id: bob.id, place: 1, score: 2, kills: 2, deaths: 0, streak: 2, damage: 200 },
      { place: 2, deaths: 1 },
      { place: 2, deaths: 1 },
    ],
    awards: [
      { figure: 'streak', row: 0 },
      { figure: 'damage', row: 0 },
    ],
  });
});

test('a round ends at its score limit, and the next begins fair, after a countdown in which nobody moves', () => {
  const world = makeWorld({ mode: 'teams', matchRules: { scoreLimit: 2 } });
  const [sun, moon] = apart(world, 2);
  slay(world, moon, sun);
  slay(world, moon, sun);
  expect(resultAfter(world, 1)).toMatchObject({ winner: 1, scores: [2, 0] });
  expect(status(world)).toMatchObject({ phase: 'over', secondsLeft: 8 });
  apply(world, { type: 'damage', target: sun, amount: 1000 });
  expect(sun.hp).toBe(sun.maxHp);
  run(world, RESULT_TICKS);
  expect(status(world)).toMatchObject({ phase: 'countdown', secondsLeft: 5, scores: [0, 0] });
  expect([sun, moon]).toMatchObject([
    { alive: true, xp: 0 },
    { alive: true, xp: 0 },
  ]);
  const { x } = sun;
  const events = act(world, sun, { move: 0, shooting: true }, COUNTDOWN_TICKS);
  expect([sun.x, ofType(events, 'shot'), status(world).phase]).toEqual([x, [], 'playing']);
  act(world, sun, { move: 0 }, 5);
  expect(sun.x).toBeGreaterThan(x);
});

describe('a tie', () => {
  function tied() {
    const world = makeWorld({ mode: 'teams', matchRules: { minutes: 0.05 } });
    const players = apart(world, 2);
    run(world, 3 * TICK_RATE);
    expect(status(world)).toMatchObject({ phase: 'playing', isOvertime: true, secondsLeft: 60 });
    return [world, ...players];
  }

  test('goes to the first side that leads', () => {
    const [world, sun, moon] = tied();
    kill(world, sun, moon);
    expect(resultAfter(world, 1)).toMatchObject({ ending: 'won', winner: 2 });
  });

  test('is a draw after a minute', () => {
    const [world] = tied();
    expect(resultAfter(world, OVERTIME_TICKS - 1)).toBeUndefined();
    expect(resultAfter(world, 1)).toMatchObject({ ending: 'draw', winner: 0, rows: [{ place: 1 }, { place: 1 }] });
  });
});

test('four teams are filled evenly, and each keeps a score', () => {
  const world = makeWorld({ mode: 'teams', matchRules: { teams: 4 }, bots: { skill: 'easy', most: 6, fillTo: 50 } });
  const people = [join(world), join(world)];
  expect(world.players.map(({ team }) => team).sort()).toEqual([1, 1, 2, 2, 3, 3, 4, 4]);
  kill(world, world.players[0], people[1]);
  run(world, 1);
  expect(status(world).scores).toEqual([0, 0, 0, 1]);
});

test('friendly fire hurts an ally, and the kill earns nothing', () => {
  const world = makeWorld({ mode: 'teams', matchRules: { friendlyFire: true }, rules: steadyRules({ damage: 1000 }) });
  const [shooter, ally] = [500, 650].map((x) => place(world, x, 500, { team: 1 }));
  shoot(world, shooter);
  expect([ally.alive, shooter.xp, shooter.kills, status(world).scores]).toEqual([false, 0, 0, [0, 0]]);
});

test('each life begins at the starting level, with its points spent as before, and drops none of that XP', () => {
  const world = makeWorld({ mode: 'teams', matchRules: { level: 5 } });
  const ada = join(world);
  expect(ada).toMatchObject({ level: 5, xp: xpForLevel(builtInRules, 5) });
  adjust(world, ada, { ranks: STATS.map((_, stat) => [5, 0, 1][stat] ?? 0) });
  kill(world, ada);
  expect(totalXp(orbsOf(world))).toBe(0);
  act(world, ada, { choice: { kind: 'respawn', index: 0 } }, RESPAWN_TICKS + 1);
  expect([ada.level, ada.ranks.slice(0, 3), ada.hp]).toEqual([5, [3, 0, 1], 136]);
});

test('a pause stops everything, and ends after a warning', () => {
  const world = makeWorld({ mode: 'teams', zombies: 5, bots: { skill: 'easy', most: 4, fillTo: 4 } });
  run(world, 60);
  apply(world, { type: 'pause', isPaused: true });
  const hash = simulationOf(world).hash();
  run(world, 600);
  expect([simulationOf(world).hash(), status(world).isPaused]).toEqual([hash, true]);
  apply(world, { type: 'pause', isPaused: false });
  run(world, RESUME_TICKS);
  expect([world.tick, status(world).isPaused]).toEqual([60, false]);
});

test('someone who leaves after playing stays in the result', () => {
  const world = makeWorld({ mode: 'teams' });
  const [sun, moon, idler] = apart(world, 3);
  kill(world, moon, sun);
  run(world, 1);
  for (const player of [moon, idler]) leave(world, player);
  apply(world, { type: 'stop' });
  expect(resultAfter(world, 1).rows.map(({ id }) => id)).toEqual([sun.id, moon.id]);
});
