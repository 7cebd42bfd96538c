import type { Socket } from 'node:net';
import { Message } from '@guncircle/shared';
import { BareSocket, FINAL, inputMessage, message, Opcode, rawFrame, upgradeRequest } from './bare-socket.ts';
import type { Scene } from './scene.ts';
import { ARENA_JOIN, TABLE_JOIN, type Target } from './target.ts';

const BURST_BYTES = 65_536;
const TRICKLE_MS = 200;

const binary = (payload: Iterable<number>): Buffer => rawFrame(FINAL | Opcode.binary, payload);
const PONG = rawFrame(FINAL | Opcode.pong);
const NO_INPUTS = binary(inputMessage(0, []));
const START = binary(message(Message.table, Buffer.from('{"type":"start"}')));

/** A client that never reads, and so never learns that it has been told to go. */
export interface Pest {
  open(scene: Scene): Promise<Socket>;
  /** What it sends over and over. */
  refrain: Buffer;
}

async function joinDeaf(target: Target, path: string, options: object): Promise<Socket> {
  const bare = await BareSocket.joined(target, await target.seat(path, options));
  bare.socket.pause();
  return bare.tcp;
}

const inArena: Pest['open'] = ({ target, roomCode }) => joinDeaf(target, ARENA_JOIN, { room: roomCode, name: 'Eve' });

const atTable =
  (guest: number): Pest['open'] =>
  ({ target, guests }) =>
    joinDeaf(target, TABLE_JOIN, { token: guests[guest]?.token, id: guests[guest]?.tableId });

const unseated: Pest['open'] = async ({ target }) => {
  const socket = target.dial(target.socketPort).pause();
  socket.write(upgradeRequest('/any/room?sessionId=nobody'));
  return socket;
};

export const FLOODS: Record<string, Pest> = {
  inputs: { open: inArena, refrain: NO_INPUTS },
  'table requests': { open: atTable(0), refrain: START },
  pings: { open: inArena, refrain: rawFrame(FINAL | Opcode.ping, Buffer.alloc(100)) },
  pongs: { open: atTable(1), refrain: PONG },
  'messages with no seat': { open: unseated, refrain: NO_INPUTS },
  'pipelined requests': {
    open: async ({ target }) => target.dial().pause(),
    refrain: Buffer.from('GET /api/content HTTP/1.1\r\nHost: localhost\r\n\r\n'),
  },
};

/** These keep within every rate. The first answers pings that it has not seen, so as to seem alive. */
export const DEAF_CLIENTS: Record<string, Pest> = {
  arena: { open: inArena, refrain: Buffer.concat([NO_INPUTS, PONG]) },
  table: { open: atTable(2), refrain: START },
};

/** Says whether the server cut the line within `ms`. */
async function pester(scene: Scene, pest: Pest, ms: number, keepSending: (socket: Socket) => void): Promise<boolean> {
  const socket = await pest.open(scene);
  let isCut = true;
  const timer = setTimeout(() => {
    isCut = false;
    socket.destroy();
  }, ms);
  keepSending(socket);
  await new Promise((resolve) => socket.on('close', resolve));
  clearTimeout(timer);
  return isCut;
}

/** Sends as fast as the line takes it. Says whether the server cut the line within `ms`. */
export function flood(scene: Scene, pest: Pest, ms: number): Promise<boolean> {
  const burst = Buffer.concat(Array(Math.floor(BURST_BYTES / pest.refrain.length)).fill(pest.refrain));
  const pour = (socket: Socket): void => void socket.write(burst, (error) => error || setImmediate(pour, socket));
  return pester(scene, pest, ms, pour);
}

/** Sends five times a second. Says whether the server cut the line within `ms`. */
export function trickle(scene: Scene, pest: Pest, ms: number): Promise<boolean> {
  const drip = (socket: Socket): void =>
    void socket.write(pest.refrain, (error) => error || setTimeout(drip, TRICKLE_MS, socket));
  return pester(scene, pest, ms, drip);
}
