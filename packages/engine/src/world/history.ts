import { lerp, MAX_REWIND_TICKS, type Point, TOP_SPEED } from '@guncircle/shared';
import { MAX_STEPS_PER_TICK } from './input-queue.ts';

/** A power of two, so that a tick's slot is its low bits. */
const LENGTH = 1 << (32 - Math.clz32(MAX_REWIND_TICKS + 1));
const SLOT = LENGTH - 1;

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

export function recordHistory({ xs, ys }: History, tick: number, x: number, y: number): void {
  xs[tick & SLOT] = x;
  ys[tick & SLOT] = y;
}

/** A body that is catching up on late inputs takes several steps in a tick. */
export const FASTEST_BODY = TOP_SPEED * MAX_STEPS_PER_TICK;

/** One coordinate at a moment, which may lie between two ticks. */
export function rewind(values: Float64Array, tick: number): number {
  const whole = Math.floor(tick);
  return lerp(values[whole & SLOT] as number, values[(whole + 1) & SLOT] as number, tick - whole);
}
