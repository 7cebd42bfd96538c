import { TICK_RATE } from '@guncircle/shared';
import { describe, expect, test } from 'vitest';
import { playMatch } from '../../../../bench/balance/matches.ts';
import {
  act,
  adjust,
  apply,
  box,
  causeOfDeath,
  join,
  kill,
  leave,
  makeWorld,
  ofType,
  place,
  RESPAWN_TICKS,
  run,
  simulationOf,
} from '../test-world.js';
import { isHiddenFrom } from '../world/sight.ts';
import { LONGEST_AWAY_TICKS, RETURN_TICKS } from './capture-the-flag.ts';
import { GRACE_TICKS } from './last-circle.ts';
import { REVIVE_TICKS } from './revival.ts';

const status = (world) => simulationOf(world).status();
const markersOf = (world, kind) => status(world).markers.filter((marker) => marker.kind === kind);
const resultAfter = (world, ticks) => ofType(run(world, ticks), 'result')[0]?.result;

function moveTo(world, player, { x, y }) {
  apply(world, { type: 'teleport', player: player.id, x, y });
  run(world, 1);
}

describe('Capture the Flag', () => {
  const [SUN, MOON] = [
    { x: 400, y: 1000 },
    { x: 2600, y: 1000 },
  ];
  const FIELD = { x: 1500, y: 2000 };
  const markers = [SUN, MOON].map((at, index) => ({ kind: 'flag', team: index + 1, ...at }));
  const obstacles = [
    box('wall', 1000, 100, 300, 300),
    box('outpost', 1500, 100, 300, 300),
    box('cover', 2000, 2000, 300, 300),
  ];
  const moonsFlag = (world) => markersOf(world, 'flag')[1];

  /** Sun's player has Moon's flag, and is in the field. */
  function taken() {
    const world = makeWorld({ mode: 'ctf', markers, obstacles });
    const [sun, moon] = [place(world, MOON.x, MOON.y), place(world, 1500, 2800)];
    run(world, 1);
    moveTo(world, sun, FIELD);
    expect(moonsFlag(world)).toMatchObject({ id: sun.id });
    return { world, sun, moon };
  }

  test('a map without flags is refused', () => {
    expect(() => makeWorld({ mode: 'ctf' })).toThrow('a flag for team 1');
  });

  test('a capture needs one’s own flag at home', () => {
    const { world, sun, moon } = taken();
    moveTo(world, moon, SUN);
    moveTo(world, moon, FIELD);
    moveTo(world, sun, SUN);
    expect(status(world).scores).toEqual([0, 0]);
    kill(world, moon, sun);
    run(world, 1);
    moveTo(world, sun, FIELD);
    expect(markersOf(world, 'flag')[0]).toMatchObject({ ...SUN, id: 0 });
    moveTo(world, sun, SUN);
    expect([status(world).scores, moonsFlag(world)]).toMatchObject([[1, 0], { ...MOON, id: 0 }]);
  });

  test.each([
    ['dies', kill],
    ['leaves', leave],
  ])('when its carrier %s it lies there, and in time goes home', (_, end) => {
    const { world, sun } = taken();
    end(world, sun);
    run(world, RETURN_TICKS);
    expect(moonsFlag(world)).toMatchObject({ ...FIELD, id: 0 });
    run(world, 1);
    expect(moonsFlag(world)).toMatchObject({ ...MOON, progress: 0 });
  });

  test('it goes home at once from inside a wall', () => {
    const { world, sun } = taken();
    adjust(world, sun, { x: 1150, y: 250 });
    kill(world, sun);
    run(world, 1);
    expect(moonsFlag(world)).toMatchObject({ ...MOON, id: 0 });
  });

  test('and from an outpost', () => {
    const { world, sun } = taken();
    moveTo(world, sun, { x: 1650, y: 250 });
    expect(moonsFlag(world)).toMatchObject({ ...MOON, id: 0 });
  });

  test('a carrier cannot hide, nor keep it for ever', () => {
    const { world, sun, moon } = taken();
    moveTo(world, sun, { x: 2150, y: 2150 });
    run(world, 200);
    expect(isHiddenFrom(world, moon, sun)).toBe(false);
    run(world, LONGEST_AWAY_TICKS);
    expect([moonsFlag(world).id, isHiddenFrom(world, moon, sun)]).toEqual([0, true]);
  });
});

test('the hill scores a point a second for the team with the most on it', () => {
  const world = makeWorld({ mode: 'hill', markers: [{ kind: 'hill', x: 1000, y: 1000, radius: 200 }] });
  const hill = () => markersOf(world, 'hill')[0];
  place(world, 900, 1000);
  run(world, 2 * TICK_RATE);
  expect([status(world).scores, hill()]).toMatchObject([[2, 0], { team: 1, progress: 0 }]);
  place(world, 1100, 1000);
  run(world, 2 * TICK_RATE);
  expect([status(world).scores, hill()]).toMatchObject([[2, 0], { team: 0, progress: 1 }]);
  place(world, 1000, 1100, { team: 2 });
  run(world, TICK_RATE);
  expect(status(world).scores).toEqual([2, 1]);
});

describe('Last Circle Standing', () => {
  function siege(count, matchRules) {
    const world = makeWorld({ mode: 'last', matchRules });
    const players = Array.from({ length: count }, (_, index) => place(world, 900 + 300 * index, 1500));
    run(world, 1);
    return [world, ...players];
  }

  test('nobody respawns, and the places follow the order in which they went out', () => {
    const [world, ada, bob, cy] = siege(3);
    kill(world, ada, cy);
    act(world, ada, { choice: { kind: 'respawn', index: 0 } }, RESPAWN_TICKS + 10);
    expect([ada.alive, status(world).sidesLeft]).toEqual([false, 2]);
    kill(world, cy, bob);
    expect(resultAfter(world, 1).rows.map(({ id, place }) => [id, place])).toEqual([
      [bob.id, 1],
      [cy.id, 2],
      [ada.id, 3],
    ]);
  });

  test('when the last two fall together, kills decide', () => {
    const [world, ada, bob, cy] = siege(3);
    kill(world, ada, cy);
    run(world, 1);
    for (const player of [bob, cy]) kill(world, player);
    expect(resultAfter(world, 1)).toMatchObject({ ending: 'won', rows: [{ id: cy.id }, {}, {}] });
  });

  test('the zone closes on two who never fight, each circle inside the last', () => {
    const [world, ...players] = siege(2, { minutes: 1 });
    let [last] = markersOf(world, 'zone');
    while (!world.round.result) {
      run(world, 30);
      const [zone] = markersOf(world, 'zone');
      expect(Math.hypot(zone.x - last.x, zone.y - last.y) + zone.radius).toBeLessThanOrEqual(last.radius + 2);
      last = zone;
    }
    expect(world.tick).toBeLessThan(70 * TICK_RATE);
    expect(causeOfDeath(players.find(({ alive }) => !alive))).toBe('zone');
  });

  test('only an ally revives, only allies are told where, and a squad is out when all are down', () => {
    const [world, ada, bob, cy] = siege(4, { squad: 2 });
    kill(world, ada, cy);
    moveTo(world, cy, ada);
    run(world, REVIVE_TICKS + 1);
    const toldOf = (team) => world.mode.sideMarkers(world.modeState, team).length;
    expect([ada.alive, toldOf(1), toldOf(2), markersOf(world, 'fallen')]).toEqual([false, 1, 0, []]);
    moveTo(world, cy, { x: 2000, y: 2000 });
    moveTo(world, bob, ada);
    run(world, REVIVE_TICKS);
    expect(ada.alive).toBe(true);
    for (const player of [ada, bob]) kill(world, player, cy);
    expect(resultAfter(world, 1)).toMatchObject({ winner: 2, sides: 'squads' });
  });

  test('it waits for a rival, and whoever comes long after that watches', () => {
    const [world] = siege(1);
    run(world, 2 * GRACE_TICKS);
    expect(status(world)).toMatchObject({ phase: 'playing', secondsLeft: 240 });
    const second = join(world);
    run(world, GRACE_TICKS + 1);
    const late = join(world);
    run(world, 1);
    expect([second.alive, late.alive, status(world).sidesLeft]).toEqual([true, false, 2]);
  });
});

test.each(['ffa', 'teams', 'ctf', 'hill', 'last'])('bots play %s to a win', (mode) => {
  const { result } = playMatch(1, { mode, minutes: 1.5 });
  expect(result.ending).toBe('won');
  expect(Math.max(...result.rows.map(({ score }) => score))).toBeGreaterThan(0);
});
