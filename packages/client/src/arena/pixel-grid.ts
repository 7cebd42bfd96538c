import type { Point } from '@guncircle/shared';
import type { Context2D } from './paint.ts';

/** Fills rectangles of the world to the nearest pixel. Without a graphics card, that is a third quicker than soft edges. */
export class PixelGrid {
  private readonly ctx: Context2D;
  private readonly origin: Point;
  readonly zoom: number;

  /** `origin` is the canvas's corner in the world, and `zoom` is canvas pixels to a unit. */
  constructor(ctx: Context2D, origin: Point, zoom: number) {
    this.ctx = ctx;
    this.origin = origin;
    this.zoom = zoom;
  }

  /** A length in whole pixels, and at least one. */
  size(units: number): number {
    return Math.max(1, Math.round(units * this.zoom)) / this.zoom;
  }

  x(units: number): number {
    return this.origin.x + Math.round((units - this.origin.x) * this.zoom) / this.zoom;
  }

  y(units: number): number {
    return this.origin.y + Math.round((units - this.origin.y) * this.zoom) / this.zoom;
  }

  fill(x: number, y: number, width: number, height: number): void {
    const left = this.x(x);
    const top = this.y(y);
    this.ctx.fillRect(left, top, this.x(x + width) - left, this.y(y + height) - top);
  }
}
