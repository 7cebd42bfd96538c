import { SPRITE_SIZE } from '@guncircle/shared';
import { FileFault } from './faults.ts';
import { MAX_SPRITE_SIDE } from './limits.ts';

/** The signature, then the length and name of the header, which always comes first. */
const PNG_START = Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex');
const PNG_END = Buffer.from('0000000049454e44ae426082', 'hex');

/** Throws a FileFault. The server never draws a sprite, so the pixels are left to the browser. */
export function countFrames(png: Buffer): number {
  if (!png.subarray(0, PNG_START.length).equals(PNG_START)) throw new FileFault('is not a PNG image; export it as one');
  if (!png.includes(PNG_END)) throw new FileFault('is a PNG image that has been cut short');
  const [width, height] = [png.readUInt32BE(16), png.readUInt32BE(20)];
  const size = `is ${width} x ${height} pixels`;
  if (Math.max(width, height) > MAX_SPRITE_SIDE) {
    throw new FileFault(`${size}, and the limit is ${MAX_SPRITE_SIDE} x ${MAX_SPRITE_SIDE}`);
  }
  if (width * height === 0 || width % SPRITE_SIZE !== 0 || height % SPRITE_SIZE !== 0) {
    throw new FileFault(`${size}, and must be made of whole ${SPRITE_SIZE} x ${SPRITE_SIZE} frames`);
  }
  return (width * height) / SPRITE_SIZE ** 2;
}
