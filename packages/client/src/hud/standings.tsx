import './standings.css';
import { areAllies } from '@guncircle/shared';
import type { JSX } from 'preact';
import type { Game } from '../arena/game.ts';

export function Leaderboard({ game }: { game: Game }): JSX.Element {
  const ownId = game.connection.session.world.playerId;
  const side = { team: game.hud.team.value };
  return (
    <ol class="leaderboard gives-way" aria-label="Leaderboard">
      {game.hud.leaderboard.value.map(({ id, name, bot, team, xp }, place) => (
        <li key={id} class={id === ownId ? 'own' : undefined}>
          <span class="place">{place + 1}</span>
          {areAllies({ team }, side) && <span class="ally-mark" role="img" aria-label="Your side" />}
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
