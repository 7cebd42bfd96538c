import type { Pen } from './paint.ts';

/** Beyond this many pictures, all are forgotten and drawn again as needed. */
const MAX_SPRITES = 1000;

/**
 * Keeps pictures that take many strokes, so that a frame only copies them. They are copied pixel for pixel, unturned
 * and unsmoothed, which without a graphics card costs a fifth of any other way.
 */
export class Sprites {
  private readonly images = new Map<string | number, ImageBitmap>();
  private zoom = 0;

  /**
   * Draws a picture centred on `x` and `y`. `paint` draws it about the origin and within `reach` of it, and runs
   * only when `key` is new or `zoom`, the canvas pixels to a unit, has changed.
   */
  draw(
    pen: Pen,
    key: string | number,
    x: number,
    y: number,
    reach: number,
    zoom: number,
    paint: (pen: Pen) => void,
  ): void {
    if (zoom !== this.zoom || this.images.size > MAX_SPRITES) this.images.clear();
    this.zoom = zoom;
    let image = this.images.get(key);
    if (!image) {
      image = render(reach, zoom, paint);
      this.images.set(key, image);
    }
    const size = image.width / zoom;
    pen.imageSmoothingEnabled = false;
    pen.drawImage(image, x - size / 2, y - size / 2, size, size);
  }
}

function render(reach: number, zoom: number, paint: (pen: Pen) => void): ImageBitmap {
  const side = Math.ceil(2 * reach * zoom);
  const canvas = new OffscreenCanvas(side, side);
  const pen = canvas.getContext('2d') as unknown as Pen;
  pen.translate(side / 2, side / 2);
  pen.scale(zoom, zoom);
  pen.lineJoin = 'round';
  paint(pen);
  return canvas.transferToImageBitmap();
}
