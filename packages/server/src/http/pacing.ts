import type { RequestListener } from 'node:http';
import type { Socket } from 'node:net';
import { TICK_MS } from '@guncircle/shared';
import { isAnyTickerBehind } from '../rooms/ticker.ts';

/** A join, with the socket that follows it, costs a few milliseconds, and a tick is due every 17. */
const REQUESTS_PER_TURN = 2;
/** Browsers and proxies wait for each answer before they ask again on that socket. */
const MAX_PIPELINED = 8;

/**
 * Begins only a few requests in each turn of the event loop. Node would begin all that have arrived, and since a room
 * gets one tick a turn, a crowd of requests would slow every fight. While a room is behind, requests leave it a tick's
 * time in which to catch up.
 */
export function paced(answer: RequestListener): RequestListener {
  const waiting: Parameters<RequestListener>[] = [];
  function awaitTurn(): void {
    if (isAnyTickerBehind()) setTimeout(takeTurn, TICK_MS);
    else setImmediate(takeTurn);
  }
  function takeTurn(): void {
    const due = waiting.splice(0, REQUESTS_PER_TURN);
    if (waiting.length > 0) awaitTurn();
    for (const [request, response] of due) if (!request.socket.destroyed) answer(request, response);
  }
  return (request, response) => {
    if (waiting.push([request, response]) === 1) awaitTurn();
  };
}

/** Closes a socket that asks without waiting for answers. One read can hold a thousand requests. */
export function capPipelining(answer: RequestListener): RequestListener {
  const unanswered = new WeakMap<Socket, number>();
  return (request, response) => {
    const { socket } = request;
    const count = (unanswered.get(socket) ?? 0) + 1;
    if (count > MAX_PIPELINED) return void socket.destroy();
    unanswered.set(socket, count);
    response.once('finish', () => unanswered.set(socket, (unanswered.get(socket) as number) - 1));
    answer(request, response);
  };
}
