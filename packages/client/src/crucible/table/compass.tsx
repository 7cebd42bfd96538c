import './compass.css';
import {
  type CrucibleContent,
  FACTION_NAMES,
  FACTIONS,
  type Faction,
  type MatchView,
  type TableView,
} from '@guncircle/shared';
import { t, tContext } from '@guncircle/shared/words';
import type { JSX } from 'preact';
import { AXES } from '../vector-words.ts';
import { type Facing, Seat } from './seat.tsx';
import { tint } from './tint.ts';
import { useArrival } from './use-arrival.ts';
import { headlineOf } from './words.ts';

const RAY_ENDS: Record<Faction, { x2: string; y2: string }> = {
  AUTH_LEFT: { x2: '14%', y2: '16%' },
  AUTH_RIGHT: { x2: '86%', y2: '16%' },
  LIB_LEFT: { x2: '14%', y2: '84%' },
  LIB_RIGHT: { x2: '86%', y2: '84%' },
};

const ENDS = { left: AXES[0][0], right: AXES[0][1], bottom: AXES[1][0], top: AXES[1][1] };

interface CompassProps {
  view: TableView;
  content: CrucibleContent;
  match: MatchView;
  /** For a player, while Items are chosen. */
  facing?: Facing | undefined;
}

export function Compass({ view, content, match, facing }: CompassProps): JSX.Element {
  return (
    <div class="table-compass">
      <svg class="compass-rays" aria-hidden="true">
        {FACTIONS.map((faction) => (
          <g key={faction} style={tint(faction)}>
            {['halo', 'core', 'pulse'].map((layer) => (
              <line key={layer} class={`ray-${layer}`} x1="50%" y1="50%" {...RAY_ENDS[faction]} />
            ))}
          </g>
        ))}
      </svg>
      <NewsStub headline={headlineOf(match.round.halves)} />
      <ul class="compass-seats" aria-label={t('Seats')}>
        {FACTIONS.map((faction) => (
          <li key={faction} style={tint(faction)} aria-label={FACTION_NAMES[faction].name}>
            {' '}
            <Seat view={view} content={content} match={match} faction={faction} facing={facing} />
          </li>
        ))}
      </ul>
      {Object.entries(ENDS).map(([end, name]) => (
        <span key={end} class="compass-end" data-end={end} aria-hidden="true">
          {name}
        </span>
      ))}
    </div>
  );
}

function NewsStub({ headline }: { headline: string }): JSX.Element {
  return (
    <section class="news-stub" aria-label={t('Active News Stub')}>
      <p class="news-stub-label">{t('Active News Stub')}</p>
      <h2 ref={useArrival()} tabIndex={-1}>
        {headline}
      </h2>
      <p class="news-stub-watermark">
        <b>{tContext('secret', 'Classified')}</b> {t('Its lean is hidden')}
      </p>
    </section>
  );
}
