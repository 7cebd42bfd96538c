import type { MapListing } from '@guncircle/shared';
import { t, tContext } from '@guncircle/shared/words';

export const nameOf = ({ name }: { name?: string }): string => name || t('Untitled map');

/** Who it is for, and what it has that only some modes need. */
export function factsOf({ players, size, modes }: MapListing): string {
  const facts = [
    players > 0
      ? t('{count, plural, one {# player} other {# players}}', { count: players })
      : tContext('length', '{size, plural, one {# unit} other {# units}}', { size }),
    modes.includes('ctf') && tContext('what a map has', 'flags'),
    modes.includes('hill') && tContext('what a map has', 'hill'),
  ];
  return facts.filter(Boolean).join(' · ');
}

/** Takes a map's link, with any words round it, or its bare id. */
export const mapIdIn = (text: string): string => /\/m\/([\w-]+)/.exec(text)?.[1] ?? text.trim();
