// The map being edited, with its history. It belongs to the module, so that a play-test leaves it as it was.
import type { MapDocument } from '@guncircle/shared';
import { batch, computed, signal } from '@preact/signals';
import { changed, type Draft, EMPTY, type Item, toDocument, toDraft } from './items.ts';
import { discard, lastDraftId, newDraftId, shelve, slotOf, takeDown } from './shelf.ts';

export interface Step {
  draft: Draft;
  selection: Item[];
}

const MAX_STEPS = 500;

function stepIn(id: string): Step {
  const shelved = takeDown(id);
  return { draft: shelved ? toDraft(shelved.map) : EMPTY, selection: [] };
}

export const draftId = signal(lastDraftId());
/** As the last finished edit left it. */
export const settled = signal(stepIn(draftId.value));
/** A drag under way. */
const trial = signal<Step | null>(null);
const past = signal<Step[]>([]);
const future = signal<Step[]>([]);

export const draft = computed(() => (trial.value ?? settled.value).draft);
export const selection = computed(() => (trial.value ?? settled.value).selection);
export const canUndo = computed(() => past.value.length > 0);
export const canRedo = computed(() => future.value.length > 0);
/** False when the browser's storage is full or blocked. */
export const isSaved = signal(true);

function save(editedAt: number = Date.now()): void {
  isSaved.value = shelve(draftId.value, { map: toDocument(settled.value.draft), editedAt });
}

/** Shows a step that is not yet made, or with null takes it away. */
export function tryOut(step: Step | null): void {
  trial.value = step;
}

function advance(step: Step): void {
  past.value = [...past.value.slice(1 - MAX_STEPS), settled.value];
  future.value = [];
  settled.value = step;
}

export function commit(step: Step | null = trial.value): void {
  batch(() => {
    trial.value = null;
    if (!step) return;
    if (step.draft === settled.value.draft || JSON.stringify(step.draft) === JSON.stringify(settled.value.draft)) {
      // It changed nothing, so there is nothing to undo.
      settled.value = step;
      return;
    }
    advance(step);
    save();
  });
}

export const selecting = (items: Item[]): Step => ({ draft: settled.value.draft, selection: items });

/** `unselected` are added too. */
export function adding(items: Item[], unselected: Item[] = []): Step {
  const { draft } = settled.value;
  return { draft: { ...draft, items: [...draft.items, ...items, ...unselected] }, selection: items };
}

/** Puts an item in the place of each that is selected. With too few, the rest are deleted. */
export function replacing(items: Item[]): Step {
  const { draft, selection } = settled.value;
  const heirs = new Map(selection.map((item, index) => [item, items[index] ?? []]));
  return { draft: { ...draft, items: draft.items.flatMap((item) => heirs.get(item) ?? item) }, selection: items };
}

export const setting = (changes: Parameters<typeof changed<Draft>>[1]): Step => ({
  ...settled.value,
  draft: changed(settled.value.draft, changes),
});

function travel(from: typeof past, to: typeof past): void {
  const step = from.value.at(-1);
  if (!step) return;
  batch(() => {
    to.value = [...to.value, settled.value];
    from.value = from.value.slice(0, -1);
    trial.value = null;
    settled.value = step;
    save();
  });
}

export const undo = (): void => travel(past, future);
export const redo = (): void => travel(future, past);

function begin(id: string, step: Step, editedAt: number): void {
  if (takeDown(draftId.value)?.editedAt === 0) discard(draftId.value);
  batch(() => {
    // The shelf has no copy of an unsaved draft, so Undo must lead back to it.
    past.value = isSaved.value ? [] : [...past.value, settled.value];
    future.value = [];
    draftId.value = id;
    settled.value = step;
    save(editedAt);
  });
}

/** The draft that was open stays on the shelf. */
export const startFrom = (map: MapDocument): void => begin(newDraftId(), { draft: toDraft(map), selection: [] }, 0);
export const resume = (id: string): void => begin(id, stepIn(id), takeDown(id)?.editedAt ?? 0);

// Or the next edit here would undo what another tab has done to the same draft.
addEventListener('storage', ({ key, newValue }) => {
  if (key === slotOf(draftId.value).key && newValue) batch(() => advance(stepIn(draftId.value)));
});
