import './room-panel.css';
import { teamName, WATCHER_ID } from '@guncircle/shared';
import { t, tContext } from '@guncircle/shared/words';
import type { JSX } from 'preact';
import type { Game } from '../arena/game.ts';
import { Invitation } from './invitation.tsx';
import { OwnerButtons } from './owner-buttons.tsx';
import { PersonButton } from './person-button.tsx';

/** The invitation, and the people who are here. */
export function RoomPanel({ game }: { game: Game }): JSX.Element {
  const { connection, hud, ownership } = game;
  const { roomCode } = connection;
  const { isYours, isLocked, removals = [] } = ownership.value ?? {};
  const watchers = hud.watchers.value;
  const { sides } = hud.match.value;
  const removeButton = (id: number, label: string): JSX.Element | false =>
    isYours === true &&
    id !== hud.playerId && (
      <button type="button" aria-label={label} onClick={() => connection.order({ type: 'remove', player: id })}>
        {tContext('a player', 'Remove')}
      </button>
    );
  return (
    <div class="room-panel">
      <OwnerButtons game={game} />
      <Invitation code={roomCode} isLocked={isLocked} />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, which a keyboard must be able to make it do. */}
      <ul aria-label={t('People here')} tabIndex={0}>
        {hud.members.value
          .filter(({ bot, isGuest }) => !bot || isGuest)
          .map((person) => (
            <li key={person.id}>
              <bdi>{person.name}</bdi>
              {teamName(sides, person.team) && <small>{teamName(sides, person.team)}</small>}
              {removeButton(person.id, t('Remove {name}', { name: person.name }))}
              {person.id !== hud.playerId && <PersonButton game={game} person={person} />}
            </li>
          ))}
        {watchers > 0 && (
          <li>
            <i>{t('{count, plural, one {# watcher} other {# watchers}}', { count: watchers })}</i>
            {removeButton(WATCHER_ID, t('Remove the watchers'))}
          </li>
        )}
        {removals.map(({ id, name }) => (
          <li key={id} class="removed">
            <bdi>{name}</bdi>
            <small>{tContext('a player', 'removed')}</small>
            <button
              type="button"
              aria-label={t('Let {name} back in', { name })}
              onClick={() => connection.order({ type: 'readmit', id })}
            >
              {t('Let back')}
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}
