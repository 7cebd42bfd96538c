/** The rules count angles in whole steps, so that every JavaScript engine gets the same result. */
export const FULL_TURN = 4096;
const RADIANS_PER_STEP = (2 * Math.PI) / FULL_TURN;

/** For an angle of at most a quarter turn. */
function taylorSine(radians: number): number {
  let sum = 0;
  for (let term = radians, power = 1; power < 24; power += 2) {
    sum += term;
    term *= (-radians * radians) / ((power + 1) * (power + 2));
  }
  return sum;
}

// No standard fixes the last digits of Math.sin or Math.atan2, but every engine adds, multiplies and divides alike.
const SINES = Float64Array.from({ length: FULL_TURN }, (_, step) => {
  const inHalfTurn = step % (FULL_TURN / 2);
  const size = Math.round(taylorSine(Math.min(inHalfTurn, FULL_TURN / 2 - inHalfTurn) * RADIANS_PER_STEP) * 65536);
  return (step === inHalfTurn ? size : 0 - size) / 65536;
});

export const wrapSteps = (steps: number): number => steps & (FULL_TURN - 1);
/** The signed turn from one angle to another, the short way round. */
export const stepsBetween = (from: number, to: number): number => wrapSteps(to - from + FULL_TURN / 2) - FULL_TURN / 2;
export const sinSteps = (steps: number): number => SINES[wrapSteps(steps)] as number;
export const cosSteps = (steps: number): number => sinSteps(steps + FULL_TURN / 4);
export const toSteps = (radians: number): number => wrapSteps(Math.floor(radians / RADIANS_PER_STEP + 0.5));
export const toRadians = (steps: number): number => steps * RADIANS_PER_STEP;
/** To the nearest step. */
export const sin = (radians: number): number => sinSteps(toSteps(radians));
export const cos = (radians: number): number => cosSteps(toSteps(radians));
export const degreesToSteps = (degrees: number): number => (degrees * FULL_TURN) / 360;

/** For a slope from 0 to 1. */
function arctangent(slope: number): number {
  // Measured from the diagonal, a steep slope is small too, and the series needs few terms.
  const isSteep = slope > Math.SQRT2 - 1;
  const small = isSteep ? (slope - 1) / (slope + 1) : slope;
  let sum = 0;
  for (let power = 23; power > 0; power -= 2) sum = 1 / power - small * small * sum;
  return small * sum + (isSteep ? Math.PI / 4 : 0);
}

/** `Math.atan2` to ten digits, with the same bits in every engine. */
export function atan2(y: number, x: number): number {
  const width = Math.abs(x);
  const height = Math.abs(y);
  const acute = height > width ? Math.PI / 2 - arctangent(width / height) : arctangent(height / width || 0);
  const upper = x < 0 ? Math.PI - acute : acute;
  return y < 0 ? -upper : upper;
}

/** The signed turn from one angle to another, the short way round. Radians unless told. */
export function shortestTurn(from: number, to: number, fullTurn: number = 2 * Math.PI): number {
  const turn = to - from;
  return turn - fullTurn * Math.floor(turn / fullTurn + 0.5);
}
