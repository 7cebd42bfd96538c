import { EventEmitter } from 'node:events';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { startTicker } from '../rooms/ticker.ts';
import { capPipelining, paced } from './pacing.ts';

test('requests begin two a turn, in order, except those whose socket has closed', async () => {
  const begun = [];
  const listen = paced(({ id }) => begun.push(id));
  for (const id of [1, 2, 3, 4, 5]) listen({ id, socket: { destroyed: id === 4 } }, {});
  const turns = [];
  while (turns.length < 3) turns.push(await nextTurn().then(() => begun.splice(0)));
  expect(turns).toEqual([[1, 2], [3], [5]]);
});

test('a room that has fallen behind makes up its ticks before the next request begins', () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'setImmediate', 'performance'] });
  onTestFinished(() => vi.useRealTimers());
  const clock = performance.now.bind(performance);
  let hitch = 0;
  const spy = vi.spyOn(performance, 'now').mockImplementation(() => clock() + hitch);
  onTestFinished(() => spy.mockRestore());
  const happened = [];
  const stop = startTicker(() => happened.push('tick'));
  const listen = paced(() => happened.push('request'));
  vi.advanceTimersByTime(15);

  hitch = 100;
  listen({ socket: {} }, {});
  vi.advanceTimersByTime(16);
  expect(happened.splice(0)).toEqual([...Array(7).fill('tick'), 'request']);

  // A room that has closed holds nobody up.
  stop();
  hitch = 1000;
  listen({ socket: {} }, {});
  vi.advanceTimersByTime(0);
  expect(happened).toEqual(['request']);
});

test('a socket may ask any number of times, but is closed at its ninth unanswered request', () => {
  const answer = vi.fn();
  const listen = capPipelining(answer);
  const socket = { destroy: vi.fn() };
  for (let asked = 0; asked < 20; asked++) {
    const response = new EventEmitter();
    listen({ socket }, response);
    response.emit('finish');
  }
  for (let asked = 0; asked < 9; asked++) listen({ socket }, new EventEmitter());
  expect([answer.mock.calls.length, socket.destroy.mock.calls.length]).toEqual([28, 1]);
});
