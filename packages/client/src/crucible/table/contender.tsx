import { FACTION_NAMES, type Faction } from '@guncircle/shared';
import type { JSX } from 'preact';
import { Emblem } from '../emblem.tsx';
import type { ShownTable } from './shown.ts';

/** Who has a seat. It takes its colour from a `tint` around it. */
export function Contender({ view, faction }: { view: ShownTable; faction: Faction }): JSX.Element {
  const { name, bot, away } = view.seats[faction];
  const free = bot && !view.match && !view.draft;
  return (
    <div class="contender">
      <span class="contender-emblem" aria-hidden="true">
        <Emblem faction={faction} />
      </span>
      <p class="contender-name">
        <bdi>{free ? 'Free seat' : name}</bdi>
        {faction === view.you && <small data-tag="you">You</small>}
        {bot && !free && <small>Bot</small>}
        {away && <small data-tag="away">Away</small>}
      </p>
      <p class="contender-faction">{FACTION_NAMES[faction].name}</p>
    </div>
  );
}
