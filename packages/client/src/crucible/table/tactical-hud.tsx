import './tactical-hud.css';
import {
  type CrucibleContent,
  inCurrency,
  type MatchView,
  type Means,
  magnitude,
  type Play,
  project,
  type TableView,
} from '@guncircle/shared';
import { formatFixed, t, tContext } from '@guncircle/shared/words';
import type { JSX } from 'preact';
import { DEFENSE, IMPACT, inPercent } from '../terms.ts';
import { AXES, signed } from '../vector-words.ts';
import { Forecast } from './forecast.tsx';
import { Stack } from './stack.tsx';
import { tint } from './tint.ts';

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
    <section class="table-panel tactical-hud" aria-label={t('Tactical HUD')} style={tint(means.faction)}>
      <h2>{t('Tactical HUD')}</h2>{' '}
      <Forecast view={view} content={content} match={match} means={means} play={play} projection={projection} />
      <div class="tactical-stack">
        {play ? (
          <Stack content={content} play={play} />
        ) : (
          <p class="tactical-slot">{t('Pick a Meme from your hand')}</p>
        )}
      </div>
      <ul class="tactical-gauges" aria-label={t('Projected push')}>
        {AXES.map((ends, axis) => (
          <Gauge key={ends[0]} ends={ends} value={push[axis] ?? 0} />
        ))}
      </ul>
      <dl aria-live="polite" aria-atomic="true">
        <div title={IMPACT.meaning}>
          <dt>{IMPACT.name}</dt>
          <dd>{formatFixed(magnitude(push), 1)}</dd>
        </div>
        <div title={DEFENSE.meaning}>
          <dt>{DEFENSE.name}</dt>
          <dd>{inPercent(defense)}</dd>
        </div>
        <div title={t('What your Items cost. What you do not spend, you keep.')}>
          <dt>{tContext('of a card', 'Cost')}</dt>
          <dd>{t('{cost} of {money}', { cost, money: inCurrency(means.faction, means.currency) })}</dd>
        </div>
      </dl>{' '}
      <div class="tactical-actions">
        {!match.tells && means.canRaise && (
          <button
            type="button"
            aria-pressed={raise}
            aria-disabled={locked}
            title={t('Once a match: this round counts for more, for everyone.')}
            onClick={onRaise}
          >
            {tContext('raise the stakes', 'Raise')}
          </button>
        )}
        <button type="button" class="primary" aria-disabled={locked || !play} onClick={onPlay}>
          {played ? t('Waiting for the others…') : match.tells ? t('Lock in') : t('Play face down')}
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
