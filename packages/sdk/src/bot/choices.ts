import { type Choice, type Rules, STATS } from '@guncircle/shared';

export function indexOf(id: string, ids: readonly string[], what: string): number {
  if (!ids.includes(id))
    throw new TypeError(`There is no ${what} ${JSON.stringify(id)}. There are: ${ids.join(', ')}.`);
  return ids.indexOf(id);
}

/** Throws if the id does not exist. */
export function choiceOf(rules: Rules, kind: 'upgrade' | 'perk' | 'branch' | 'gun', id: string): Choice {
  if (kind === 'upgrade' || kind === 'perk') return { kind, index: indexOf(id, STATS, 'stat') };
  const ids = (kind === 'gun' ? rules.guns : rules.branches).map((row) => row.id);
  // Branch 0 is that of a player with no class.
  return { kind, index: indexOf(id, ids, kind) + (kind === 'branch' ? 1 : 0) };
}
