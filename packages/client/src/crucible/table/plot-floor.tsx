import { FACTIONS, type Faction } from '@guncircle/shared';
import type { JSX } from 'preact';
import { colourBlind } from '../../settings/preferences.ts';
import { FactionShape } from '../faction-shape.tsx';
import { FLOOR, FLOOR_TRANSFORM, flatten, HEIGHT } from './isometric.ts';
import { tint } from './tint.ts';

const CORNERS: Record<Faction, { x: number; y: number }> = {
  AUTH_LEFT: { x: -FLOOR, y: 0 },
  AUTH_RIGHT: { x: 0, y: 0 },
  LIB_LEFT: { x: -FLOOR, y: -FLOOR },
  LIB_RIGHT: { x: 0, y: -FLOOR },
};

/** The compass as a floor, its three axes, and a beam that has gone `sweep` of its way round. */
export function PlotFloor({ sweep }: { sweep: number }): JSX.Element {
  return (
    <g>
      <g transform={FLOOR_TRANSFORM}>
        {FACTIONS.map((faction) => (
          <rect
            key={faction}
            class="plot-quadrant"
            style={tint(faction)}
            {...CORNERS[faction]}
            width={FLOOR}
            height={FLOOR}
          />
        ))}
        {[1, 2, 3].map((ring) => (
          <circle key={ring} class="plot-ring" r={(FLOOR * ring) / 3} />
        ))}
        <path class="plot-axis" d={`M${-FLOOR} 0H${FLOOR}M0 ${-FLOOR}V${FLOOR}`} />
        {sweep < 1 && (
          <g class="plot-beam" transform={`rotate(${-720 * sweep})`} opacity={Math.min(1, 8 * (1 - sweep))}>
            {[0.2, 0.45, 0.75].map((angle) => (
              <path
                key={angle}
                d={`M0 0H${FLOOR}A${FLOOR} ${FLOOR} 0 0 1 ${FLOOR * Math.cos(angle)} ${FLOOR * Math.sin(angle)}Z`}
              />
            ))}
            <line x2={FLOOR} />
          </g>
        )}
      </g>
      {colourBlind.value && FACTIONS.map((faction) => <Owner key={faction} faction={faction} />)}
      <path class="plot-axis" d={`M0 ${-HEIGHT}V${HEIGHT}`} />
    </g>
  );
}

/** A faction's shape, upright in the far corner of its quarter. */
function Owner({ faction }: { faction: Faction }): JSX.Element {
  const outwards = (corner: number): number => (corner < 0 ? -0.8 : 0.8) * FLOOR;
  const { x, y } = CORNERS[faction];
  return (
    <g class="plot-owner" style={tint(faction)}>
      <FactionShape faction={faction} {...flatten([outwards(x), outwards(y), 0])} radius={9} />
    </g>
  );
}
