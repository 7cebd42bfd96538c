import { FACTION_NAMES, type Faction } from '@guncircle/shared';
import { t, tContext } from '@guncircle/shared/words';
import type { JSX } from 'preact';
import { Emblem } from '../emblem.tsx';
import type { ShownTable } from './shown.ts';
import { nameAt } from './words.ts';

/** Who has a seat. It takes its colour from a `tint` around it. */
export function Contender({ view, faction }: { view: ShownTable; faction: Faction }): JSX.Element {
  const { bot, away } = view.seats[faction];
  const free = bot && !view.match && !view.draft;
  return (
    <div class="contender">
      <span class="contender-emblem" aria-hidden="true">
        <Emblem faction={faction} />
      </span>
      <p class="contender-name">
        <bdi>{free ? t('Free seat') : nameAt(view, faction)}</bdi>
        {faction === view.you && <small data-tag="you">{t('You')}</small>}
        {bot && !free && <small>{t('Bot')}</small>}
        {away && <small data-tag="away">{tContext('not connected', 'Away')}</small>}
      </p>
      <p class="contender-faction">{FACTION_NAMES[faction].name}</p>
    </div>
  );
}
