import type { MapListing } from '@guncircle/shared';
import { counted } from '../rooms/words.ts';

export const nameOf = ({ name }: { name?: string }): string => name || 'Untitled map';

/** Who it is for, and what it has that only some modes need. */
export function factsOf({ players, size, modes }: MapListing): string {
  const facts = [
    players > 0 ? counted(players, 'player') : `${size} units`,
    modes.includes('ctf') && 'flags',
    modes.includes('hill') && 'hill',
  ];
  return facts.filter(Boolean).join(' · ');
}

/** Takes a map's link, with any words round it, or its bare id. */
export const mapIdIn = (text: string): string => /\/m\/([\w-]+)/.exec(text)?.[1] ?? text.trim();
