import { breedOf, type ReplayOffer, type Rules } from '@guncircle/shared';

/** `name` is of the player, or of the side that came back. */
export function highlightWords(
  rules: Rules,
  { kind, count, name }: Pick<NonNullable<ReplayOffer['best']>, 'kind' | 'count' | 'name'>,
): string {
  const who = `\u2068${name}\u2069`;
  switch (kind) {
    case 'kills':
      return count === 1 ? `The last kill, by ${who}` : `${count} kills in a row by ${who}`;
    case 'capture':
      return `A capture by ${who}`;
    case 'comeback':
      return name ? `${who} comes back from ${count} behind` : `A comeback from ${count} behind`;
    case 'boss':
      return `The fall of the ${breedOf(rules, { breed: count })?.name}`;
  }
}
