import { angleTo, centreOf, outOfFrame, type Point } from '@guncircle/shared';
import type { Item } from './items.ts';
import { snapPoint, snaps } from './tools.ts';
import { boxOf, frameOf, resized, rotated } from './transforms.ts';

/** Something on the selection that can be dragged. */
export interface Handle extends Point {
  kind: 'resize' | 'rotate' | 'exit';
  /** The selection as it is with the handle at a point. */
  drag(to: Point): Item[];
}

export const TURN_STEP = 15;
/** In CSS pixels: how far the handle that rotates stands off, and the shortest side that has room for handles. */
const STALK = 34;
const LEAST_SIDE = 36;

/** `pixel` is a CSS pixel in world units. */
export function handlesOf(items: Item[], pixel: number): Handle[] {
  const [item] = items;
  if (!item) return [];
  const box = boxOf(items);
  const frame = items.length > 1 ? { ...box, ...centreOf(box), angle: 0 } : frameOf(item);
  const handles: Handle[] = [];
  if (items.length > 1 || item.width !== undefined || item.kind === 'boost') {
    const at = outOfFrame(frame, 0, -frame.height / 2 - STALK * pixel);
    const drag = (to: Point): Item[] => {
      const degrees = ((angleTo(frame, to) - angleTo(frame, at)) * 180) / Math.PI;
      const step = snaps.value ? TURN_STEP : 1;
      return rotated(items, Math.round(degrees / step) * step);
    };
    handles.push({ kind: 'rotate', ...at, drag });
  }
  if (items.length > 1) return handles;
  if (item.to) handles.push({ kind: 'exit', ...item.to, drag: (to) => [{ ...item, to: snapPoint(to) }] });
  if (item.width === undefined && item.radius === undefined) return handles;
  const ways =
    item.width === undefined ? [{ x: 1, y: 0 }] : [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => ({ x, y })));
  // On a thin item they stand off it, or they would leave nothing to move it by.
  const reach = (side: number): number => Math.max(side, LEAST_SIDE * pixel) / 2;
  for (const grip of ways.filter(({ x, y }) => x !== 0 || y !== 0)) {
    const at = outOfFrame(frame, grip.x * reach(frame.width), grip.y * reach(frame.height));
    const edge = outOfFrame(frame, (grip.x * frame.width) / 2, (grip.y * frame.height) / 2);
    const drag = (to: Point): Item[] => [
      resized(item, grip, snapPoint({ x: to.x + edge.x - at.x, y: to.y + edge.y - at.y })),
    ];
    handles.push({ kind: 'resize', ...at, drag });
  }
  return handles;
}
