import { fromBase64 } from '@exodus/bytes/base64.js';
import { Decompress } from 'fflate';
import { Decompress as Unzstd } from 'fzstd';
import type { Rect } from '../../math/geometry.ts';
import { tContext } from '../../words/index.ts';
import { FileFault } from '../file-fault.ts';
import type { TiledLayer } from './read-tiled.ts';

/** In all the layers of a map that are named for a kind. */
export const MAX_TILES = 4_000_000;
/** Fed in at a time, so that a file which unpacks to too much is soon stopped. */
const PIECE = 1024;

function unpack(packed: Uint8Array, compression: string, length: number): Uint8Array {
  if (!compression) return packed;
  const bytes = new Uint8Array(length);
  let filled = 0;
  const keep = (piece: Uint8Array): void => {
    bytes.set(piece, filled);
    filled += piece.length;
  };
  const stream = compression === 'zstd' ? new Unzstd(keep) : new Decompress(keep);
  for (let at = 0; at < packed.length; at += PIECE)
    stream.push(packed.subarray(at, at + PIECE), at + PIECE >= packed.length);
  return bytes.subarray(0, filled);
}

function decodeTiles({ encoding, compression }: TiledLayer, data: string | number[], count: number): ArrayLike<number> {
  if (typeof data !== 'string') return data;
  if (encoding === 'csv') return data.split(',').map(Number);
  // Only whether a tile is 0 matters, so the order of its bytes does not.
  return new Uint32Array(unpack(fromBase64(data.replace(/\s/g, '')), compression, 4 * count).slice().buffer);
}

/** The pieces that a layer's tiles are stored in. An infinite map's layer has several. */
export const chunksOf = ({ chunks, width, height, data = [] }: TiledLayer): (Rect & { data: string | number[] })[] =>
  chunks ?? (data.length > 0 ? [{ x: 0, y: 0, width, height, data }] : []);

/** Few rectangles that cover a layer's tiles, measured in tiles. Throws a FileFault. */
export function coverTiles(layer: TiledLayer): Rect[] {
  const runs: Rect[] = [];
  for (const chunk of chunksOf(layer)) {
    const count = chunk.width * chunk.height;
    let tiles: ArrayLike<number> = [];
    try {
      tiles = decodeTiles(layer, chunk.data, count);
    } catch {
      // The count is then wrong.
    }
    if (tiles.length !== count)
      throw new FileFault(
        tContext('fault, after a file’s name and a colon', 'the tiles of the layer "{layer}" are damaged', {
          layer: layer.name,
        }),
      );
    for (let index = 0; index < count; index++) {
      if (!tiles[index]) continue;
      const [x, y] = [chunk.x + (index % chunk.width), chunk.y + Math.floor(index / chunk.width)];
      const last = runs.at(-1);
      if (last?.y === y && last.x + last.width === x) last.width++;
      else runs.push({ x, y, width: 1, height: 1 });
    }
  }
  const rows = join(
    runs.sort((a, b) => a.y - b.y || a.x - b.x),
    (a, b) => a.y === b.y && a.x + a.width === b.x,
    'width',
  );
  rows.sort((a, b) => a.x - b.x || a.width - b.width || a.y - b.y);
  return join(rows, (a, b) => a.x === b.x && a.width === b.width && a.y + a.height === b.y, 'height');
}

function join(rects: Rect[], adjoin: (a: Rect, b: Rect) => boolean, side: 'width' | 'height'): Rect[] {
  const joined: Rect[] = [];
  for (const rect of rects) {
    const last = joined.at(-1);
    if (last && adjoin(last, rect)) last[side] += rect[side];
    else joined.push(rect);
  }
  return joined;
}
