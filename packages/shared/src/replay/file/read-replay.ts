import { strFromU8 } from 'fflate';
import type { MatchResult } from '../../index.ts';
import { t, translateContent } from '../../words/index.ts';
import { type CrucibleHeader, damaged, ReplayFault } from '../model.ts';
import { Tape } from '../tape.ts';
import { BlockType, blocksIn } from './blocks.ts';
import { changesSchema, endSchema, headerSchema } from './schemas.ts';

export interface ArenaReplay {
  game: 'arena';
  tape: Tape;
  /** Null for one life, and for a replay that is cut short. */
  result: MatchResult | null;
  isCutShort: boolean;
}

export type Replay = ArenaReplay | CrucibleHeader;

const jsonIn = (bytes: Uint8Array): unknown => JSON.parse(strFromU8(bytes));

function read(file: Uint8Array): Replay {
  const blocks = blocksIn(file);
  const first = blocks.next();
  const tooShort = new ReplayFault(t('This replay is cut short before anything happens in it.'));
  if (first.done) throw tooShort;
  const header = headerSchema.parse(jsonIn(first.value.bytes));
  if (header.game === 'crucible') return { ...header, content: translateContent(header.content) };
  const { content, map, mode } = header;
  const tape = new Tape({ ...header, ...translateContent({ content, map, mode }) }, (json) =>
    changesSchema.parse(json),
  );
  const replay: ArenaReplay = { game: 'arena', tape, result: null, isCutShort: true };
  for (const { type, bytes } of blocks) {
    if (!replay.isCutShort) throw damaged();
    if (type === BlockType.steps) tape.append(bytes);
    else Object.assign(replay, endSchema.parse(jsonIn(bytes)), { isCutShort: false });
  }
  if (tape.isEmpty) throw tooShort;
  return replay;
}

/** Takes any bytes at all, and throws only a `ReplayFault`. Its content comes in the reader's language. */
export function readReplay(file: Uint8Array): Replay {
  try {
    return read(file);
  } catch (error) {
    throw error instanceof ReplayFault ? error : damaged();
  }
}
