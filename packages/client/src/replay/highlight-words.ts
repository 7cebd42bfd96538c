import { breedOf, type ReplayOffer, type Rules } from '@guncircle/shared';
import { t } from '@guncircle/shared/words';

/** `name` is of the player, or of the side that came back. */
export function highlightWords(
  rules: Rules,
  { kind, count, name }: Pick<NonNullable<ReplayOffer['best']>, 'kind' | 'count' | 'name'>,
): string {
  switch (kind) {
    case 'kills':
      return count === 1
        ? t('The last kill, by {name}', { name })
        : t('{count, plural, one {# kill} other {# kills}} in a row by {name}', { count, name });
    case 'capture':
      return t('A capture by {name}', { name });
    case 'comeback':
      return name
        ? t('{name} comes back from {count} behind', { name, count })
        : t('A comeback from {count} behind', { count });
    case 'boss':
      return t('The fall of the {boss}', { boss: breedOf(rules, { breed: count })?.name ?? '' });
  }
}
