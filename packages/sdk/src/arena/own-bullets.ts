import {
  flightsOf,
  type Gunfire,
  NOTHING,
  type Rules,
  type Shot,
  secondsToTicks,
  type Terrain,
} from '@guncircle/shared';
import type { ShownBullet } from './frame.ts';
import {
  createTracer,
  flyTracer,
  isFlying,
  showTracer,
  stopTracer,
  type Target,
  type Tracer,
  turnTracer,
} from './tracer.ts';

/** A shot is remembered this long after it has landed, so that replaying its input does not fire it again. */
const MEMORY_TICKS = secondsToTicks(3);

interface Volley {
  number: number;
  born: number;
  gun: number;
  forgetAt: number;
  tracers: Tracer[];
}

/** The local player's bullets. They fly from the moment of the click, in the time of the others on screen. */
export class OwnBullets {
  /** By the shot's number in this life. */
  readonly volleys = new Map<number, Volley>();
  private readonly rules: Rules;
  private readonly terrain: Terrain;

  constructor(rules: Rules, terrain: Terrain) {
    this.rules = rules;
    this.terrain = terrain;
  }

  /** Safe to call again for the same shot. If the prediction has changed, the new shot takes the old one's place. */
  fire(number: number, shot: Shot, born: number): void {
    const { gun, range, speed } = shot.ballistics;
    const known = this.volleys.get(number);
    if (known?.born === born && known.gun === gun) return;
    const forgetAt = born + secondsToTicks(range / speed) + MEMORY_TICKS;
    this.volleys.set(number, { number, born, gun, forgetAt, tracers: this.tracersOf(shot, born) });
  }

  /** Takes back the shots after number `shots`, which the server says were never fired. */
  keepUpTo(shots: number, tick: number): void {
    for (const { number, forgetAt } of this.volleys.values())
      if (number > shots || tick > forgetAt) this.volleys.delete(number);
  }

  /** `shots` is the server's count at `tick`. */
  apply({ own, turns }: Gunfire, shots: number, tick: number): void {
    for (const { back, pellet, age, angle } of turns) {
      const tracer = pellet === null ? undefined : this.volleys.get(shots - back)?.tracers[pellet];
      if (tracer) turnTracer(tracer, tick - age, angle);
    }
    for (const back of own?.criticals ?? NOTHING) {
      for (const tracer of this.volleys.get(shots - back)?.tracers ?? []) tracer.critical = true;
    }
    for (const { back, pellet, age, passes } of own?.hits ?? NOTHING) {
      const tracer = this.volleys.get(shots - back)?.tracers[pellet];
      // A tick's grace lets the bullet be seen to arrive.
      if (tracer && !passes) stopTracer(tracer, tick - age + 1);
    }
  }

  show(tick: number, ticksPassed: number, targets: readonly Target[], shown: ShownBullet[]): void {
    for (const { tracers, born } of this.volleys.values()) {
      for (const tracer of tracers) {
        if (!isFlying(tracer)) continue;
        flyTracer(tracer, this.terrain, Math.max(born, tick), Math.min(ticksPassed, Math.max(0, tick - born)), targets);
        if (isFlying(tracer)) shown.push(showTracer(tracer, true));
      }
    }
  }

  /** Shows, at the barrel's tip, a shot that the next tick will fire. */
  preview(shot: Shot, shown: ShownBullet[]): void {
    for (const tracer of this.tracersOf(shot, 0)) {
      tracer.at = 0;
      if (isFlying(tracer)) shown.push(showTracer(tracer, true));
    }
  }

  private tracersOf(shot: Shot, born: number): Tracer[] {
    return flightsOf(this.rules, this.terrain, shot, born).map((flight) => createTracer(this.rules, flight, false));
  }
}
