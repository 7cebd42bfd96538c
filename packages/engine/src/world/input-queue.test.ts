import fc from 'fast-check';
import { expect, test } from 'vitest';
import { EAST, feed, makeWorld, place, step } from '../test-world.js';
import { createInputQueue, MAX_QUEUED_INPUTS, PATIENCE_TICKS, queueInput, serveInputs } from './input-queue.ts';

const repeat = (count, value) => Array(count).fill(value);

/** `arrivals` holds how many inputs arrive before each tick. Inputs are just their numbers. */
function serve(arrivals, afterTick = () => {}) {
  const log = { queue: createInputQueue(), stepped: [], skipped: [], idled: 0, sent: 0, ticks: 0 };
  const sink = { step: (n) => log.stepped.push(n), skip: (n) => log.skipped.push(n), idle: () => log.idled++ };
  for (const count of arrivals) {
    for (let input = 0; input < count; input++) queueInput(log.queue, log.sent++);
    serveInputs(log.queue, sink);
    log.ticks++;
    afterTick(log);
  }
  return log;
}

function play(arrivals) {
  const world = makeWorld();
  const player = place(world, 100, 1000, { seed: 1 });
  for (const count of arrivals) {
    for (let input = 0; input < count; input++) feed(world, player, { move: EAST, shooting: true });
    step(world);
  }
  const { x, y, shots, ammo } = player;
  return { x, y, shots, ammo };
}

test('steady inputs run in the tick that they arrive', () => {
  expect(serve(repeat(5, 1)).stepped).toEqual([0, 1, 2, 3, 4]);
});

test.each([2, 8, 100])('sending %i inputs a tick gains no distance and no shots', (rate) => {
  expect(play(repeat(300, rate))).toEqual(play(repeat(300, 1)));
});

test('late inputs catch up, and end where punctual ones would', () => {
  const stalled = [...repeat(10, 1), ...repeat(PATIENCE_TICKS, 0), PATIENCE_TICKS + 1, ...repeat(300, 1)];
  const { skipped, idled, queue } = serve(stalled);
  expect([skipped, idled, queue.waiting.length]).toEqual([[], 0, 0]);
  expect(play(stalled)).toEqual(play(repeat(stalled.length, 1)));
});

test('inputs that come in pairs run one a tick', () => {
  const counts = [];
  serve(repeat(200, [2, 0]).flat(), ({ stepped, ticks }) => counts.push(ticks - stepped.length));
  expect(new Set(counts)).toEqual(new Set([0]));
});

test('a silent player idles once patience runs out', () => {
  expect(serve(repeat(PATIENCE_TICKS + 10, 0)).idled).toBe(10);
});

test('however inputs arrive, they run in order and never beyond the ticks that have passed', () => {
  const spell = fc.tuple(fc.integer({ min: 1, max: 40 }), fc.constantFrom(0, 0, 1, 1, 2, 9, 70));
  const property = fc.property(fc.array(spell, { minLength: 1 }), (spells) => {
    let worst = { lead: -Infinity, queued: 0 };
    const { stepped, queue, sent } = serve(
      spells.flatMap(([ticks, count]) => repeat(ticks, count)),
      (log) => {
        const lead = Math.max(worst.lead, log.stepped.length + log.idled - log.ticks);
        worst = { lead, queued: Math.max(worst.queued, log.queue.waiting.length) };
      },
    );
    expect(worst.lead).toBeLessThanOrEqual(0);
    expect(worst.queued).toBeLessThanOrEqual(MAX_QUEUED_INPUTS);
    expect(stepped).toEqual([...new Set(stepped)].sort((a, b) => a - b));
    expect(queue.used + queue.waiting.length).toBe(sent);
  });
  fc.assert(property, { seed: 1 });
});

test('a choice survives when there is no time to run its input', () => {
  const world = makeWorld();
  const player = place(world, 1000, 1000, { level: 2 });
  feed(world, player, { choice: { kind: 'upgrade', index: 0 }, shooting: true });
  for (let input = 0; input < 20; input++) feed(world, player);
  step(world);
  expect([player.ranks[0], player.shots]).toEqual([1, 0]);
});
