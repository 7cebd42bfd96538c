import { CloseCode, Protocol } from '@colyseus/core';
import {
  CHOICE_KINDS,
  type Content,
  FACTIONS,
  Message,
  type Order,
  type Random,
  type TableRequest,
  type Talk,
} from '@guncircle/shared';
import { BareSocket, FINAL, inputMessage, message, Opcode, rawFrame } from './bare-socket.ts';
import { anyOf, below, mutateBytes, mutateJson, randomBytes } from './mutations.ts';
import type { Scene } from './scene.ts';
import { ARENA_JOIN, type Seat, TABLE_JOIN } from './target.ts';
import { type Score, type Sender, volley } from './volley.ts';

/** These break the WebSocket protocol itself. */
const BROKEN_FRAMES = [
  Buffer.from([FINAL | Opcode.binary, 1, Protocol.PING]), // not masked
  Buffer.from([FINAL | Opcode.binary, 0xff, ...Array(12).fill(0x7f)]), // exabytes long
  rawFrame(FINAL | 0x40 | Opcode.binary, [0]), // compressed, which was not agreed
  rawFrame(FINAL | 3), // a reserved opcode
  rawFrame(FINAL | Opcode.continuation), // continues nothing
  rawFrame(Opcode.ping), // in fragments
  rawFrame(FINAL | Opcode.text, [0xc3, 0x28]), // not UTF-8
  rawFrame(FINAL | Opcode.close, [0, 1]), // no such close code
];

type Mutant = (random: Random, content: Content) => Buffer;

const badInput: Mutant = (random) => {
  const inputs = Array.from({ length: 1 + below(random, 10) }, () => ({
    move: null,
    aim: below(random, 4096),
    ability: false,
    shooting: random() < 0.5,
    choice: { kind: anyOf(random, CHOICE_KINDS), index: below(random, 128) },
    viewTick: below(random, 512),
  }));
  return mutateBytes(random, inputMessage(0, inputs));
};

const badTalk: Mutant = (random, { npcs }) => {
  const valid: Talk[] = [
    { type: 'open', npc: anyOf(random, npcs).id },
    { type: 'choose', turn: below(random, 3), choice: below(random, 9) },
    { type: 'note', shown: below(random, 9) },
    { type: 'close' },
  ];
  return message(Message.talk, mutateJson(random, anyOf(random, valid)));
};

const badOrder: Mutant = (random) => {
  const valid: Order[] = [
    { type: 'follow', step: 1 },
    { type: 'remove', player: below(random, 50) },
  ];
  return message(Message.order, mutateJson(random, anyOf(random, valid)));
};

const badTableRequest: Mutant = (random, { cards, decks }) => {
  const when = { match: 1, round: below(random, 3) };
  const play = {
    meme: anyOf(random, cards).id,
    items: [anyOf(random, cards).id],
    target: anyOf(random, FACTIONS),
    raise: false,
  };
  const valid: TableRequest[] = [
    { type: 'sit', faction: anyOf(random, FACTIONS), deck: anyOf(random, decks).id },
    { type: 'stage', ...when, step: 'meme', play },
    { type: 'play', ...when, step: 'items', play },
    { type: 'pick', pass: 1, card: play.meme },
    { type: 'configure', options: { rounds: 3, draft: true } },
    { type: 'watch' },
    { type: 'ready', ...when },
    { type: 'start' },
    { type: 'leave' },
  ];
  return message(Message.table, mutateJson(random, anyOf(random, valid)));
};

/** Half of it begins with one of Colyseus's codes. */
const noise: Mutant = (random) =>
  Buffer.from([...(random() < 0.5 ? [9 + below(random, 16)] : []), ...randomBytes(random, 60)]);

// Each room also gets some of the other's messages.
const ARENA_MUTANTS = [badInput, badInput, badInput, badTalk, badTalk, badOrder, badOrder, badTableRequest, noise];
const TABLE_MUTANTS = [...Array<Mutant>(6).fill(badTableRequest), badInput, noise];

/**
 * Sends malformed frames into the ordinary players' arena and tables. The server closes a socket at its first bad
 * frame, so each frame waits for the verdict on the last, and each refusal is followed by a new join.
 */
export async function sendBadFrames(scene: Scene, seed: number, count: number): Promise<Score> {
  const { target, content, guests, roomCode } = scene;
  const open = new Set<BareSocket>();
  const senderFor = (mutants: Mutant[], takeSeat: (random: Random) => Promise<Seat>): Sender => {
    let kept: BareSocket | undefined;
    return async (random) => {
      const frame = random() < 0.03 ? null : anyOf(random, mutants)(random, content);
      const broken = anyOf(random, BROKEN_FRAMES);
      const bare = kept ?? (await BareSocket.joined(target, await takeSeat(random)));
      open.add(bare);
      if (frame) bare.socket.send(frame);
      else bare.tcp.write(broken);
      kept = (await bare.isHeard()) ? bare : undefined;
      if (kept) return false;
      open.delete(bare);
      return (await bare.closed) !== CloseCode.CONSENTED;
    };
  };
  const senders = guests.flatMap(({ token, tableId }) => [
    senderFor(TABLE_MUTANTS, () => target.seat(TABLE_JOIN, { token, id: tableId })),
    senderFor(ARENA_MUTANTS, (random) => {
      const as = anyOf(random, [{ token }, { name: 'Eve' }, { watch: true }]);
      return target.seat(ARENA_JOIN, { room: roomCode, ...as });
    }),
  ]);
  const score = await volley(seed, count, senders);
  await Promise.all([...open].map((bare) => bare.leave()));
  return score;
}
