import type { Faction } from '@guncircle/shared';
import type { JSX } from 'preact';
import { colourBlind } from '../settings/preferences.ts';
import { FACTION_SHAPES } from './faction-shape.tsx';

/** Light enough to be text on the dark ground. */
export const FACTION_COLOURS: Record<Faction, string> = {
  AUTH_LEFT: '#ff6b6b',
  AUTH_RIGHT: '#5aa9ff',
  LIB_LEFT: '#4ade80',
  LIB_RIGHT: '#ffd93d',
};

/** A frame, and the lines inside it: a factory, a keep, a sprout that speaks, and a banana on the rise. */
const DRAWINGS: Record<Faction, [frame: string, lines: string]> = {
  AUTH_LEFT: [
    'M13 4h38l9 9v38l-9 9H13l-9-9V13z',
    'M15 48V31l9 6v-6l9 6v-6l8 6V22h7v26zM22 43h2m6 0h2m6 0h2M44 16c-3-5-8 1-12-2s-7-1-9 1',
  ],
  AUTH_RIGHT: [
    'M32 3l26 7v22c0 15-11 24-26 29C17 56 6 47 6 32V10z',
    'M21 46l2-18-4-4v-8h6v4h4v-4h6v4h4v-4h6v8l-4 4 2 18zM29 46v-7a3 3 0 0 1 6 0v7M24 28h16',
  ],
  LIB_LEFT: [
    'M32 4a28 27 0 1 1-13 51L5 60l4-14A28 27 0 0 1 32 4z',
    'M32 47V31M32 37c-10 1-15-4-15-13 10-1 15 4 15 13zM32 31c-1-10 5-15 15-15 1 10-5 15-15 15zM24 47h16',
  ],
  LIB_RIGHT: [
    'M32 2l27 15v30L32 62 5 47V17z',
    'M15 39c13 3 24-3 27-15l-1-5 4-1 1 5c7 16-11 32-30 20zM23 44c9 0 16-4 20-10M17 31l6-6 4 3 7-10m-6 0h6v6',
  ],
};

/** Fits each drawing into its faction's plain shape. */
const INSETS: Record<Faction, string> = {
  AUTH_LEFT: 'translate(0 2)',
  AUTH_RIGHT: 'translate(8 18) scale(0.75)',
  LIB_LEFT: 'translate(0 1)',
  LIB_RIGHT: 'translate(6 6) scale(0.8)',
};

/** Decoration, for beside the faction's name. It is 1em square unless a style says otherwise. */
export function Emblem({ faction }: { faction: Faction }): JSX.Element {
  const [frame, lines] = DRAWINGS[faction];
  return (
    <svg
      class="emblem"
      viewBox="0 0 64 64"
      width="1em"
      height="1em"
      aria-hidden="true"
      fill={FACTION_COLOURS[faction]}
      fill-opacity="0.16"
      stroke={FACTION_COLOURS[faction]}
      stroke-width="2.6"
      stroke-linecap="round"
      stroke-linejoin="round"
    >
      {colourBlind.value ? (
        <>
          <path d={FACTION_SHAPES[faction]} fill-opacity="1" stroke="none" />
          <path d={lines} transform={INSETS[faction]} fill="none" stroke="#0d0d1a" />
        </>
      ) : (
        <>
          <path d={frame} />
          <path d={lines} />
        </>
      )}
    </svg>
  );
}
