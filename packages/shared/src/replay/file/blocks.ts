import { sha256 } from '@noble/hashes/sha2.js';
import { concatBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { deflateSync, Inflate } from 'fflate';
import { t } from '../../words/index.ts';
import { damaged, REPLAY_FORMAT, type ReplayEnd, ReplayFault, type ReplayHeader } from '../model.ts';

export const MAX_REPLAY_MEGABYTES = 64;
export const MAX_UNPACKED_MEGABYTES = 256;
/** Of one block, unpacked. */
const MAX_BLOCK_BYTES = 8_000_000;
const MAGIC = utf8ToBytes('GCREPLAY');
/** The magic and a format number of two bytes. */
const START_BYTES = MAGIC.length + 2;
/** A block's type, its packed and unpacked lengths, and a checksum of those; then a checksum of what is packed. */
const HEAD_BYTES = 1 + 4 + 4 + 4 + 4;
/** Unpacked at a time, so that a block which holds more than it says is soon stopped. */
const PIECE = 4096;

export const BlockType = { header: 0, steps: 1, end: 2 } as const;

export interface Block {
  type: number;
  bytes: Uint8Array;
}

const viewOf = (bytes: Uint8Array): DataView => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
const checksum = (bytes: Uint8Array): number => viewOf(sha256(bytes)).getUint32(0);

export const FILE_START: Uint8Array = concatBytes(MAGIC, Uint8Array.of(REPLAY_FORMAT >> 8, REPLAY_FORMAT & 255));

export const headerBlock = (header: ReplayHeader): Block => ({
  type: BlockType.header,
  bytes: utf8ToBytes(JSON.stringify(header)),
});
export const endBlock = (end: ReplayEnd): Block => ({ type: BlockType.end, bytes: utf8ToBytes(JSON.stringify(end)) });

/** A block as a file holds it. `packed` is its bytes as raw DEFLATE. */
export function sealBlock({ type, bytes }: Block, packed: Uint8Array = deflateSync(bytes)): Uint8Array {
  const head = new Uint8Array(HEAD_BYTES);
  const view = viewOf(head);
  view.setUint8(0, type);
  view.setUint32(1, packed.length);
  view.setUint32(5, bytes.length);
  view.setUint32(9, checksum(head.subarray(0, 9)));
  view.setUint32(13, checksum(packed));
  return concatBytes(head, packed);
}

export const replayFile = (header: ReplayHeader, steps: Uint8Array[], end: ReplayEnd): Uint8Array =>
  concatBytes(
    FILE_START,
    ...[headerBlock(header), ...steps.map((bytes) => ({ type: BlockType.steps, bytes })), endBlock(end)].map((block) =>
      sealBlock(block),
    ),
  );

function unpack(packed: Uint8Array, length: number): Uint8Array {
  const bytes = new Uint8Array(length);
  let filled = 0;
  const stream = new Inflate((piece) => {
    bytes.set(piece, filled);
    filled += piece.length;
  });
  for (let at = 0; at < packed.length; at += PIECE)
    stream.push(packed.subarray(at, at + PIECE), at + PIECE >= packed.length);
  if (filled !== length) throw damaged();
  return bytes;
}

/** The whole blocks of a file, which may have been cut anywhere. */
export function* blocksIn(file: Uint8Array): Generator<Block> {
  if (file.length > MAX_REPLAY_MEGABYTES * 1e6)
    throw new ReplayFault(
      t('A replay has at most {megabytes} MB, and this has more.', { megabytes: MAX_REPLAY_MEGABYTES }),
    );
  if (file.length < START_BYTES || MAGIC.some((byte, index) => file[index] !== byte))
    throw new ReplayFault(t('This is not a replay of this game.'));
  const view = viewOf(file);
  const format = view.getUint16(MAGIC.length);
  if (format > REPLAY_FORMAT)
    throw new ReplayFault(
      t(
        'This replay is from a newer version of the game (format {format}, and this one knows {known}). Upgrade the game.',
        { format, known: REPLAY_FORMAT },
      ),
    );
  if (format === 0) throw damaged();
  let unpacked = 0;
  for (let at = START_BYTES; at + HEAD_BYTES <= file.length; ) {
    // A crash can leave zeros where a file was about to grow.
    if (file[at] === 0 && at > START_BYTES && file.subarray(at).every((byte) => byte === 0)) return;
    if (view.getUint32(at + 9) !== checksum(file.subarray(at, at + 9))) throw damaged();
    const [start, length] = [at + HEAD_BYTES, view.getUint32(at + 5)];
    const end = start + view.getUint32(at + 1);
    unpacked += length;
    if (length > MAX_BLOCK_BYTES || unpacked > MAX_UNPACKED_MEGABYTES * 1e6)
      throw new ReplayFault(
        t('This replay unpacks past the limit of {whole} MB, or of {block} MB for a block.', {
          whole: MAX_UNPACKED_MEGABYTES,
          block: MAX_BLOCK_BYTES / 1e6,
        }),
      );
    if (end > file.length) return;
    if (view.getUint32(at + 13) !== checksum(file.subarray(start, end))) throw damaged();
    yield { type: view.getUint8(at), bytes: unpack(file.subarray(start, end), length) };
    at = end;
  }
}
