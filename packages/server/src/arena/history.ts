import { lerp, MAX_REWIND_TICKS, type Point } from '@guncircle/shared';

const LENGTH = MAX_REWIND_TICKS + 2;

/** Where a body has been lately, so that a shot can be judged against what the shooter saw. */
export class History {
  private readonly xs = new Float64Array(LENGTH);
  private readonly ys = new Float64Array(LENGTH);

  /** As if the body had always been here. */
  reset(at: Point): void {
    this.xs.fill(at.x);
    this.ys.fill(at.y);
  }

  record(tick: number, at: Point): void {
    this.xs[tick % LENGTH] = at.x;
    this.ys[tick % LENGTH] = at.y;
  }

  xAt(tick: number): number {
    return sample(this.xs, tick);
  }

  yAt(tick: number): number {
    return sample(this.ys, tick);
  }
}

function sample(values: Float64Array, tick: number): number {
  const whole = Math.floor(tick);
  return lerp(values[whole % LENGTH] as number, values[(whole + 1) % LENGTH] as number, tick - whole);
}
