import { clamp, type Point, type Rect } from '@guncircle/shared';
import { computed, signal } from '@preact/signals';
import { draft } from './work.ts';

const MARGIN = 24;
const CLOSEST = 4;

/** The canvas's size in CSS pixels. */
export const board = signal({ width: 1, height: 1 });
/** The middle of the view, and CSS pixels to a unit. With null, the whole map is shown. */
const chosen = signal<(Point & { scale: number }) | null>(null);

const whole = computed(() => {
  const { size } = draft.value;
  const side = Math.max(1, Math.min(board.value.width, board.value.height) - 2 * MARGIN);
  return { x: size / 2, y: size / 2, scale: side / size };
});

export const view = computed((): Rect & { scale: number } => {
  const { x, y, scale } = chosen.value ?? whole.value;
  const [width, height] = [board.value.width / scale, board.value.height / scale];
  return { x: x - width / 2, y: y - height / 2, width, height, scale };
});

export const toWorld = ({ x, y }: Point): Point => ({
  x: view.value.x + x / view.value.scale,
  y: view.value.y + y / view.value.scale,
});

const middle = (): Point => ({ x: board.value.width / 2, y: board.value.height / 2 });

export function showAll(): void {
  chosen.value = null;
}

/** It keeps the middle of the view on the map, so that nobody gets lost. */
export function lookAt({ x, y }: Point, scale: number = view.value.scale): void {
  const { size } = draft.value;
  chosen.value = { x: clamp(x, 0, size), y: clamp(y, 0, size), scale };
}

/** Drags the map by so many pixels. */
export const pan = ({ x, y }: Point): void => lookAt(toWorld({ x: middle().x - x, y: middle().y - y }));

/** What is under `pixel` stays there. */
export function zoom(factor: number, pixel: Point = middle()): void {
  const held = toWorld(pixel);
  const scale = clamp(view.value.scale * factor, whole.value.scale / 2, CLOSEST);
  lookAt({ x: held.x + (middle().x - pixel.x) / scale, y: held.y + (middle().y - pixel.y) / scale }, scale);
}
