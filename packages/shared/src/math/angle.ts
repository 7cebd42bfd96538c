/** The rules count angles in whole steps, so that every JavaScript engine gets the same result. */
export const FULL_TURN = 4096;
const RADIANS_PER_STEP = (2 * Math.PI) / FULL_TURN;

// Engines may differ in the last bit of Math.sin. Rounding to 16 bits removes the difference.
const SINES = Float64Array.from(
  { length: FULL_TURN },
  (_, step) => Math.round(Math.sin(step * RADIANS_PER_STEP) * 65536) / 65536,
);

export const wrapSteps = (steps: number): number => steps & (FULL_TURN - 1);
export const sinSteps = (steps: number): number => SINES[wrapSteps(steps)] as number;
export const cosSteps = (steps: number): number => sinSteps(steps + FULL_TURN / 4);
export const toSteps = (radians: number): number => wrapSteps(Math.round(radians / RADIANS_PER_STEP));
export const toRadians = (steps: number): number => steps * RADIANS_PER_STEP;
export const degreesToSteps = (degrees: number): number => (degrees * FULL_TURN) / 360;

/** The signed turn from one angle to another, the short way round. Radians unless told. */
export function shortestTurn(from: number, to: number, fullTurn: number = 2 * Math.PI): number {
  const turn = to - from;
  return turn - fullTurn * Math.round(turn / fullTurn);
}
