import { stored } from './storage.ts';

/** What a tab needs to return to its circle after a reload. */
export interface SavedSeat {
  /** Null if the server came back newer than the page, which reloaded to follow it. */
  token: string | null;
  isWatcher: boolean;
  /** The address that the tab showed. A link to anywhere else leads there, and not back to the fight. */
  path: string;
}

const saved = stored('sessionStorage', 'lastSeat');
/** Set while a page is open. A duplicated tab copies it with the seat, and so knows that the seat is not its own. */
const inUse = stored('sessionStorage', 'seatInUse');

export const saveSeat = (seat: Omit<SavedSeat, 'path'> | null): void =>
  saved.set(seat && JSON.stringify({ ...seat, path: location.pathname }));

/** The seat that this very tab had before it loaded this page. Call once. */
export function claimSavedSeat(): SavedSeat | null {
  // A browser that unloads a tab to save memory does not tell its page.
  const isCopy = inUse.get() !== null && !(document as { wasDiscarded?: boolean }).wasDiscarded;
  if (isCopy) saved.set(null);
  inUse.set('yes');
  addEventListener('pageshow', () => inUse.set('yes'));
  addEventListener('pagehide', () => inUse.set(null));
  return JSON.parse(saved.get() ?? 'null');
}
