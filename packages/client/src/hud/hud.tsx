import './hud.css';
import { classOf, MAX_LEVEL, xpForLevel } from '@guncircle/shared';
import type { JSX } from 'preact';
import type { Game } from '../arena/game.ts';
import { Hints } from '../hints/hints.tsx';
import { OutpostNotes, TalkPrompt } from '../outposts/outpost-hud.tsx';
import { MatchHud } from '../rooms/match-hud.tsx';
import { isUnsaved } from '../seat.ts';
import { Ammunition } from './ammunition.tsx';
import { Bar } from './bar.tsx';
import { DeathScreen } from './death-screen.tsx';
import { UpgradePanel } from './upgrade-panel.tsx';
import { ArenaMiniMap, HordeBanner, Purse } from './zombie-hud.tsx';

export function Hud({ game }: { game: Game }): JSX.Element {
  return (
    <div class={game.connection.isWatcher ? 'hud watching' : 'hud'}>
      <div class="top-left">
        <Vitals game={game} />
        <Purse game={game} />
        <UpgradePanel game={game} />
      </div>
      <div class="top-right">
        <Level game={game} />
        <Leaderboard game={game} />
        <KillFeed game={game} />
      </div>
      <Ammunition game={game} />
      <ArenaMiniMap game={game} />
      <div class="notes gives-way">
        <MatchHud game={game} />
        {game.hud.net.shown.value && <NetReading game={game} />}
        {isUnsaved() && <p>Progress will not be kept</p>}
        <HordeBanner game={game} />
        <OutpostNotes game={game} />
        <Hints game={game} />
        {game.hud.inCover.value && <p class="cover-note">In cover: hidden until you fire</p>}
      </div>
      <TalkPrompt game={game} />
      <DeathScreen game={game} />
    </div>
  );
}

function NetReading({ game }: { game: Game }): JSX.Element {
  const { ping, framesPerSecond, bytesPerSecond, corrections, delay } = game.hud.net.reading.value;
  return (
    <section aria-label="Network">
      <p>
        Ping {ping} ms · {framesPerSecond} fps · {bytesPerSecond} B/s · {corrections} corrections · others {delay} ms
        behind
      </p>
    </section>
  );
}

function Vitals({ game }: { game: Game }): JSX.Element {
  const { hp, maxHp, xp, level } = game.hud.self.value;
  const earned = xp - xpForLevel(level);
  const needed = xpForLevel(level + 1) - xpForLevel(level);
  const top = level === MAX_LEVEL;
  return (
    <>
      <Bar kind="health" label="HP" value={hp} max={maxHp} text={`${hp} / ${maxHp}`} />
      <Bar
        kind="xp"
        label="XP"
        value={top ? needed : earned}
        max={needed}
        text={top ? `${xp} XP` : `${earned} / ${needed} XP`}
      />
    </>
  );
}

function Level({ game }: { game: Game }): JSX.Element {
  const self = game.hud.build.value;
  return (
    <p class="level">
      <span>{classOf(game.connection.rules, self).branch?.name}</span>
      <span>
        Level <strong>{self.level}</strong>
      </span>
    </p>
  );
}

function Leaderboard({ game }: { game: Game }): JSX.Element {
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

function KillFeed({ game }: { game: Game }): JSX.Element {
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
