import './room-panel.css';
import { TEAM_NAMES, WATCHER_ID } from '@guncircle/shared';
import type { JSX } from 'preact';
import type { Game } from '../arena/game.ts';
import { Invitation } from './invitation.tsx';
import { roomKey } from './room-keys.ts';
import { counted } from './words.ts';

/** The invitation, and the people who are here. */
export function RoomPanel({ game: { connection, hud, removals } }: { game: Game }): JSX.Element {
  const { roomCode, session } = connection;
  const isCreator = roomKey(roomCode) !== undefined;
  const watchers = hud.watchers.value;
  const hasTeams = hud.match.value.scores.length > 0;
  const removeButton = (id: number, whom: string): JSX.Element | false =>
    isCreator &&
    id !== session.world.playerId && (
      <button type="button" aria-label={`Remove ${whom}`} onClick={() => connection.remove(id)}>
        Remove
      </button>
    );
  return (
    <div class="room-panel">
      <Invitation code={roomCode} />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, which a keyboard must be able to make it do. */}
      <ul aria-label="People here" tabIndex={0}>
        {hud.members.value
          .filter(({ bot }) => !bot)
          .map(({ id, name, team }) => (
            <li key={id}>
              <bdi>{name}</bdi>
              {hasTeams && <small>{TEAM_NAMES[team - 1]}</small>}
              {removeButton(id, name)}
            </li>
          ))}
        {watchers > 0 && (
          <li>
            <i>{counted(watchers, 'watcher')}</i>
            {removeButton(WATCHER_ID, 'the watchers')}
          </li>
        )}
        {removals.value.map(({ id, name }) => (
          <li key={id} class="removed">
            <bdi>{name}</bdi>
            <small>removed</small>
            <button type="button" aria-label={`Let ${name} back in`} onClick={() => connection.readmit(id)}>
              Let back
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}
