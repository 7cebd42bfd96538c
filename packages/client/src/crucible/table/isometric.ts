import { FACTIONS, type RoundResult, sumOf, type Vector } from '@guncircle/shared';

export interface Point {
  x: number;
  y: number;
}

/** In the plot's units: half the floor's side, and the most that anything rises or sinks. */
export const FLOOR = 160;
export const HEIGHT = 190;
export const FRAME = { x: 0, y: 0, width: 600, height: 440 };
const ACROSS = Math.sqrt(3) / 2;

/** The compass is the floor, and z stands up from it. */
export const flatten = ([x, y, z]: Vector): Point => ({ x: (x + y) * ACROSS, y: (x - y) / 2 - z });

/** The same for SVG, to draw on the floor in x and y. */
export const FLOOR_TRANSFORM = `matrix(${ACROSS} 0.5 ${ACROSS} -0.5 0 0)`;

/** The plot's units to one of the compass: as many as leave the whole round in the picture. */
export function zoomFor({ stub, outcomes }: RoundResult): number {
  const stops = [
    stub,
    ...FACTIONS.flatMap((faction) => [sumOf(stub, outcomes[faction].push), outcomes[faction].result]),
  ];
  const shares = stops.flatMap((stop) => [stop[0] / FLOOR, stop[1] / FLOOR, flatten(stop).y / HEIGHT]);
  return 0.92 / Math.max(4 / FLOOR, ...shares.map(Math.abs));
}
