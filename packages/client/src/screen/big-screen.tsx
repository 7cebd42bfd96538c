import './big-screen.css';
import { Connection, type Frame } from '@guncircle/sdk';
import { NO_TEAM, TICK_RATE, WATCHER_ID } from '@guncircle/shared';
import { formatNumber, t, tContext } from '@guncircle/shared/words';
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { pathTo, SERVER_URL } from '../api.ts';
import { type Context2D, fitCanvas } from '../arena/paint.ts';
import { drawFrame } from '../arena/renderer.ts';
import { rich } from '../language/rich.ts';
import { MatchBanner, MatchBoard, WaveBoard } from '../match/match-hud.tsx';
import { EveningStandings, Results, Scoreboard } from '../match/results.tsx';
import { rankScores } from '../match/scores.ts';
import { TeamLabel } from '../match/teams.tsx';
import { bagLine, MissionClock, ObjectiveList } from '../missions/objectives.tsx';
import { linkTo, QrCode } from '../rooms/invitation.tsx';
import { modeCalled } from '../rooms/modes.ts';
import { roomKey } from '../rooms/room-keys.ts';
import { Chips } from '../ui/chips.tsx';
import { Notice } from '../ui/notice.tsx';
import { Director } from './director.ts';
import { forWholeMap } from './whole-map.ts';

const REFRESH_MS = 250;
const ANNOUNCEMENT_MS = 15_000;
const VIEWS = { whole: t('Whole map'), close: t('Follow the action') };

/** For a projector: the game, the scores and the way in. */
export function BigScreen({ code }: { code: string }): JSX.Element {
  const [connection, setConnection] = useState<Connection | null>(null);
  const [failure, setFailure] = useState('');
  useEffect(() => {
    const room = code.toUpperCase();
    const fail = ({ message }: Error): void => setFailure(message);
    // Not for players: nobody is shown a screen's name.
    const opening = Connection.open(SERVER_URL, { name: 'Big screen', room, key: roomKey(room), screen: true });
    opening.then((opened) => {
      opened.onClose(fail);
      setConnection(opened);
    }, fail);
    return () =>
      void opening.then(
        (opened) => opened.leave(),
        () => {},
      );
  }, [code]);
  if (connection && !failure) return <Stage connection={connection} />;
  return (
    <Notice
      title={failure ? t('No big screen') : t('Connecting…')}
      text={failure || t('Opening the big screen.')}
      busy={!failure}
    >
      {failure && (
        <>
          <button type="button" class="primary" onClick={() => location.reload()}>
            {t('Try again')}
          </button>
          <a href={pathTo(`r/${code}`)}>{t('Go to the room')}</a>
        </>
      )}
    </Notice>
  );
}

function Stage({ connection }: { connection: Connection }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [view, setView] = useState<keyof typeof VIEWS>('whole');
  const [, setRefreshedAt] = useState(0);
  const [announcement, setAnnouncement] = useState({ text: '', until: 0 });
  useEffect(
    () =>
      connection.chat.messages.add(
        (it) => it.type === 'announcement' && setAnnouncement({ text: it.text, until: Date.now() + ANNOUNCEMENT_MS }),
      ),
    [connection],
  );
  useEffect(() => {
    const ctx = canvas.current?.getContext('2d', { alpha: false }) as Context2D;
    const director = new Director();
    const onFrame = (now: number): void => {
      request = requestAnimationFrame(onFrame);
      if (connection.status !== 'playing') return;
      connection.session.advance(now);
      const frame = connection.session.frame(false);
      const { clientWidth: width, clientHeight: height } = ctx.canvas;
      fitCanvas(ctx.canvas, width, height);
      director.aim(frame, view === 'close', width, height, now);
      drawFrame(ctx, director, view === 'close' ? frame : forWholeMap(frame, director.scale), now);
      setRefreshedAt(Math.floor(now / REFRESH_MS));
    };
    let request = requestAnimationFrame(onFrame);
    return () => cancelAnimationFrame(request);
  }, [connection, view]);
  const { roster, roomCode, ownership } = connection;
  const { match, result, mission } = roster;
  const wayIn = {
    code: (
      <b>
        <bdi>{roomCode}</bdi>
      </b>
    ),
    address: <bdi dir="ltr">{SERVER_URL.replace(/^\w+:\/\/|\/$/g, '')}</bdi>,
  };
  return (
    <main class="big-screen">
      <div class="stage">
        <canvas ref={canvas} aria-label={t('Arena')} />
        <div class="over">
          {Date.now() < announcement.until && (
            <p role="alert">{t('From the host: {text}', { text: announcement.text })}</p>
          )}
          <MatchBanner match={match} team={NO_TEAM} />
          {result && (match.phase === 'over' || (roster.lobby?.voteSeconds ?? 0) > 0) && (
            <div class="card">
              <Results result={result} ownId={WATCHER_ID} />
            </div>
          )}
        </div>
      </div>
      <aside>
        <h1>{mission?.name ?? modeCalled(match.mode).name}</h1>
        {mission ? (
          <div class="scores">
            {match.phase === 'playing' && <MissionClock match={match} progress={mission} />}
            <ObjectiveList progress={mission} second={Math.floor(connection.session.world.tick / TICK_RATE)} />
            {mission.bag.length > 0 && <p>{bagLine(mission.bag)}</p>}
          </div>
        ) : (
          <Scores roster={roster} match={match} />
        )}
        <section class="way-in" aria-label={t('Invitation')}>
          <QrCode text={linkTo(roomCode)} />
          <p>
            {ownership?.isLocked
              ? rich('Locked {code} at {address}', wayIn)
              : rich('Join with the code {code} at {address}', wayIn)}
          </p>
        </section>
        <Chips legend={tContext('what the camera shows', 'View')} names={VIEWS} value={view} onChange={setView} />
      </aside>
    </main>
  );
}

function Scores({ roster, match }: Pick<Frame, 'roster' | 'match'>): JSX.Element {
  const { members, lobby, evening } = roster;
  return (
    <div class="scores">
      {match.isScored &&
        (match.wave > 0 ? <WaveBoard match={match} hasPeople /> : <MatchBoard match={match} team={NO_TEAM} />)}
      {match.isScored && <Scoreboard match={match} rows={rankScores(roster)} ownId={WATCHER_ID} />}
      {!match.isScored && (
        <ul aria-label={t('Players')}>
          {(lobby ? members : roster.leaderboard).map((row) => (
            <li key={row.id}>
              <TeamLabel sides={match.sides} team={row.team} /> <bdi>{row.name}</bdi>{' '}
              {lobby?.ready.includes(row.id) && '✓'}
              {'xp' in row && <b>{formatNumber(Number(row.xp))}</b>}
            </li>
          ))}
        </ul>
      )}
      {match.phase === 'lobby' && evening.length > 0 && <EveningStandings rows={evening} ownName="" />}
    </div>
  );
}
