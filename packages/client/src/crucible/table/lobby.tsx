import './lobby.css';
import { type CrucibleContent, FACTION_NAMES, FACTIONS, type Faction, type TableKind } from '@guncircle/shared';
import { formatList, isolate, t } from '@guncircle/shared/words';
import type { JSX } from 'preact';
import { LinkField } from '../../ui/link-field.tsx';
import { DeckPicker } from '../deck-picker.tsx';
import { HowToPlay } from '../how-to-play.tsx';
import { Contender } from './contender.tsx';
import { Countdown } from './countdown.tsx';
import { OptionsForm } from './options-form.tsx';
import type { TableModel } from './table-model.ts';
import { tint } from './tint.ts';

const TITLES: Record<TableKind, string> = {
  quick: t('Quick match'),
  private: t('Private table'),
  bots: t('Against bots'),
  lesson: t('Lesson'),
};

export function Lobby({ table, content }: { table: TableModel; content: CrucibleContent }): JSX.Element {
  const { decks } = content;
  const view = table.view.value;
  const { you } = view;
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
            label={t('Link to this table')}
            link={location.origin + location.pathname}
            advice={t('Send this link to friends. Those who find no seat can watch.')}
          />
        )}
        <ul class="lobby-seats" aria-label={t('Seats')}>
          {FACTIONS.map((faction) => (
            <li key={faction} style={tint(faction)} data-free={view.seats[faction].bot}>
              <Contender view={view} faction={faction} />
              {view.seats[faction].bot && (
                <button
                  type="button"
                  aria-label={t('Sit here: {faction}', { faction: FACTION_NAMES[faction].name })}
                  onClick={() => moveTo(faction)}
                >
                  {t('Sit here')}
                </button>
              )}
            </li>
          ))}
        </ul>
        <div class="lobby-start">
          <p class="table-hint">
            {t('Bots take the seats that stay free.')}
            {view.watchers.length > 0 &&
              ` ${t('Watching: {names}.', { names: formatList(view.watchers.map(isolate), 'unit') })}`}
            {!view.isHost && deadline === null && ` ${t('Waiting for the host to start.')}`}
          </p>
          {deadline !== null && <Countdown label={t('Starts in')} deadline={deadline} />}
          {view.kind === 'private' && you && (
            <button type="button" onClick={() => table.send({ type: 'watch' })}>
              {t('Just watch')}
            </button>
          )}
          {view.isHost && (
            <button type="button" class="primary" onClick={() => table.send({ type: 'start' })}>
              {t('Start')}
            </button>
          )}
        </div>
        {view.kind === 'private' && <OptionsForm table={table} content={content} />}
      </section>
      <section class="table-panel">
        <h2>{t('Your deck')}</h2>{' '}
        {you && !view.options.draft ? (
          <DeckPicker
            faction={you}
            value={view.deck}
            onChange={(deck) => table.send({ type: 'sit', faction: you, deck })}
          />
        ) : (
          <p class="table-hint">
            {you
              ? t('You will pick it from hands that are passed round the table. Any card may come, whoever owns it.')
              : t('You are watching, and will see no hand.')}
          </p>
        )}
      </section>
      <div class="table-panel">
        <HowToPlay />
      </div>
    </div>
  );
}
