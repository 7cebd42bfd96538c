import './hud.css';
import './layout.css';
import { classOf, MAX_LEVEL, xpForLevel } from '@guncircle/shared';
import type { JSX } from 'preact';
import type { Game } from '../arena/game.ts';
import { device } from '../controls/device.ts';
import { Hints } from '../hints/hints.tsx';
import { OutpostNotes, TalkPrompt } from '../outposts/outpost-hud.tsx';
import { MatchHud } from '../rooms/match-hud.tsx';
import { isUnsaved } from '../seat.ts';
import { TouchButtons } from '../touch/touch-buttons.tsx';
import { inCoins } from '../ui/coins.tsx';
import { Ammunition } from './ammunition.tsx';
import { Bar } from './bar.tsx';
import { DeathScreen } from './death-screen.tsx';
import { IconButton } from './icon-button.tsx';
import { hudLayout } from './layout.ts';
import { KillFeed, Leaderboard } from './standings.tsx';
import { UpgradePanel } from './upgrade-panel.tsx';
import { ArenaMiniMap, HordeBanner, Purse } from './zombie-hud.tsx';

export function Hud({ game }: { game: Game }): JSX.Element {
  const { shape, fontSize, mapSize } = hudLayout.value;
  const isTouch = device.value === 'touch';
  const hasBody = !game.connection.isWatcher;
  const classes = ['panels', shape, shape !== 'roomy' && 'compact', isTouch && 'touch'].filter(Boolean).join(' ');
  return (
    <div class={hasBody ? 'hud' : 'hud watching'} style={{ fontSize: `${fontSize}px`, '--map': `${mapSize}px` }}>
      <div class={classes}>
        {hasBody && (
          <>
            <div class="vitals">
              <Vitals game={game} />
              <Purse game={game} />
            </div>
            <UpgradePanel game={game} />
            <TalkPrompt game={game} />
            <div class="arms">
              <Ammunition game={game} />
              {isTouch && <TouchButtons game={game} />}
            </div>
          </>
        )}
        <div class="standings">
          <div class="corner">
            {hasBody && <Level game={game} />}
            {hasBody && isTouch && (
              <IconButton icon="notepad" label="Notepad" onPress={() => game.act({ type: 'notepad' })} />
            )}
            <IconButton icon="pause" label="Pause menu" onPress={() => game.act({ type: 'menu' })} />
          </div>
          <Leaderboard game={game} />
        </div>
        <KillFeed game={game} />
        <ArenaMiniMap game={game} />
        <Notes game={game} />
      </div>
      <DeathScreen game={game} />
    </div>
  );
}

function Notes({ game }: { game: Game }): JSX.Element {
  const late = game.hud.coinNews.late.value;
  return (
    <div class="notes gives-way">
      <MatchHud game={game} />
      {game.hud.net.shown.value && <NetReading game={game} />}
      {isUnsaved() && <p>Progress will not be kept</p>}
      {late > 0 && <p role="status">{inCoins(late)} not saved yet</p>}
      <HordeBanner game={game} />
      <OutpostNotes game={game} />
      <Hints game={game} />
      {game.hud.inCover.value && <p class="cover-note">In cover: hidden until you fire</p>}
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
      <bdi>{classOf(game.connection.rules, self).branch?.name}</bdi>
      <span>
        Level <strong>{self.level}</strong>
      </span>
    </p>
  );
}
