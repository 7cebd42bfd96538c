import { clamp, type Point, type Rect } from '../math/geometry.ts';

/** The most that any window shows, in world units. */
export const VIEW_WIDTH = 1920;
export const VIEW_HEIGHT = 1080;
/** How far past the arena's edge the camera goes. */
export const EDGE_PADDING = 160;
/** The server also sends what is this close to the view, so that nothing pops in on screen. */
export const VIEW_MARGIN = 100;

/** Along one axis: where a camera that shows `span` units comes to rest when it follows `target`. */
export function restCamera(target: number, span: number, arenaSize: number): number {
  const nearest = span / 2 - EDGE_PADDING;
  return nearest * 2 >= arenaSize ? arenaSize / 2 : clamp(target, nearest, arenaSize - nearest);
}

export const viewAround = (player: Point, arenaSize: number, margin: number = 0): Rect => ({
  x: (Math.floor(restCamera(player.x, VIEW_WIDTH, arenaSize) + 0.5) - VIEW_WIDTH / 2 - margin) | 0,
  y: (Math.floor(restCamera(player.y, VIEW_HEIGHT, arenaSize) + 0.5) - VIEW_HEIGHT / 2 - margin) | 0,
  width: VIEW_WIDTH + 2 * margin,
  height: VIEW_HEIGHT + 2 * margin,
});
