import './lobby-panel.css';
import { type LobbyState, NO_TEAM } from '@guncircle/shared';
import { t, tContext } from '@guncircle/shared/words';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Game } from '../arena/game.ts';
import { ChatPanel } from '../chat/chat-panel.tsx';
import { ClassesButton } from '../classes/classes-button.tsx';
import { ServerNotice } from '../hud/server-notice.tsx';
import { rich } from '../language/rich.ts';
import { ReplayLinks } from '../match/replay-links.tsx';
import { EveningStandings, Results } from '../match/results.tsx';
import { modeCalled } from '../rooms/modes.ts';
import { RoomPanel } from '../rooms/room-panel.tsx';
import { showMenu, stopWatchingAndPlay } from '../seat.ts';
import { SettingsButton } from '../settings/settings-button.tsx';
import { Veil } from '../ui/veil.tsx';
import { Ballot } from './ballot.tsx';
import { Lineup } from './lineup.tsx';
import { SettingsForm } from './settings-form.tsx';

const TABS = { next: t('Next match'), results: t('Results'), evening: t('Standings'), room: t('Invite') };
type Tab = keyof typeof TABS;

interface PartProps {
  game: Game;
  lobby: LobbyState;
}

/** Between matches. Put away, it leaves the player to warm up. */
export function LobbyPanel({ game, notice }: { game: Game; notice: string }): JSX.Element | null {
  const { hud, connection } = game;
  const lobby = hud.lobby.value;
  const [picked, setPicked] = useState<Tab | null>(null);
  if (!lobby) return null;
  const tab = picked ?? (lobby.voteSeconds > 0 && hud.result.value ? 'results' : 'next');
  const tabs = (Object.keys(TABS) as Tab[]).filter((id) => lobby.played > 0 || id === 'next' || id === 'room');
  return (
    <Veil>
      <ServerNotice text={notice} />
      <section class="card lobby-panel" aria-label={t('Lobby')}>
        <header>
          <h2>{rich('Room {code}', { code: <span dir="ltr">{connection.roomCode}</span> })}</h2>
          <nav aria-label={t('Lobby sections')}>
            {tabs.map((id) => (
              <button key={id} type="button" aria-pressed={id === tab} onClick={() => setPicked(id)}>
                {TABS[id]}
              </button>
            ))}
          </nav>
        </header>
        <div class="lobby-body">
          <div class="lobby-main" tabIndex={tab === 'results' || tab === 'evening' ? 0 : undefined}>
            <Ballot game={game} lobby={lobby} />
            <Section game={game} lobby={lobby} tab={tab} />
          </div>
          <ChatPanel
            chat={hud.chat}
            hasTeam={hud.team.value !== NO_TEAM && !hud.isWatcher}
            ownName={hud.self.peek().name}
            names={hud.members.value.map(({ name }) => name)}
            hasPhrases
          />
        </div>
        <Footer game={game} lobby={lobby} />
      </section>
    </Veil>
  );
}

function Section({ game, lobby, tab }: PartProps & { tab: Tab }): JSX.Element | null {
  const { hud, connection, ownership } = game;
  const isOwner = ownership.value?.isYours;
  const result = hud.result.value;
  const save = isOwner && (
    <div class="actions">
      <button type="button" onClick={() => connection.order({ type: 'export' })}>
        {t('Save as CSV')}
      </button>
    </div>
  );
  if (tab === 'room') {
    return (
      <>
        <RoomPanel game={game} />
        <div class="actions">
          <ClassesButton connection={connection} onPick={() => {}} />
          <SettingsButton />
        </div>
      </>
    );
  }
  if (tab === 'next') {
    return (
      <div class="next-match">
        <Lineup game={game} lobby={lobby} />
        <SettingsForm
          settings={lobby.settings}
          rules={hud.rules}
          onChange={isOwner ? (settings) => connection.order({ type: 'configure', settings }) : null}
        />
      </div>
    );
  }
  return (
    <>
      {tab === 'results' && result && (
        <div>
          <ReplayLinks hud={hud} />
          <Results result={result} ownId={hud.playerId} />
        </div>
      )}
      {tab === 'evening' && (
        <>
          <p>
            {t(
              'After {count, plural, one {# round} other {# rounds}}. A win is worth 3 points and a draw 1. Among four sides or more, second place is worth 2 and third 1.',
              { count: lobby.played },
            )}
          </p>
          <EveningStandings rows={hud.evening.value} ownName={hud.self.peek().name} />
        </>
      )}
      {save}
    </>
  );
}

function Footer({ game, lobby: { ready, settings, played, voteSeconds } }: PartProps): JSX.Element {
  const { hud, connection, ownership } = game;
  const { isYours, ownerName } = ownership.value ?? {};
  const others = hud.members.value.filter(({ name }) => name !== ownerName);
  const isReady = ready.includes(hud.playerId);
  const mode = voteSeconds > 0 ? t('Voting') : t('Next: {mode}', { mode: modeCalled(settings.mode).name });
  const count =
    others.length > 0 &&
    t('{ready} of {count} ready', {
      ready: others.filter(({ id }) => ready.includes(id)).length,
      count: others.length,
    });
  const members = hud.members.value;
  const isOneSide =
    new Set(members.map(({ team }) => team)).size < 2 && members.length + settings.bots <= settings.squad;
  const lacksRival = modeCalled(settings.mode).sides === 'squads' && isOneSide;
  const starter = lacksRival
    ? t('It needs a rival: add bots, or invite someone')
    : isYours
      ? false
      : ownerName
        ? t('{name} starts it', { name: ownerName })
        : t('It starts when all are ready');
  return (
    <footer>
      <p role="status">{[mode, count, starter].filter(Boolean).join(' · ')}</p>
      <div class="actions">
        <button type="button" onClick={showMenu}>
          {t('Leave')}
        </button>
        <button type="button" data-focus onClick={() => game.actions.act({ type: 'menu' })}>
          {hud.isWatcher ? t('Watch') : t('Warm up')}
        </button>
        {played > 0 && voteSeconds > 0 && (isYours || !hud.isWatcher) && (
          <button type="button" onClick={() => connection.order({ type: isYours ? 'restart' : 'rematch' })}>
            {t('Rematch')}
          </button>
        )}
        {hud.isWatcher && (
          <button type="button" onClick={() => stopWatchingAndPlay(connection)}>
            {t('Play')}
          </button>
        )}
        {isYours ? (
          <button
            type="button"
            class="primary"
            disabled={members.length === 0 || lacksRival}
            onClick={() => connection.order({ type: 'start' })}
          >
            {tContext('verb', 'Start')}
          </button>
        ) : (
          !hud.isWatcher && (
            <button
              type="button"
              class="primary"
              aria-pressed={isReady}
              onClick={() => connection.order({ type: 'ready', isReady: !isReady })}
            >
              {t('Ready')}
            </button>
          )
        )}
      </div>
    </footer>
  );
}
