import { boxAround, contains, cornersOf, distance, type Point, type Rect } from '@guncircle/shared';
import { signal } from '@preact/signals';
import { type Handle, handlesOf } from './handles.ts';
import { drawing, isKind, snapPoint, tool } from './tools.ts';
import { frameOf, itemUnder, moved } from './transforms.ts';
import { pan, toWorld, view, zoom } from './view.ts';
import { commit, replacing, selecting, selection, settled, tryOut } from './work.ts';

/** In CSS pixels: how near is near enough, and how far a press may wander and still be a click. */
const REACH = { mouse: 7, finger: 14 };

/** The box that is being dragged round what to select. */
export const marquee = signal<Rect | null>(null);
/** While Space is held, a drag pans. */
export const isPanning = signal(false);

/** What a press does as it is dragged to a point of the map, and if it is let go where it began. */
interface Gesture {
  drag(to: Point): void;
  click?(): void;
}

function handleAt(point: Point, reach: number): Handle | undefined {
  if (tool.value !== 'select') return undefined;
  return handlesOf(selection.value, 1 / view.value.scale)
    .filter((handle) => distance(handle, point) <= reach)
    .sort((a, b) => distance(a, point) - distance(b, point))[0];
}

function gestureFrom(from: Point, reach: number, adds: boolean): Gesture {
  const kind = tool.value;
  if (isKind(kind)) return { drag: (to) => tryOut(drawing(kind, from, to)), click: () => tryOut(drawing(kind, from)) };
  const handle = handleAt(from, reach);
  if (handle) return { drag: (to) => tryOut(replacing(handle.drag(to))) };
  const { draft, selection: before } = settled.value;
  const kept = adds ? before : [];
  const item = itemUnder(draft.items, from, reach / 2);
  if (!item) {
    return {
      drag(to) {
        const box = boxAround([from, to]);
        const inside = draft.items.filter((it) => cornersOf(frameOf(it)).every((corner) => contains(box, corner)));
        marquee.value = box;
        tryOut(selecting([...new Set([...kept, ...inside])]));
      },
      click: () => tryOut(selecting(kept)),
    };
  }
  const wasSelected = before.includes(item);
  if (!wasSelected) commit(selecting([...kept, item]));
  const held = selection.value;
  return {
    drag: (to) => tryOut(replacing(moved(held, snapPoint({ x: to.x - from.x, y: to.y - from.y })))),
    click: () => wasSelected && tryOut(selecting(adds ? before.filter((other) => other !== item) : [item])),
  };
}

/** Turns a mouse, a pen or fingers into edits. Two fingers pan and zoom. */
export class Pointers {
  private readonly down = new Map<number, Point>();
  private press: { from: Point; gesture: Gesture; hasMoved: boolean } | null = null;

  readonly onPointerDown = (event: PointerEvent): void => {
    const canvas = event.currentTarget as HTMLCanvasElement;
    // First, so that a field which is being typed in is applied to what it was for.
    canvas.focus();
    canvas.setPointerCapture(event.pointerId);
    const from = pixelOf(event);
    this.down.set(event.pointerId, from);
    this.abandon();
    if (this.down.size > 1 || event.button !== 0 || tool.value === 'pan' || isPanning.value) return;
    const adds = event.shiftKey || event.ctrlKey || event.metaKey;
    this.press = {
      from,
      gesture: gestureFrom(toWorld(from), reachOf(event) / view.value.scale, adds),
      hasMoved: false,
    };
  };

  readonly onPointerMove = (event: PointerEvent): void => {
    const [last, now] = [this.down.get(event.pointerId), pixelOf(event)];
    if (!last) {
      const handle = handleAt(toWorld(now), reachOf(event) / view.value.scale);
      (event.currentTarget as HTMLElement).toggleAttribute('data-on-handle', handle !== undefined);
      return;
    }
    const other = [...this.down].find(([id]) => id !== event.pointerId)?.[1];
    this.down.set(event.pointerId, now);
    if (this.press) {
      this.press.hasMoved ||= distance(this.press.from, now) > reachOf(event) / 2;
      if (this.press.hasMoved) this.press.gesture.drag(toWorld(now));
      return;
    }
    const share = 1 / this.down.size;
    pan({ x: (now.x - last.x) * share, y: (now.y - last.y) * share });
    if (other)
      zoom((distance(other, now) || 1) / (distance(other, last) || 1), {
        x: (other.x + now.x) / 2,
        y: (other.y + now.y) / 2,
      });
  };

  readonly onPointerUp = (event: PointerEvent): void => {
    if (this.press?.hasMoved === false) this.press.gesture.click?.();
    commit();
    this.onPointerCancel(event);
  };

  readonly onPointerCancel = (event: PointerEvent): void => {
    this.down.delete(event.pointerId);
    this.abandon();
  };

  readonly onWheel = (event: WheelEvent): void => {
    event.preventDefault();
    // A pinch on a touchpad comes with Ctrl, in small steps.
    const pixels = event.deltaY * (event.deltaMode > 0 ? 30 : 1) * (event.ctrlKey ? 5 : 1);
    zoom(2 ** (-Math.sign(pixels) * Math.min(0.4, Math.abs(pixels) / 400)), pixelOf(event));
  };

  abandon(): void {
    this.press = null;
    marquee.value = null;
    tryOut(null);
  }
}

const reachOf = ({ pointerType }: PointerEvent): number => (pointerType === 'touch' ? REACH.finger : REACH.mouse);

function pixelOf({ clientX, clientY, currentTarget }: MouseEvent): Point {
  const { left, top } = (currentTarget as HTMLElement).getBoundingClientRect();
  return { x: clientX - left, y: clientY - top };
}
