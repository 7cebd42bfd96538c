import './compass.css';
import {
  type CrucibleContent,
  FACTION_NAMES,
  FACTIONS,
  type Faction,
  type MatchView,
  type TableView,
} from '@guncircle/shared';
import type { JSX } from 'preact';
import { type Facing, Seat } from './seat.tsx';
import { tint } from './tint.ts';
import { useArrival } from './use-arrival.ts';
import { AXES } from './words.ts';

const RAY_ENDS: Record<Faction, { x2: string; y2: string }> = {
  AUTH_LEFT: { x2: '14%', y2: '16%' },
  AUTH_RIGHT: { x2: '86%', y2: '16%' },
  LIB_LEFT: { x2: '14%', y2: '84%' },
  LIB_RIGHT: { x2: '86%', y2: '84%' },
};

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
      <NewsStub headline={match.round.headline} />
      <ul class="compass-seats" aria-label="Seats">
        {FACTIONS.map((faction) => (
          <li key={faction} style={tint(faction)} aria-label={FACTION_NAMES[faction].name}>
            {' '}
            <Seat view={view} content={content} match={match} faction={faction} facing={facing} />
          </li>
        ))}
      </ul>
      {[...AXES[0], ...AXES[1]].map((end) => (
        <span key={end} class="compass-end" data-end={end} aria-hidden="true">
          {end}
        </span>
      ))}
    </div>
  );
}

function NewsStub({ headline }: { headline: string }): JSX.Element {
  return (
    <section class="news-stub" aria-label="Active News Stub">
      <p class="news-stub-label">Active News Stub</p>
      <h2 ref={useArrival()} tabIndex={-1}>
        {headline}
      </h2>
      <p class="news-stub-watermark">
        <b>Classified</b> Its lean is hidden
      </p>
    </section>
  );
}
