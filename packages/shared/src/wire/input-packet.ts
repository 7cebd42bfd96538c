import { CHOICE_KINDS, type Choice, type Input } from '../arena/player.ts';
import { FULL_TURN, shortestTurn } from '../math/angle.ts';
import type { Layout } from './bits.ts';
import { list, oneOf, optional } from './layouts.ts';

export const MAX_INPUTS_PER_PACKET = 8;
export const SEQUENCE_BITS = 8;
export const PROBE_BITS = 16;
/** A move angle is a multiple of this many steps. */
export const MOVE_GRAIN = FULL_TURN / 256;
/** A view tick is a multiple of one part in this many. */
export const VIEW_TICK_PARTS = 8;
/** Only the low bits of a view tick are sent, so it repeats after this many ticks. */
const VIEW_TICK_CYCLE = 512;

export interface InputPacket {
  /** The low bits of the first input's number. The rest follow on from it. */
  sequence: number;
  inputs: Input[];
  /** The answer to a snapshot's probe, by which the server measures the round trip. */
  echo: number | null;
}

export const probeLayout: Layout<number> = (wire, value) => wire.bits(value, PROBE_BITS);

const moveLayout: Layout<number> = (wire, steps = 0) => wire.bits(steps / MOVE_GRAIN, 8) * MOVE_GRAIN;

const choiceLayout: Layout<Choice> = (wire, value) => ({
  kind: oneOf(wire, value?.kind, CHOICE_KINDS),
  index: wire.bits(value?.index, 7),
});

// Whole numbers only: there is no way to say NaN or infinity.
const inputLayout: Layout<Input> = (wire, value) => ({
  move: optional(wire, value?.move, moveLayout),
  aim: wire.bits(value?.aim, 12),
  shooting: wire.flag(value?.shooting),
  ability: wire.flag(value?.ability),
  choice: optional(wire, value?.choice, choiceLayout),
  viewTick:
    wire.bits(((value?.viewTick ?? 0) * VIEW_TICK_PARTS) & (VIEW_TICK_CYCLE * VIEW_TICK_PARTS - 1), 12) /
    VIEW_TICK_PARTS,
});

export const inputPacketLayout: Layout<InputPacket> = (wire, value) => ({
  sequence: wire.bits(value?.sequence, SEQUENCE_BITS),
  inputs: list(wire, value?.inputs, inputLayout),
  echo: optional(wire, value?.echo, probeLayout),
});

/** The tick nearest to `now` that has the low bits which a packet carried. */
export const restoreViewTick = (sent: number, now: number): number => now + shortestTurn(now, sent, VIEW_TICK_CYCLE);
