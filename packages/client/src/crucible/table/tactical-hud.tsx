import './tactical-hud.css';
import {
  type CrucibleContent,
  FACTION_NAMES,
  type MatchView,
  type Means,
  magnitude,
  type Play,
  project,
  type TableView,
} from '@guncircle/shared';
import type { JSX } from 'preact';
import { DEFENSE, IMPACT } from '../terms.ts';
import { Forecast } from './forecast.tsx';
import { Stack } from './stack.tsx';
import { tint } from './tint.ts';
import { AXES, signed } from './words.ts';

/** The push that fills half a gauge. */
const GAUGE_REACH = 10;

interface TacticalHudProps {
  view: TableView;
  content: CrucibleContent;
  match: MatchView;
  means: Means;
  play: Play | null;
  raise: boolean;
  played: boolean;
  locked: boolean;
  onRaise(): void;
  onPlay(): void;
}

export function TacticalHud(props: TacticalHudProps): JSX.Element {
  const { view, content, match, means, play, raise, played, locked, onRaise, onPlay } = props;
  const projection = play && project(content, means, play);
  const { push, defense, cost } = projection ?? { ...means.lasting, cost: 0 };
  return (
    <section class="table-panel tactical-hud" aria-label="Tactical HUD" style={tint(means.faction)}>
      <h2>Tactical HUD</h2>{' '}
      <Forecast view={view} content={content} match={match} means={means} play={play} projection={projection} />
      <div class="tactical-stack">
        {play ? <Stack content={content} play={play} /> : <p class="tactical-slot">Pick a Meme from your hand</p>}
      </div>
      <ul class="tactical-gauges" aria-label="Projected push">
        {AXES.map((ends, axis) => (
          <Gauge key={ends[0]} ends={ends} value={push[axis] ?? 0} />
        ))}
      </ul>
      <dl aria-live="polite" aria-atomic="true">
        <div title={IMPACT.meaning}>
          <dt>{IMPACT.name}</dt>
          <dd>{magnitude(push).toFixed(1)}</dd>
        </div>
        <div title={DEFENSE.meaning}>
          <dt>{DEFENSE.name}</dt>
          <dd>{defense}%</dd>
        </div>
        <div title="What your Items cost. What you do not spend, you keep.">
          <dt>Cost</dt>
          <dd>
            {cost} of {means.currency} {FACTION_NAMES[means.faction].currency}
          </dd>
        </div>
      </dl>{' '}
      <div class="tactical-actions">
        {!match.tells && means.canRaise && (
          <button
            type="button"
            aria-pressed={raise}
            aria-disabled={locked}
            title="Once a match: this round counts for more, for everyone."
            onClick={onRaise}
          >
            Raise
          </button>
        )}
        <button type="button" class="primary" aria-disabled={locked || !play} onClick={onPlay}>
          {played ? 'Waiting for the others…' : match.tells ? 'Lock in' : 'Play face down'}
        </button>
      </div>
    </section>
  );
}

function Gauge({ ends: [low, high], value }: { ends: readonly [string, string]; value: number }): JSX.Element {
  return (
    <li style={{ '--fill': Math.max(-1, Math.min(1, value / GAUGE_REACH)) }}>
      <span data-towards={value < 0}>{low}</span>
      <b>{signed(value)}</b>
      <span data-towards={value > 0}>{high}</span>
    </li>
  );
}
