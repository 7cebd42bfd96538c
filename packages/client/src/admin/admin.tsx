import './admin.css';
import { MAX_ANNOUNCEMENT_LENGTH, type RoomReport } from '@guncircle/shared';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { REASON_WORDS } from '../chat/words.ts';
import { modeCalled } from '../rooms/modes.ts';
import { counted } from '../rooms/words.ts';
import { Problem } from '../ui/problem.tsx';
import { useTask } from '../ui/use-task.ts';
import { act, type Overview, overview, refresh, setToken, signIn, token, trouble } from './admin-model.ts';
import { Chart } from './chart.tsx';
import { SharedMaps } from './shared-maps.tsx';
import { Ask, Verdicts } from './verdicts.tsx';

const POLL_MS = 2000;

const inMs = (ms: number): string => `${ms.toFixed(2)} ms`;
const inKilobytes = (bytes: number): string => `${(bytes / 1000).toFixed(1)} KB/s`;
const when = (time: number): string => new Date(time).toLocaleString('en', { dateStyle: 'short', timeStyle: 'short' });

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
      <h1>For the host</h1>
      <p>Enter the server’s GUNCIRCLE_ADMIN_TOKEN. This tab keeps it until it is closed.</p>
      <input
        type="password"
        aria-label="Admin token"
        autocomplete="off"
        required
        value={typed}
        onInput={({ currentTarget }) => setTyped(currentTarget.value)}
      />
      <Problem text={task.error} />
      <button type="submit" class="primary">
        Sign in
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
          {people === 1 ? '1 person' : `${people} people`} in {counted(rooms.length, 'room')}
        </h1>
        <button type="button" onClick={() => setToken(null)}>
          Sign out
        </button>
      </header>
      <Problem text={trouble.value} />
      <section aria-label="Server">
        <div class="charts">
          <Chart label="All rooms’ ticks" values={total(rooms.map(({ tickMs }) => tickMs))} format={inMs} />
          <Chart label="Traffic out" values={total(rooms.map(({ bytes }) => bytes))} format={inKilobytes} />
        </div>
        <Announcer />
      </section>
      <Reports reports={reports} />
      {rooms
        .toSorted((a, b) => a.id.localeCompare(b.id))
        .map((room) => (
          <Room key={room.id} room={room} />
        ))}
      <Sanctions title="Bans" route="bans" undo="Unban" rows={bans} />
      <Sanctions title="Mutes" route="mutes" undo="Unmute" rows={mutes} />
      <SharedMaps when={when} />
      <section aria-label="Log">
        <h2>Log</h2>
        {log.length === 0 && <p>Nothing has been done yet.</p>}
        <ol>
          {log.slice(0, 50).map(({ id, createdAt, action, target, reason }) => (
            <li key={id}>
              <span>
                <small>{when(createdAt)}</small> {action} <code>{target}</code> <bdi>{reason}</bdi>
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
        aria-label="Announcement"
        placeholder="A message to every room"
        required
        maxLength={MAX_ANNOUNCEMENT_LENGTH}
        value={text}
        onInput={({ currentTarget }) => setText(currentTarget.value)}
      />
      <button type="submit">Announce</button>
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
    <section aria-label={`Room ${id}`}>
      <header>
        <h2>
          {id}{' '}
          <small>
            {modeCalled(game).name || game} · {isPrivate ? 'private' : 'public'} · on {process}
          </small>
        </h2>
        <Ask label="Close" subject={`room ${id}`} onConfirm={() => act('DELETE', `rooms/${id}`)}>
          <p>Everyone in it is sent away, and its link stops working.</p>
        </Ask>
      </header>
      <div class="charts">
        <Chart label="Tick" values={tickMs} format={inMs} />
        <Chart label="Traffic" values={bytes} format={inKilobytes} />
      </div>
      <ul>
        {guests.map((guest) => (
          <li key={`${guest.profileId} ${guest.address} ${guest.name}`}>
            <span>
              <bdi>{guest.name}</bdi>{' '}
              <small>
                {guest.profileId ?? 'no profile'} · {guest.address}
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
    <section aria-label="Reports">
      <h2>Reports</h2>
      {reports.length === 0 && <p>Nobody has been reported.</p>}
      <ol>
        {reports.slice(0, 50).map(({ id, createdAt, room, reason, reporter, target, chat }) => (
          <li key={id}>
            <span>
              <bdi>{target.name}</bdi>: {REASON_WORDS[reason]}{' '}
              <small>
                from <bdi>{reporter.name}</bdi> in {room}, {when(createdAt)}
              </small>
            </span>
            <Verdicts guest={target} />
            <Ask
              label="Dismiss"
              subject={`the report on ${target.name}`}
              onConfirm={() => act('DELETE', `reports/${id}`)}
            >
              <p>It is deleted, with its chat.</p>
            </Ask>
            {chat.length > 0 && (
              <blockquote>
                {chat.map(({ name, text, to }, index) => (
                  <p key={index} class={name === target.name ? 'accused' : undefined}>
                    <bdi>{name}</bdi>
                    {to === 'team' && ' [team]'}: <bdi>{text}</bdi>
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
  rows: Overview['bans'];
}

function Sanctions({ title, route, undo, rows }: SanctionsProps): JSX.Element {
  const task = useTask();
  return (
    <section aria-label={title}>
      <h2>{title}</h2>
      <Problem text={task.error} />
      {rows.length === 0 && <p>None.</p>}
      <ul>
        {rows.map(({ target, reason, createdAt }) => (
          <li key={target}>
            <span>
              <code>{target}</code> <bdi>{reason}</bdi> <small>{when(createdAt)}</small>
            </span>
            <button
              type="button"
              aria-label={`${undo} ${target}`}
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
