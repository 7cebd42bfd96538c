import type { Point } from '@guncircle/shared';
import QuickLru from 'quick-lru';
import type { Context2D } from './paint.ts';

/** At least so many of the pictures that were last used are kept, and at most twice as many. */
const MAX_SPRITES = 600;
/** Making a picture costs as much as copying thirty. */
const OPTIONAL_SPRITES_PER_FRAME = 3;

type Picture = ImageBitmap | HTMLCanvasElement;

/** How far a picture goes from its centre. A function measures each way, and runs only when the picture is made. */
type Reach = number | (() => Point);

/**
 * Keeps pictures that take many strokes, so that a frame only copies them. They are copied pixel for pixel, unturned
 * and unsmoothed, which without a graphics card costs a fifth of any other way.
 */
export class Sprites {
  private readonly images = new QuickLru<string | number, Picture>({ maxSize: MAX_SPRITES });
  private zoom = 0;
  private madeInFrame = 0;

  beginFrame(): void {
    this.madeInFrame = 0;
  }

  /** For a picture that could as well be drawn directly: whether it is there, or this frame has time to make it. */
  isCheap(key: string): boolean {
    return this.madeInFrame < OPTIONAL_SPRITES_PER_FRAME || this.images.has(key);
  }

  /**
   * Draws a picture centred on `x` and `y`. `paint` draws it about the origin and within `reach` of it, and runs
   * only when `key` is new or `zoom`, the canvas pixels to a unit, has changed.
   */
  draw(
    ctx: Context2D,
    key: string | number,
    x: number,
    y: number,
    reach: Reach,
    zoom: number,
    paint: (ctx: Context2D) => void,
  ): void {
    if (zoom !== this.zoom) this.images.clear();
    this.zoom = zoom;
    let image = this.images.get(key);
    if (!image) {
      image = render(reach, zoom, paint);
      this.images.set(key, image);
      this.madeInFrame++;
    }
    const width = image.width / zoom;
    const height = image.height / zoom;
    ctx.imageSmoothingEnabled = false;
    ctx.drawImage(image, x - width / 2, y - height / 2, width, height);
  }
}

const spritesByContext = new WeakMap<Context2D, Sprites>();

/** Each canvas has its own zoom, so sharing pictures would have a portrait empty the arena's store on every frame. */
export function spritesOf(ctx: Context2D): Sprites {
  const sprites = spritesByContext.get(ctx) ?? new Sprites();
  spritesByContext.set(ctx, sprites);
  return sprites;
}

function render(reach: Reach, zoom: number, paint: (ctx: Context2D) => void): Picture {
  const { x, y } = typeof reach === 'number' ? { x: reach, y: reach } : reach();
  // Even sizes, so that pictures with one centre land on the same pixel.
  const [width, height] = [2 * Math.ceil(x * zoom), 2 * Math.ceil(y * zoom)];
  // Safari has no OffscreenCanvas before 16.4.
  const canvas =
    typeof OffscreenCanvas === 'undefined'
      ? Object.assign(document.createElement('canvas'), { width, height })
      : new OffscreenCanvas(width, height);
  const ctx = canvas.getContext('2d') as unknown as Context2D;
  ctx.translate(width / 2, height / 2);
  ctx.scale(zoom, zoom);
  ctx.lineJoin = 'round';
  paint(ctx);
  return canvas instanceof HTMLCanvasElement ? canvas : canvas.transferToImageBitmap();
}
