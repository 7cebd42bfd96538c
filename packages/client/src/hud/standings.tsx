import './standings.css';
import type { JSX } from 'preact';
import type { Game } from '../arena/game.ts';

export function Leaderboard({ game }: { game: Game }): JSX.Element {
  const ownId = game.connection.session.world.playerId;
  return (
    <ol class="leaderboard gives-way" aria-label="Leaderboard">
      {game.hud.leaderboard.value.map(({ id, name, bot, xp }, place) => (
        <li key={id} class={id === ownId ? 'own' : undefined}>
          <span class="place">{place + 1}</span>
          <bdi>{name}</bdi>
          {bot && <span class="bot">BOT</span>}
          <span class="score">{xp}</span>
        </li>
      ))}
    </ol>
  );
}

export function KillFeed({ game }: { game: Game }): JSX.Element {
  return (
    <ul class="feed gives-way" aria-label="Kill feed">
      {game.hud.feed.value.map(({ key, killer, victim, own }) => (
        <li key={key} class={own ? 'own' : undefined}>
          <bdi>{killer}</bdi> <span>killed</span> <bdi>{victim}</bdi>
        </li>
      ))}
    </ul>
  );
}
