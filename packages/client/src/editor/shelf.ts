import type { MapDocument } from '@guncircle/shared';
import { type Stored, stored } from '../storage.ts';

/** A draft as this browser keeps it. */
export interface Shelved {
  map: MapDocument;
  /** 0 until it is edited. Such a one is dropped when another is opened. */
  editedAt: number;
}

/** The drafts' ids, the last to be opened first, with spaces between. */
const index = stored('localStorage', 'drafts');
/** Each tab has its own, so that two can work on two maps. */
const open = stored('sessionStorage', 'draft');
const slots = new Map<string, Stored>();

export function slotOf(id: string): Stored {
  const slot = slots.get(id) ?? stored('localStorage', `draft.${id}`);
  slots.set(id, slot);
  return slot;
}

export const shelvedIds = (): string[] => index.get()?.split(' ') ?? [];
export const newDraftId = (): string => crypto.getRandomValues(new Uint32Array(1)).join('');
export const lastDraftId = (): string => open.get() ?? shelvedIds()[0] ?? newDraftId();
export const takeDown = (id: string): Shelved | null => JSON.parse(slotOf(id).get() ?? 'null');

/** Gives false if the browser will not keep it. */
export function shelve(id: string, shelved: Shelved): boolean {
  const [slot, text] = [slotOf(id), JSON.stringify(shelved)];
  slot.set(text);
  index.set([id, ...shelvedIds().filter((other) => other !== id)].join(' '));
  open.set(id);
  return slot.isKept() && slot.get() === text;
}

export function discard(id: string): void {
  slotOf(id).set(null);
  index.set(
    shelvedIds()
      .filter((other) => other !== id)
      .join(' ') || null,
  );
}
