import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { useLocation } from 'preact-iso/router';
import { pathTo } from '../api.ts';
import { heldTable } from './held-seat.ts';

/** Fetches the bar only when a seat is held, so that a first visit does not pay for it. */
export function HeldSeatSlot(): JSX.Element | null {
  const { path } = useLocation();
  const [loaded, setLoaded] = useState<typeof import('./held-seat-bar.tsx') | null>(null);
  const id = heldTable.value;
  useEffect(() => {
    // If it does not load, the server still keeps the seat for a while.
    if (id) import('./held-seat-bar.tsx').then(setLoaded, () => {});
  }, [id]);
  return id && loaded && !path.startsWith(pathTo('crucible/')) ? <loaded.HeldSeatBar key={id} id={id} /> : null;
}
