import type { Guest, Removal } from '@guncircle/shared';
import { newId } from '../profiles/secrets.ts';

/** Beyond this, the earliest is let back in. */
const MAX_REMOVALS = 200;

/** `target` is a profile's id, or the address of someone who came without one. */
export interface StoredRemoval extends Removal {
  target: string;
}

/** An address alone keeps out only others who have no profile, because a whole class may share it. */
export const targetOf = ({ profileId, address }: Omit<Guest, 'name'>): string => profileId ?? address;

export const isRemoved = (removals: StoredRemoval[], guest: Omit<Guest, 'name'>): boolean =>
  removals.some(({ target }) => target === targetOf(guest));

export const withRemoval = (removals: StoredRemoval[], guest: Guest): StoredRemoval[] =>
  isRemoved(removals, guest)
    ? removals
    : [...removals, { id: newId(), name: guest.name, target: targetOf(guest) }].slice(-MAX_REMOVALS);
