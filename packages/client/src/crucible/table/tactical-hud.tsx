import './tactical-hud.css';
import {
  type CrucibleContent,
  FACTION_NAMES,
  type Means,
  magnitude,
  ORIGIN,
  type Play,
  type Projection,
  project,
} from '@guncircle/shared';
import type { JSX } from 'preact';
import { DEFENSE, IMPACT } from '../terms.ts';
import { Stack } from './stack.tsx';
import { tint } from './tint.ts';
import { AXES, signed } from './words.ts';

/** The push that fills half a gauge. */
const GAUGE_REACH = 10;
const NOTHING: Projection = { push: ORIGIN, defense: 0, cost: 0 };

interface TacticalHudProps {
  content: CrucibleContent;
  means: Means;
  play: Play | null;
  played: boolean;
  locked: boolean;
  onPlay(): void;
}

export function TacticalHud({ content, means, play, played, locked, onPlay }: TacticalHudProps): JSX.Element {
  const { push, defense, cost } = play ? project(content, play) : NOTHING;
  return (
    <section class="table-panel tactical-hud" aria-label="Tactical HUD" style={tint(means.faction)}>
      <h2>Tactical HUD</h2>
      <p class="table-hint">
        Guess which way the headline leans, and push <b>the other way</b>. Nearest the centre wins.
      </p>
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
      </dl>
      <button type="button" class="primary" aria-disabled={locked || !play} onClick={onPlay}>
        {played ? 'Played. Waiting for the others…' : 'Play face down'}
      </button>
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
