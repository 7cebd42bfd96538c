import './room-panel.css';
import { teamName, WATCHER_ID } from '@guncircle/shared';
import type { JSX } from 'preact';
import type { Game } from '../arena/game.ts';
import { Invitation } from './invitation.tsx';
import { OwnerButtons } from './owner-buttons.tsx';
import { PersonButton } from './person-button.tsx';
import { counted } from './words.ts';

/** The invitation, and the people who are here. */
export function RoomPanel({ game }: { game: Game }): JSX.Element {
  const { connection, hud, ownership } = game;
  const { roomCode } = connection;
  const { isYours, isLocked, removals = [] } = ownership.value ?? {};
  const watchers = hud.watchers.value;
  const { sides } = hud.match.value;
  const removeButton = (id: number, whom: string): JSX.Element | false =>
    isYours === true &&
    id !== hud.playerId && (
      <button
        type="button"
        aria-label={`Remove ${whom}`}
        onClick={() => connection.order({ type: 'remove', player: id })}
      >
        Remove
      </button>
    );
  return (
    <div class="room-panel">
      <OwnerButtons game={game} />
      <Invitation code={roomCode} isLocked={isLocked} />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, which a keyboard must be able to make it do. */}
      <ul aria-label="People here" tabIndex={0}>
        {hud.members.value
          .filter(({ bot, isGuest }) => !bot || isGuest)
          .map((person) => (
            <li key={person.id}>
              <bdi>{person.name}</bdi>
              {teamName(sides, person.team) && <small>{teamName(sides, person.team)}</small>}
              {removeButton(person.id, person.name)}
              {person.id !== hud.playerId && <PersonButton game={game} person={person} />}
            </li>
          ))}
        {watchers > 0 && (
          <li>
            <i>{counted(watchers, 'watcher')}</i>
            {removeButton(WATCHER_ID, 'the watchers')}
          </li>
        )}
        {removals.map(({ id, name }) => (
          <li key={id} class="removed">
            <bdi>{name}</bdi>
            <small>removed</small>
            <button
              type="button"
              aria-label={`Let ${name} back in`}
              onClick={() => connection.order({ type: 'readmit', id })}
            >
              Let back
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}
