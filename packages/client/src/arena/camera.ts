import { clamp, type Point, type Rect, restCamera, VIEW_HEIGHT, VIEW_WIDTH } from '@guncircle/shared';

const LAG_SECONDS = 0.09;
/** The camera never trails further than this, which keeps it inside what the server sends. */
const MAX_LAG = 50;
/** Filling an upright phone would leave it blind to either side. hud.css crops the canvas by the same figures. */
const PHONE = { maxWidth: 600, narrowestShape: 3 / 4 };

/** Follows the player. It always shows the same amount of world, whatever the window's size or zoom. */
export class Camera implements Rect {
  x = 0;
  y = 0;
  width = VIEW_WIDTH;
  height = VIEW_HEIGHT;
  /** CSS pixels to a world unit. */
  scale = 1;
  /** CSS pixels from the top of the window to the top of the view. */
  private top = 0;
  private centre: Point | null = null;
  private readonly lag: Point = { x: 0, y: 0 };

  /**
   * A window that is not 16:9 sees less along its short side, never more along its long one. An upright phone shows
   * the view in a band across its middle, and has the rest for the HUD and the thumbs.
   */
  fit(windowWidth: number, windowHeight: number): void {
    if (windowWidth === 0 || windowHeight === 0) return;
    const tallest = windowWidth <= PHONE.maxWidth ? windowWidth / PHONE.narrowestShape : Infinity;
    const bandHeight = Math.min(windowHeight, tallest);
    this.top = (windowHeight - bandHeight) / 2;
    this.scale = Math.max(windowWidth / VIEW_WIDTH, bandHeight / VIEW_HEIGHT);
    this.width = windowWidth / this.scale;
    this.height = bandHeight / this.scale;
  }

  follow(target: Point, arenaSize: number, seconds: number): void {
    const goal = { x: restCamera(target.x, this.width, arenaSize), y: restCamera(target.y, this.height, arenaSize) };
    const last = this.centre ?? goal;
    const { lag } = this;
    // The exact answer for a target that moved evenly during the frame, so the lag is the same at any frame rate.
    const kept = Math.exp(-seconds / LAG_SECONDS);
    const gained = seconds > 0 ? ((1 - kept) * LAG_SECONDS) / seconds : 1;
    lag.x = clamp(lag.x * kept + (goal.x - last.x) * gained, -MAX_LAG, MAX_LAG);
    lag.y = clamp(lag.y * kept + (goal.y - last.y) * gained, -MAX_LAG, MAX_LAG);
    this.centre = goal;
    this.x = goal.x - lag.x - this.width / 2;
    this.y = goal.y - lag.y - this.height / 2;
  }

  toScreen(point: Point): Point {
    return { x: (point.x - this.x) * this.scale, y: this.top + (point.y - this.y) * this.scale };
  }

  toWorld(pixel: Point): Point {
    return { x: this.x + pixel.x / this.scale, y: this.y + (pixel.y - this.top) / this.scale };
  }
}
