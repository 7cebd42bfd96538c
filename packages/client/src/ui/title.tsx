import { tContent } from '@guncircle/shared/words';
import type { JSX } from 'preact';
import { site } from '../site/site.ts';

/** The game's name. Of several words, such as Gun and Circle, the last is in the accent's colour. */
export function Title(): JSX.Element {
  const title = tContent(site.theme.title);
  const [, lead = title, last] = /^(.*(?:\s|\p{Ll}(?=\p{Lu})))(\S+)$/u.exec(title) ?? [];
  return (
    <bdi>
      {lead}
      <span>{last}</span>
    </bdi>
  );
}
