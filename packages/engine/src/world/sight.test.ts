import { VIEW_WIDTH, viewAround } from '@guncircle/shared';
import { expect, test } from 'vitest';
import { REVEAL_DISTANCE } from '../entities/player.ts';
import { act, box, kill, makeWorld, place, run, steadyRules } from '../test-world.js';
import { canSee, REVEAL_TICKS } from './sight.ts';

function hideAndSeek(seekerX) {
  const obstacles = [box('cover', 1500, 1400, 600, 200), box('cover', 900, 1400, 100, 200)];
  const world = makeWorld({ size: 5000, obstacles, rules: steadyRules() });
  const hider = place(world, 1520, 1500);
  const seeker = place(world, seekerX, 1500);
  run(world, 1);
  const sees = (viewer, body) => canSee(world, viewer, viewAround(viewer, 5000), body);
  return { world, hider, seeker, sees };
}

test.each([
  ['outside', 1200, false],
  ['just too far', 1520 - REVEAL_DISTANCE - 1, false],
  ['close', 1520 - REVEAL_DISTANCE + 1, true],
  ['in the same cover', 2090, true],
  ['in other cover', 950, false],
])('whether a player in cover shows to someone %s', (_, x, seen) => {
  const { hider, seeker, sees } = hideAndSeek(x);
  expect(sees(seeker, hider)).toBe(seen);
});

test('a hidden player sees out, as far as the view goes', () => {
  const { world, hider, seeker, sees } = hideAndSeek(1200);
  expect(sees(hider, seeker)).toBe(true);
  expect(sees(hider, place(world, hider.x + VIEW_WIDTH / 2 + 1, 1500))).toBe(false);
});

test('firing gives a player away for a while', () => {
  const { world, hider, seeker, sees } = hideAndSeek(1200);
  act(world, hider, { shooting: true });
  run(world, REVEAL_TICKS - 1);
  expect(sees(seeker, hider)).toBe(true);
  run(world, 1);
  expect(sees(seeker, hider)).toBe(false);
});

test('the dead are not seen, and cannot spy into cover', () => {
  const { world, hider, seeker, sees } = hideAndSeek(1600);
  kill(world, seeker);
  expect([sees(seeker, hider), sees(hider, seeker)]).toEqual([false, false]);
});
