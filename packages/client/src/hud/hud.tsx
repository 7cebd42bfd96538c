import './hud.css';
import './layout.css';
import { classOf, MAX_LEVEL, NO_TEAM, xpForLevel } from '@guncircle/shared';
import { formatNumber, t } from '@guncircle/shared/words';
import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { ErrorBoundary } from 'preact-iso/lazy';
import { ChatNotes, HudChat } from '../chat/hud-chat.tsx';
import { device } from '../controls/device.ts';
import { Hints } from '../hints/hints.tsx';
import { rich } from '../language/rich.ts';
import { MatchBanner, MatchHud } from '../match/match-hud.tsx';
import { outOf } from '../match/words.ts';
import { MiniMap } from '../minimap/minimap.tsx';
import { ObjectivePanel } from '../missions/objectives.tsx';
import { OutpostNotes, TalkPrompt } from '../outposts/outpost-hud.tsx';
import { isUnsaved } from '../seat.ts';
import { TouchButtons } from '../touch/touch-buttons.tsx';
import { optionalPart } from '../ui/on-demand.ts';
import { AbilityButton } from './ability.tsx';
import { Ammunition } from './ammunition.tsx';
import { Bar } from './bar.tsx';
import { DeathScreen } from './death-screen.tsx';
import { EventNotes } from './event-notes.tsx';
import type { HudModel } from './hud-model.ts';
import { IconButton } from './icon-button.tsx';
import { hudLayout } from './layout.ts';
import { ServerNotice } from './server-notice.tsx';
import { KillFeed, Leaderboard } from './standings.tsx';
import { UpgradePanel } from './upgrade-panel.tsx';
import { useWholeRows } from './use-whole-rows.ts';
import { Purse, SwarmBanner } from './zombie-hud.tsx';

const MatchOverlay = optionalPart(async () => (await import('../match/match-overlay.tsx')).MatchOverlay);

export function Hud({ hud, notice }: { hud: HudModel; notice: string }): JSX.Element {
  const { shape, fontSize, mapSize } = hudLayout.value;
  const isTouch = device.value === 'touch';
  const hasBody = !hud.isWatcher;
  const isScored = useComputed(() => hud.match.value.isScored).value;
  const progress = hud.mission.progress.value;
  const isPeaceful = hud.mission.isPeaceful.value;
  const classes = ['panels', shape, shape !== 'roomy' && 'compact', isTouch && 'touch'].filter(Boolean).join(' ');
  return (
    <div class={hasBody ? 'hud' : 'hud watching'} style={{ fontSize: `${fontSize}px`, '--map': `${mapSize}px` }}>
      <div class={classes}>
        {hasBody && (
          <>
            <div class="vitals">
              <Vitals hud={hud} />
              {!progress && <Purse hud={hud} />}
              {shape !== 'roomy' && <ClassName hud={hud} />}
            </div>
            <UpgradePanel hud={hud} />
            <TalkPrompt hud={hud} />
            <div class="arms">
              {isTouch && <AbilityButton hud={hud} />}
              {!isPeaceful && <Ammunition hud={hud} />}
              {isTouch && !isPeaceful && <TouchButtons hud={hud} />}
            </div>
          </>
        )}
        <div class="corner">
          {hasBody && !isPeaceful && <Level hud={hud} />}
          {isTouch && isScored && !progress && (
            <IconButton icon="scores" label={t('Scoreboard')} onPress={() => hud.act({ type: 'scores' })} />
          )}
          {hasBody && isTouch && (!isScored || progress) && (
            <IconButton icon="notepad" label={t('Notepad')} onPress={() => hud.act({ type: 'notepad' })} />
          )}
          <IconButton icon="pause" label={t('Pause menu')} onPress={() => hud.act({ type: 'menu' })} />
        </div>
        {progress ? <ObjectivePanel hud={hud} progress={progress} /> : !hud.isPractice && <Leaderboard hud={hud} />}
        <KillFeed hud={hud} />
        <MiniMap frames={hud.frames} size={mapSize} />
        <Notes hud={hud} notice={notice} />
        <DeathScreen hud={hud} />
        {shape === 'roomy' && <HudChat hud={hud} />}
        {isTouch && !hud.isPractice && (
          <IconButton icon="talk" label={t('Chat and pings')} onPress={() => hud.act({ type: 'phrases' })} />
        )}
        <ErrorBoundary>{isScored && <MatchOverlay hud={hud} />}</ErrorBoundary>
      </div>
    </div>
  );
}

/** The most pressing come first, since the last are left out when room runs short. */
function Notes({ hud, notice }: { hud: HudModel; notice: string }): JSX.Element {
  const late = hud.coinNotes.late.value;
  const box = useWholeRows<HTMLDivElement>('end');
  return (
    <div ref={box} class="notes gives-way">
      <ServerNotice text={notice} />
      <Banner hud={hud} />
      <MatchHud hud={hud} />
      {hud.net.shown.value && <NetReading hud={hud} />}
      {hud.isPractice && <p>{t('Practice range: it pays nothing. Change class in the pause menu.')}</p>}
      {isUnsaved() && !hud.isPractice && <p>{t('Progress will not be kept')}</p>}
      {late > 0 && (
        <p role="status">{t('{coins, plural, one {# coin} other {# coins}} not saved yet', { coins: late })}</p>
      )}
      {hudLayout.value.shape !== 'roomy' && <ChatNotes hud={hud} />}
      <EventNotes hud={hud} />
      <SwarmBanner hud={hud} />
      <OutpostNotes hud={hud} />
      <Hints hud={hud} />
      {hud.inCover.value && <p class="cover-note">{t('In cover: hidden until you fire')}</p>}
    </div>
  );
}

function Banner({ hud }: { hud: HudModel }): JSX.Element {
  return <MatchBanner match={hud.match.value} team={hud.isWatcher ? NO_TEAM : hud.team.value} />;
}

function NetReading({ hud }: { hud: HudModel }): JSX.Element {
  return (
    <section aria-label={t('Network')}>
      <p>
        {t(
          'Ping {ping} ms · {framesPerSecond} fps · {bytesPerSecond} B/s · {corrections, plural, one {# correction} other {# corrections}} · others {delay} ms behind',
          hud.net.reading.value,
        )}
      </p>
    </section>
  );
}

function Vitals({ hud }: { hud: HudModel }): JSX.Element {
  const { hp, maxHp, xp, level } = hud.self.value;
  const earned = xp - xpForLevel(hud.rules, level);
  const needed = xpForLevel(hud.rules, level + 1) - xpForLevel(hud.rules, level);
  const top = level === MAX_LEVEL;
  return (
    <>
      <Bar kind="health" label={t('HP')} value={hp} max={maxHp} text={outOf(hp, maxHp)} />
      {!hud.mission.isPeaceful.value && (
        <Bar
          kind="xp"
          label={t('XP')}
          value={top ? needed : earned}
          max={needed}
          text={t('{xp} XP', { xp: top ? xp : outOf(earned, needed) })}
        />
      )}
    </>
  );
}

function ClassName({ hud }: { hud: HudModel }): JSX.Element | null {
  const state = hud.build.value;
  const names = [classOf(hud.rules, state).branch?.name, hud.rules.supplies[state.boost - 1]?.name].filter(Boolean);
  return names.length > 0 ? <bdi class="class-name">{names.join(' + ')}</bdi> : null;
}

function Level({ hud }: { hud: HudModel }): JSX.Element {
  const self = hud.build.value;
  return (
    <p class="level">
      {hudLayout.value.shape === 'roomy' && <ClassName hud={hud} />}
      <span>{rich('Level {level}', { level: <strong>{formatNumber(self.level)}</strong> })}</span>
    </p>
  );
}
