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
import { ServerNotice } from './server-notice.tsx';
import { KillFeed, Leaderboard } from './standings.tsx';
import { UpgradePanel } from './upgrade-panel.tsx';
import { useWholeRows } from './use-whole-rows.ts';
import { ArenaMiniMap, Purse, SwarmBanner } from './zombie-hud.tsx';

export function Hud({ game, notice }: { game: Game; notice: string }): JSX.Element {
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
              {shape !== 'roomy' && <ClassName game={game} />}
            </div>
            <UpgradePanel game={game} />
            <TalkPrompt game={game} />
            <div class="arms">
              <Ammunition game={game} />
              {isTouch && <TouchButtons game={game} />}
            </div>
          </>
        )}
        <div class="corner">
          {hasBody && <Level game={game} />}
          {hasBody && isTouch && (
            <IconButton icon="notepad" label="Notepad" onPress={() => game.actions.act({ type: 'notepad' })} />
          )}
          <IconButton icon="pause" label="Pause menu" onPress={() => game.actions.act({ type: 'menu' })} />
        </div>
        <Leaderboard game={game} />
        <KillFeed game={game} />
        <ArenaMiniMap game={game} />
        <Notes game={game} notice={notice} />
        <DeathScreen game={game} />
      </div>
    </div>
  );
}

/** The most pressing come first, since the last are left out when room runs short. */
function Notes({ game, notice }: { game: Game; notice: string }): JSX.Element {
  const late = game.hud.coinNews.late.value;
  const box = useWholeRows<HTMLDivElement>('end');
  return (
    <div ref={box} class="notes gives-way">
      <ServerNotice text={notice} />
      <MatchHud game={game} />
      {game.hud.net.shown.value && <NetReading game={game} />}
      {isUnsaved() && <p>Progress will not be kept</p>}
      {late > 0 && <p role="status">{inCoins(late)} not saved yet</p>}
      <SwarmBanner game={game} />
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

function ClassName({ game }: { game: Game }): JSX.Element | null {
  const { branch } = classOf(game.connection.rules, game.hud.build.value);
  return branch ? <bdi class="class-name">{branch.name}</bdi> : null;
}

function Level({ game }: { game: Game }): JSX.Element {
  const self = game.hud.build.value;
  return (
    <p class="level">
      {hudLayout.value.shape === 'roomy' && <ClassName game={game} />}
      <span>
        Level <strong>{self.level}</strong>
      </span>
    </p>
  );
}
