import './lobby.css';
import { FACTION_NAMES, FACTIONS, type Faction, type StarterDeck, type TableKind } from '@guncircle/shared';
import type { JSX } from 'preact';
import { LinkField } from '../../ui/link-field.tsx';
import { DeckPicker } from '../deck-picker.tsx';
import { HowToPlay } from '../how-to-play.tsx';
import { Contender } from './contender.tsx';
import { Countdown } from './countdown.tsx';
import type { TableModel } from './table-model.ts';
import { tint } from './tint.ts';

const TITLES: Record<TableKind, string> = { quick: 'Quick match', private: 'Private table', bots: 'Against bots' };

export function Lobby({ table, decks }: { table: TableModel; decks: StarterDeck[] }): JSX.Element {
  const view = table.view.value;
  const deadline = table.deadline.value;
  const moveTo = (faction: Faction): void => {
    // A starter deck stays with its faction, and a deck of one's own comes along.
    const isStarter = decks.some(({ id }) => id === view.deck);
    const starter = isStarter ? decks.find((deck) => deck.faction === faction) : undefined;
    table.send({ type: 'sit', faction, deck: starter?.id ?? view.deck });
  };
  return (
    <div class="table-lobby">
      <section class="table-panel lobby-table">
        <h2>{TITLES[view.kind]}</h2>
        {view.kind === 'private' && (
          <LinkField
            label="Link to this table"
            link={location.origin + location.pathname}
            advice="Send this link to up to three friends."
          />
        )}
        <ul class="lobby-seats" aria-label="Seats">
          {FACTIONS.map((faction) => (
            <li key={faction} style={tint(faction)} data-free={view.seats[faction].bot}>
              <Contender view={view} faction={faction} />
              {view.seats[faction].bot && (
                <button
                  type="button"
                  aria-label={`Sit here: ${FACTION_NAMES[faction].name}`}
                  onClick={() => moveTo(faction)}
                >
                  Sit here
                </button>
              )}
            </li>
          ))}
        </ul>
        <div class="lobby-start">
          <p class="table-hint">
            Bots take the seats that stay free.
            {!view.canStart && deadline === null && ' Waiting for the host to start.'}
          </p>
          {deadline !== null && <Countdown label="Starts in" deadline={deadline} />}
          {view.canStart && (
            <button type="button" class="primary" onClick={() => table.send({ type: 'start' })}>
              Start
            </button>
          )}
        </div>
      </section>
      <section class="table-panel">
        <h2>Your deck</h2>
        <DeckPicker
          faction={view.you}
          value={view.deck}
          onChange={(deck) => table.send({ type: 'sit', faction: view.you, deck })}
        />
      </section>
      <div class="table-panel">
        <HowToPlay />
      </div>
    </div>
  );
}
