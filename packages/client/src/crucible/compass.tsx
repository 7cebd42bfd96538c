import { FACTIONS } from '@guncircle/shared';
import type { JSX } from 'preact';
import { FACTION_COLOURS } from './emblem.tsx';

/** How far a small compass reaches from its centre. */
export const REACH = 8;

export const withinReach = (value: number): number => Math.max(-REACH, Math.min(REACH, value));

/** The four quarters, for an SVG whose origin is the compass's centre. Authoritarian is up, so y is drawn negated. */
export function Quadrants(): JSX.Element {
  const side = REACH + 1;
  return (
    <g fill-opacity="0.35" stroke="#0d0d1a" stroke-width="0.3">
      {FACTIONS.map((faction, index) => (
        <rect
          key={faction}
          x={index % 2 ? 0 : -side}
          y={index < 2 ? -side : 0}
          width={side}
          height={side}
          fill={FACTION_COLOURS[faction]}
        />
      ))}
    </g>
  );
}
