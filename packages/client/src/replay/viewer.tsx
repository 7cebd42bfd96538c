import { teamName } from '@guncircle/shared';
import { REPLAY_EXTENSION } from '@guncircle/shared/replay';
import type { ArenaReplay } from '@guncircle/shared/replay-file';
import { formatDate, t } from '@guncircle/shared/words';
import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { useErrorBoundary, useMemo, useState } from 'preact/hooks';
import { Results, Scoreboard } from '../match/results.tsx';
import { rankScores } from '../match/scores.ts';
import { clockTime } from '../match/words.ts';
import { lendMode } from '../rooms/modes.ts';
import { LinkField } from '../ui/link-field.tsx';
import { saveBlob } from '../ui/save-file.ts';
import { lendSprites } from './borrowed-sprites.ts';
import { ClipPanel } from './clip-panel.tsx';
import { highlightWords } from './highlight-words.ts';
import { ReplayPlayer } from './replay-player.ts';
import { ScoreChart } from './score-chart.tsx';
import { Stage } from './stage.tsx';
import { Transport } from './transport.tsx';

const LOG_LINES = 30;

interface ViewerProps {
  replay: ArenaReplay;
  file: Blob;
  link: string | undefined;
}

/** A link names a moment as `t`, in seconds, and a player as `p`. */
function openAsLinked({ tape }: ArenaReplay): ReplayPlayer {
  const player = new ReplayPlayer(tape);
  const query = new URLSearchParams(location.search);
  lendSprites(tape.header);
  lendMode(tape.header.mode);
  player.watch(player.tickAt(Number(query.get('t')) || 0), Number(query.get('p')));
  return player;
}

export function Viewer(props: ViewerProps): JSX.Element {
  const [error] = useErrorBoundary();
  const [isDamaged, setDamaged] = useState(false);
  if (!error && !isDamaged) return <Watching {...props} onFault={() => setDamaged(true)} />;
  return (
    <main class="menu">
      <section class="card" role="alert">
        {t('This replay is damaged.')}
      </section>
    </main>
  );
}

function Watching({ replay, file, link, onFault }: ViewerProps & { onFault(): void }): JSX.Element {
  const player = useMemo(() => openAsLinked(replay), [replay]);
  const { mode, map, recordedAt } = replay.tape.header;
  return (
    <main class="replay">
      <Stage player={player} onFault={onFault} />
      <Transport player={player} />
      <aside>
        <header>
          <h1>{[mode.name, map.name !== mode.name && map.name].filter(Boolean).join(' · ')}</h1>
          {recordedAt > 0 && <p>{formatDate(recordedAt, { dateStyle: 'medium', timeStyle: 'short' })}</p>}
          {replay.isCutShort && <p role="status">{t('This replay is cut short. It plays as far as it goes.')}</p>}
        </header>
        <Log player={player} />
        <Highlights player={player} />
        <ScoreChart player={player} />
        <Standings player={player} replay={replay} />
        <ClipPanel player={player} />
        {link && <MomentLink player={player} link={link} />}
        <button type="button" onClick={() => saveBlob(`guncircle${REPLAY_EXTENSION}`, file)}>
          {t('Save the file')}
        </button>
      </aside>
    </main>
  );
}

function Highlights({ player }: { player: ReplayPlayer }): JSX.Element | null {
  const { timeline, members, rules, firstTick } = player.tape;
  const highlights = useMemo(() => timeline.highlights(), [timeline]);
  if (highlights.length === 0) return null;
  return (
    <section aria-label={t('Highlights')}>
      <h2>{t('Highlights')}</h2>
      <ol class="replay-highlights">
        {highlights.map((it, index) => (
          <li key={index}>
            <button type="button" onClick={() => player.watch(it.tick, it.player)}>
              <time>{clockTime(player.secondsAt(Math.max(firstTick, it.tick)))}</time>{' '}
              {highlightWords(rules, { ...it, name: members.get(it.player)?.name ?? teamName('teams', it.side) })}
            </button>
          </li>
        ))}
      </ol>
    </section>
  );
}

function Standings({ player, replay: { result } }: { player: ReplayPlayer; replay: ArenaReplay }): JSX.Element | null {
  const { tick, match, roster } = player.frame.value;
  if (result && tick >= player.tape.lastTick) return <Results result={result} ownId={player.followedId} />;
  return match.isScored ? <Scoreboard match={match} rows={rankScores(roster)} ownId={player.followedId} /> : null;
}

/** What the followed bot has printed so far. */
function Log({ player }: { player: ReplayPlayer }): JSX.Element | null {
  const { followedId, tape } = player;
  const own = useMemo(() => tape.timeline.logs.filter((line) => line.player === followedId), [tape, followedId]);
  if (own.length === 0) return null;
  const { tick } = player.frame.value;
  const lines = own.filter((line) => line.tick <= tick).slice(-LOG_LINES);
  return (
    <section aria-label={t('Bot’s log')}>
      <h2>{t('Bot’s log')}</h2>
      <div class="replay-log">
        <pre dir="ltr">{lines.map((line) => `${clockTime(player.secondsAt(line.tick))} ${line.text}`).join('\n')}</pre>
      </div>
    </section>
  );
}

function MomentLink({ player, link }: { player: ReplayPlayer; link: string }): JSX.Element {
  const query = useComputed(
    () =>
      `?t=${Math.floor(player.secondsAt(player.frame.value.tick))}${player.followedId ? `&p=${player.followedId}` : ''}`,
  ).value;
  return (
    <LinkField label={t('Link to this moment')} link={link + query} advice={t('Anyone with the link can watch.')} />
  );
}
