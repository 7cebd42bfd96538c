import { clamp, type Point, type Rect, VIEW_HEIGHT, VIEW_WIDTH } from '@guncircle/shared';

const BORDER = 40;
const MOST_SCALE = 2;

/** Shows the whole map, keeps on a point, or goes where it is dragged. */
export class ReplayCamera implements Rect {
  x = 0;
  y = 0;
  width = 1;
  height = 1;
  /** CSS pixels to a world unit. */
  scale = 1;
  private centre: Point = { x: 0, y: 0 };
  private leastScale = 0.01;

  /** `width` and `height` are the picture's, in CSS pixels. */
  aim(mode: 'whole' | 'free' | Point, size: number, width: number, height: number): void {
    this.leastScale = Math.min(width, height) / (size + 2 * BORDER);
    if (mode === 'whole') Object.assign(this, { centre: { x: size / 2, y: size / 2 }, scale: this.leastScale });
    else if (mode !== 'free')
      Object.assign(this, { centre: mode, scale: Math.max(width / VIEW_WIDTH, height / VIEW_HEIGHT, 0.3) });
    this.centre = { x: clamp(this.centre.x, 0, size), y: clamp(this.centre.y, 0, size) };
    this.width = width / this.scale;
    this.height = height / this.scale;
    this.x = this.centre.x - this.width / 2;
    this.y = this.centre.y - this.height / 2;
  }

  /** In CSS pixels. */
  pan(right: number, down: number): void {
    this.centre = { x: this.centre.x + right / this.scale, y: this.centre.y + down / this.scale };
  }

  zoom(factor: number): void {
    this.scale = clamp(this.scale * factor, Math.min(this.leastScale, MOST_SCALE), MOST_SCALE);
  }
}
