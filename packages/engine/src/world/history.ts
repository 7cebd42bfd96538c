import { lerp, MAX_REWIND_TICKS, type Point } from '@guncircle/shared';

const LENGTH = MAX_REWIND_TICKS + 2;

/** Where a body has been lately, so that a shot can be judged against what the shooter saw. */
export interface History {
  xs: Float64Array;
  ys: Float64Array;
}

export const createHistory = (): History => ({ xs: new Float64Array(LENGTH), ys: new Float64Array(LENGTH) });

export function resetHistory({ xs, ys }: History, at: Point): void {
  xs.fill(at.x);
  ys.fill(at.y);
}

export function recordHistory({ xs, ys }: History, tick: number, at: Point): void {
  xs[tick % LENGTH] = at.x;
  ys[tick % LENGTH] = at.y;
}

/** One coordinate at a moment, which may lie between two ticks. */
export function rewind(values: Float64Array, tick: number): number {
  const whole = Math.floor(tick);
  return lerp(values[whole % LENGTH] as number, values[(whole + 1) % LENGTH] as number, tick - whole);
}
