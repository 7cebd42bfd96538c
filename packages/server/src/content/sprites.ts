import { SPRITE_SIZE } from '@guncircle/shared';
import { FileFault } from '@guncircle/shared/files';
import { MAX_SPRITE_SIDE } from '@guncircle/shared/schemas';
import { imageDimensionsFromData } from 'image-dimensions';

const PNG_END = Buffer.from('0000000049454e44ae426082', 'hex');

/** Throws a FileFault. The server never draws a sprite, so the pixels are left to the browser. */
export function countFrames(png: Buffer): number {
  const image = imageDimensionsFromData(png);
  if (image?.type !== 'png') throw new FileFault('is not a PNG image; export it as one');
  if (!png.includes(PNG_END)) throw new FileFault('is a PNG image that has been cut short');
  const { width, height } = image;
  const size = `is ${width} x ${height} pixels`;
  if (Math.max(width, height) > MAX_SPRITE_SIDE) {
    throw new FileFault(`${size}, and the limit is ${MAX_SPRITE_SIDE} x ${MAX_SPRITE_SIDE}`);
  }
  if (width * height === 0 || width % SPRITE_SIZE !== 0 || height % SPRITE_SIZE !== 0) {
    throw new FileFault(`${size}, and must be made of whole ${SPRITE_SIZE} x ${SPRITE_SIZE} frames`);
  }
  return (width * height) / SPRITE_SIZE ** 2;
}
