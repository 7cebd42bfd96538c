import { lerp, type Point, TICK_RATE } from '@guncircle/shared';
import type { Target } from './tracer.ts';

/** Longer than any round trip that hits are judged for. */
const TICKS_KEPT = 64;

/** Where the local player is at each of the server's ticks, as far as prediction can tell. */
export class OwnPath {
  private readonly xs = new Float64Array(TICKS_KEPT);
  private readonly ys = new Float64Array(TICKS_KEPT);
  private latest: Target | null = null;
  private latestTick = 0;

  /** Call for each frame. `self` is null while they are dead. */
  record(tick: number, self: Target | null): void {
    const from = this.latest ?? self;
    const start = Math.max(this.latest ? Math.floor(this.latestTick) : -Infinity, Math.floor(tick) - TICKS_KEPT);
    for (let whole = start + 1; self && from && whole <= tick; whole++) {
      const share = this.latest ? (whole - this.latestTick) / (tick - this.latestTick) : 1;
      this.xs[whole & (TICKS_KEPT - 1)] = lerp(from.x, self.x, share);
      this.ys[whole & (TICKS_KEPT - 1)] = lerp(from.y, self.y, share);
    }
    this.latest = self;
    this.latestTick = tick;
  }

  /** Beyond the last frame, they are taken to carry on as they go. */
  at(tick: number, self: Target): Point {
    const whole = Math.floor(Math.max(tick, this.latestTick - TICKS_KEPT + 2));
    if (whole + 1 > this.latestTick) return onward(self, tick - this.latestTick);
    const [from, to] = [whole & (TICKS_KEPT - 1), (whole + 1) & (TICKS_KEPT - 1)];
    const share = Math.max(0, tick - whole);
    return {
      x: lerp(this.xs[from] as number, this.xs[to] as number, share),
      y: lerp(this.ys[from] as number, this.ys[to] as number, share),
    };
  }
}

export const onward = ({ x, y, vx, vy }: Target, ticks: number): Point => ({
  x: x + (vx * ticks) / TICK_RATE,
  y: y + (vy * ticks) / TICK_RATE,
});
