import type { Faction } from '@guncircle/shared';
import type { JSX } from 'preact';
import { colourBlind } from '../settings/preferences.ts';

/** A square, a triangle, a disc and a diamond, 64 units across. The emblems' frames look alike when small. */
export const FACTION_SHAPES: Record<Faction, string> = {
  AUTH_LEFT: 'M7 7h50v50H7z',
  AUTH_RIGHT: 'M32 1l32 58H0z',
  LIB_LEFT: 'M4 32a28 28 0 1 1 56 0a28 28 0 1 1-56 0z',
  LIB_RIGHT: 'M32 0l32 32-32 32L0 32z',
};

interface ShapeProps {
  faction: Faction;
  x: number;
  y: number;
  radius: number;
  class?: string;
}

/** For within an SVG. */
export function FactionShape({ faction, x, y, radius, class: className }: ShapeProps): JSX.Element {
  const transform = `translate(${x - radius} ${y - radius}) scale(${radius / 32})`;
  return <path class={className} d={FACTION_SHAPES[faction]} transform={transform} />;
}

/** Goes before text that only its colour would tie to a faction. Nothing, unless in colour-blind mode. */
export function FactionBullet({ faction }: { faction: Faction }): JSX.Element | null {
  if (!colourBlind.value) return null;
  return (
    <svg viewBox="0 0 88 64" width="1.1em" height="0.8em" fill="currentColor" aria-hidden="true">
      <path d={FACTION_SHAPES[faction]} />
    </svg>
  );
}
