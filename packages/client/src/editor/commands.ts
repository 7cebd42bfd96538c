import { centreOf, contains, type Point } from '@guncircle/shared';
import { saveFile } from '../ui/save-file.ts';
import { TURN_STEP } from './handles.ts';
import { type Item, toText } from './items.ts';
import { drawing, GRID, isKind, pickTool, snapPoint, snaps, symmetry, tool } from './tools.ts';
import { boxOf, frameOf, mirrored, moved, rotated } from './transforms.ts';
import { lookAt, pan, view } from './view.ts';
import { adding, commit, draft, replacing, selecting, selection } from './work.ts';

const PAN_PIXELS = 40;

let copied: Item[] = [];

/** It does nothing while nothing is selected. */
const onSelection = (act: (items: Item[]) => void) => (): void => {
  if (selection.value.length > 0) act(selection.value);
};

export const remove = onSelection(() => commit(replacing([])));
export const duplicate = onSelection((items) => commit(adding(moved(items, { x: 2 * GRID, y: 2 * GRID }))));
export const rotate = onSelection((items) => commit(replacing(rotated(items, TURN_STEP))));
export const rotateBack = onSelection((items) => commit(replacing(rotated(items, -TURN_STEP))));
export const mirror = onSelection((items) =>
  commit(adding(mirrored(items, symmetry.value || 'across', draft.value.size))),
);
export const copy = onSelection((items) => {
  copied = items;
});

/** In the middle of the view. */
export function paste(): void {
  if (copied.length === 0) return;
  const [from, to] = [centreOf(boxOf(copied)), centreOf(view.value)];
  pickTool('select');
  commit(adding(moved(copied, snapPoint({ x: to.x - from.x, y: to.y - from.y }))));
}

export function selectAll(): void {
  pickTool('select');
  commit(selecting(draft.value.items));
}

/** Selects an item, and brings it into view. */
export function goTo(item: Item | undefined, at: Point | undefined = item && frameOf(item)): void {
  pickTool('select');
  commit(selecting(item ? [item] : []));
  if (at && !contains(view.value, at)) lookAt(at);
}

export function selectNext(step: 1 | -1): void {
  const { items } = draft.value;
  const index = items.indexOf(selection.value[0] as Item);
  goTo(items.at((index < 0 ? Math.min(0, step) : index + step) % items.length));
}

/** Moves the selection by a step of the grid, or with none the view. */
export function nudge(way: Point, isFine: boolean): void {
  const step = isFine || !snaps.value ? 1 : GRID;
  if (selection.value.length > 0) commit(replacing(moved(selection.value, { x: way.x * step, y: way.y * step })));
  else pan({ x: -way.x * PAN_PIXELS, y: -way.y * PAN_PIXELS });
}

/** For those with nothing to point with. */
export function addInTheMiddle(): void {
  if (isKind(tool.value)) commit(drawing(tool.value, centreOf(view.value)));
}

export function saveAsFile(): void {
  const name = draft.value.name
    ?.toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N}]+/gu, '-')
    .replace(/^-|-$/g, '');
  saveFile(`${name || 'map'}.json`, 'application/json', toText(draft.value));
}
