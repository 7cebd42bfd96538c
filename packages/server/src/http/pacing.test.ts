import { EventEmitter } from 'node:events';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { capPipelining, paced } from './pacing.ts';

test('requests begin two a turn, in order, except those whose socket has closed', async () => {
  const begun = [];
  const listen = paced(({ id }) => begun.push(id));
  for (const id of [1, 2, 3, 4, 5]) listen({ id, socket: { destroyed: id === 4 } }, {});
  const turns = [];
  while (turns.length < 3) turns.push(await nextTurn().then(() => begun.splice(0)));
  expect(turns).toEqual([[1, 2], [3], [5]]);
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
