import './admin.css';
import { type AdminAction, CRUCIBLE_ROOM, MAX_ANNOUNCEMENT_LENGTH, type RoomReport } from '@guncircle/shared';
import { formatDate, formatFixed, t, tContext } from '@guncircle/shared/words';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { REASON_WORDS } from '../chat/words.ts';
import { rich } from '../language/rich.ts';
import { modeCalled } from '../rooms/modes.ts';
import { Problem } from '../ui/problem.tsx';
import { useTask } from '../ui/use-task.ts';
import { act, type Overview, overview, refresh, setToken, signIn, token, trouble } from './admin-model.ts';
import { Chart } from './chart.tsx';
import { SharedMaps } from './shared-maps.tsx';
import { Ask, Verdicts } from './verdicts.tsx';

const POLL_MS = 2000;

const inMs = (ms: number): string => t('{ms} ms', { ms: formatFixed(ms, 2) });
const inKilobytes = (bytes: number): string => t('{kilobytes} KB/s', { kilobytes: formatFixed(bytes / 1000, 1) });
const when = (time: number): string => formatDate(time, { dateStyle: 'short', timeStyle: 'short' });

const DEEDS: Record<AdminAction['action'], string> = {
  kicked: tContext('host’s log', 'kicked'),
  banned: tContext('host’s log', 'banned'),
  unbanned: tContext('host’s log', 'unbanned'),
  muted: tContext('host’s log', 'muted'),
  unmuted: tContext('host’s log', 'unmuted'),
  closed: tContext('host’s log', 'closed'),
  announced: tContext('host’s log', 'announced'),
  dismissed: tContext('host’s log', 'dismissed'),
  'removed map': tContext('host’s log', 'removed map'),
};

/** The host's page. It shows nothing without the admin token. */
export function Admin(): JSX.Element {
  return <main class="admin">{token.value ? <Dashboard /> : <SignIn />}</main>;
}

function SignIn(): JSX.Element {
  const [typed, setTyped] = useState('');
  const task = useTask();
  const submit = (event: Event): void => {
    event.preventDefault();
    void task.run(() => signIn(typed.trim()));
  };
  return (
    <form class="card" onSubmit={submit}>
      <h1>{t('For the host')}</h1>
      <p>{t('Enter the server’s GUNCIRCLE_ADMIN_TOKEN. This tab keeps it until it is closed.')}</p>
      <input
        type="password"
        dir="ltr"
        aria-label={t('Admin token')}
        autocomplete="off"
        required
        value={typed}
        onInput={({ currentTarget }) => setTyped(currentTarget.value)}
      />
      <Problem text={task.error} />
      <button type="submit" class="primary">
        {t('Sign in')}
      </button>
    </form>
  );
}

/** Adds up series that all end now. */
function total(series: number[][]): number[] {
  const length = Math.max(0, ...series.map((values) => values.length));
  return Array.from({ length }, (_, index) =>
    series.reduce((sum, values) => sum + (values.at(index - length) ?? 0), 0),
  );
}

function Dashboard(): JSX.Element {
  useEffect(() => {
    void refresh();
    const timer = setInterval(() => document.hidden || refresh(), POLL_MS);
    return () => clearInterval(timer);
  }, []);
  const { rooms, reports, bans, mutes, log } = overview.value;
  const people = rooms.reduce((sum, { guests }) => sum + guests.length, 0);
  return (
    <>
      <header>
        <h1>
          {t('{people, plural, one {# person} other {# people}} in {rooms, plural, one {# room} other {# rooms}}', {
            people,
            rooms: rooms.length,
          })}
        </h1>
        <button type="button" onClick={() => setToken(null)}>
          {t('Sign out')}
        </button>
      </header>
      <Problem text={trouble.value} />
      <section aria-label={t('Server')}>
        <div class="charts">
          <Chart label={t('All rooms’ ticks')} values={total(rooms.map(({ tickMs }) => tickMs))} format={inMs} />
          <Chart label={t('Traffic out')} values={total(rooms.map(({ bytes }) => bytes))} format={inKilobytes} />
        </div>
        <Announcer />
      </section>
      <Reports reports={reports} />
      {rooms
        .toSorted((a, b) => a.id.localeCompare(b.id))
        .map((room) => (
          <Room key={room.id} room={room} />
        ))}
      <Sanctions
        title={t('Bans')}
        route="bans"
        undo={t('Unban')}
        undoFor={(name) => t('Unban {name}', { name })}
        rows={bans}
      />
      <Sanctions
        title={t('Mutes')}
        route="mutes"
        undo={t('Unmute')}
        undoFor={(name) => t('Unmute {name}', { name })}
        rows={mutes}
      />
      <SharedMaps when={when} />
      <section aria-label={tContext('noun', 'Log')}>
        <h2>{tContext('noun', 'Log')}</h2>
        {log.length === 0 && <p>{t('Nothing has been done yet.')}</p>}
        <ol>
          {log.slice(0, 50).map(({ id, createdAt, action, target, reason }) => (
            <li key={id}>
              <span>
                <small>{when(createdAt)}</small> {DEEDS[action]} <code dir="ltr">{target}</code> <bdi>{reason}</bdi>
              </span>
            </li>
          ))}
        </ol>
      </section>
    </>
  );
}

function Announcer(): JSX.Element {
  const [text, setText] = useState('');
  const task = useTask();
  const submit = (event: Event): void => {
    event.preventDefault();
    void task.run(() => act('POST', 'announcements', { text }).then(() => setText('')));
  };
  return (
    <form class="announcer" onSubmit={submit}>
      <input
        aria-label={t('Announcement')}
        dir="auto"
        placeholder={t('A message to every room')}
        required
        maxLength={MAX_ANNOUNCEMENT_LENGTH}
        value={text}
        onInput={({ currentTarget }) => setText(currentTarget.value)}
      />
      <button type="submit">{t('Announce')}</button>
      <Problem text={task.error} />
    </form>
  );
}

function Room({
  room: { id, game, private: isPrivate, process, guests, tickMs, bytes },
}: {
  room: RoomReport;
}): JSX.Element {
  return (
    <section aria-label={t('Room {id}', { id })}>
      <header>
        <h2>
          {id}{' '}
          <small>
            {game === CRUCIBLE_ROOM ? t('The Crucible') : modeCalled(game).name || game} ·{' '}
            {isPrivate ? tContext('a room', 'private') : tContext('a room', 'public')} ·{' '}
            {t('on {process}', { process })}
          </small>
        </h2>
        <Ask
          label={tContext('a room', 'Close')}
          name={t('Close room {id}', { id })}
          question={t('Close room {id}?', { id })}
          onConfirm={() => act('DELETE', `rooms/${id}`)}
        >
          <p>{t('Everyone in it is sent away, and its link stops working.')}</p>
        </Ask>
      </header>
      <div class="charts">
        <Chart label={tContext('step of the simulation', 'Tick')} values={tickMs} format={inMs} />
        <Chart label={t('Traffic')} values={bytes} format={inKilobytes} />
      </div>
      <ul>
        {guests.map((guest) => (
          <li key={`${guest.profileId} ${guest.address} ${guest.name}`}>
            <span>
              <bdi>{guest.name}</bdi>{' '}
              <small>
                <bdi>{guest.profileId ?? t('no profile')}</bdi> · <bdi dir="ltr">{guest.address}</bdi>
              </small>
            </span>
            <Verdicts guest={guest} />
          </li>
        ))}
      </ul>
    </section>
  );
}

function Reports({ reports }: Pick<Overview, 'reports'>): JSX.Element {
  return (
    <section aria-label={t('Reports')}>
      <h2>{t('Reports')}</h2>
      {reports.length === 0 && <p>{t('Nobody has been reported.')}</p>}
      <ol>
        {reports.slice(0, 50).map(({ id, createdAt, room, reason, reporter, target, chat }) => (
          <li key={id}>
            <span>
              <bdi>{target.name}</bdi>: {REASON_WORDS[reason]}{' '}
              <small>
                {rich('from {name} in {room}, {time}', {
                  name: <bdi>{reporter.name}</bdi>,
                  room,
                  time: when(createdAt),
                })}
              </small>
            </span>
            <Verdicts guest={target} />
            <Ask
              label={tContext('a report', 'Dismiss')}
              name={t('Dismiss the report on {name}', { name: target.name })}
              question={t('Dismiss the report on {name}?', { name: target.name })}
              onConfirm={() => act('DELETE', `reports/${id}`)}
            >
              <p>{t('It is deleted, with its chat.')}</p>
            </Ask>
            {chat.length > 0 && (
              <blockquote>
                {chat.map(({ name, text, to }, index) => (
                  <p key={index} class={name === target.name ? 'accused' : undefined}>
                    <bdi>{name}</bdi>
                    {to === 'team' && ` ${t('[team]')}`}: <bdi>{text}</bdi>
                  </p>
                ))}
              </blockquote>
            )}
          </li>
        ))}
      </ol>
    </section>
  );
}

interface SanctionsProps {
  title: string;
  route: string;
  undo: string;
  undoFor(target: string): string;
  rows: Overview['bans'];
}

function Sanctions({ title, route, undo, undoFor, rows }: SanctionsProps): JSX.Element {
  const task = useTask();
  return (
    <section aria-label={title}>
      <h2>{title}</h2>
      <Problem text={task.error} />
      {rows.length === 0 && <p>{t('None.')}</p>}
      <ul>
        {rows.map(({ target, reason, createdAt }) => (
          <li key={target}>
            <span>
              <code dir="ltr">{target}</code> <bdi>{reason}</bdi> <small>{when(createdAt)}</small>
            </span>
            <button
              type="button"
              aria-label={undoFor(target)}
              onClick={() => task.run(() => act('DELETE', route, { target }))}
            >
              {undo}
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
