import type { Pen } from './paint.ts';

/** Keeps pictures that take many strokes, so that a frame only copies them. */
export class Sprites {
  private readonly images = new Map<string, HTMLCanvasElement>();
  private zoom = 0;

  /**
   * Draws a picture centred on `x` and `y`. `paint` draws it about the origin and within `reach` of it, and runs
   * only when `key` is new or `zoom`, the canvas pixels to a unit, has changed.
   */
  draw(pen: Pen, key: string, x: number, y: number, reach: number, zoom: number, paint: (pen: Pen) => void): void {
    if (zoom !== this.zoom) this.images.clear();
    this.zoom = zoom;
    const image = this.images.get(key) ?? render(reach, zoom, paint);
    this.images.set(key, image);
    const size = image.width / zoom;
    pen.drawImage(image, x - size / 2, y - size / 2, size, size);
  }
}

function render(reach: number, zoom: number, paint: (pen: Pen) => void): HTMLCanvasElement {
  const image = document.createElement('canvas');
  image.width = image.height = Math.ceil(2 * reach * zoom);
  const pen = image.getContext('2d') as Pen;
  pen.translate(image.width / 2, image.height / 2);
  pen.scale(zoom, zoom);
  pen.lineJoin = 'round';
  paint(pen);
  return image;
}
