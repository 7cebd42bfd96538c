import {
  aimFlight,
  createFlight,
  distanceAhead,
  type Flight,
  flightsOf,
  type Gunfire,
  type OffscreenBullet,
  type Point,
  pointAlong,
  RECOIL_KEPT,
  type Rules,
  recoilSide,
  referenced,
  restoreShot,
  type SeenShot,
  type Terrain,
  TICK_RATE,
  type Track,
  toRadians,
} from '@guncircle/shared';
import type { ShownBullet, ShownEntity } from './frame.ts';
import {
  bendTracer,
  createTracer,
  flyTracer,
  isFlying,
  showTracer,
  stopTracer,
  type Target,
  type Tracer,
} from './tracer.ts';

/** A bullet whose path passes this near the player is one to dodge. */
const THREAT_DISTANCE = 160;
/** The share of its lateness that a bullet keeps each tick while it catches up. */
const LATENESS_KEPT = 0.72;
/** By then it has all but caught up. */
const CATCH_UP_TICKS = 9;
/** Longer than any interpolation delay. */
const KEPT_AFTER_LANDING_TICKS = 20;
const NO_TARGETS: Target[] = [];

type Self = Point & { alive: boolean };

interface Incoming {
  kind: string;
  tracer: Tracer;
  /** Its path comes near the local player, and whether it is still far enough off to be dodged. */
  threat: boolean;
  dodgeable: boolean;
  /** The server has said that it hit the local player, who has moved on since. It is bent to follow them. */
  homing: boolean;
  /** The view tick at which it came, and how many ticks of its flight had by then been missed. */
  heardAt: number;
  lateness: number;
}

/** The two times that a client lives in. */
export interface Times {
  /** The tick at which others are shown. */
  view: number;
  /** The later tick at which the server will place the local player where they are now shown. */
  self: number;
}

/**
 * Other players' bullets. News of a shot comes late, so it starts at the barrel and quickly catches up.
 * One that can still be dodged is flown in the local player's time, so that a dodge on screen is a real one.
 * Any other is flown in the others' time, in which the server's verdict comes before the bullet does.
 */
export class OtherBullets {
  /** By number. Both sides count bullets in the order they are sent. */
  readonly incoming = new Map<number, Incoming>();
  private received = 0;
  /** Each shooter's last recoil, in radians, and the view tick at which it was. */
  private readonly kicks = new Map<number, { angle: number; at: number }>();
  private readonly rules: Rules;
  private readonly terrain: Terrain;
  private readonly kinds: string[];

  constructor(rules: Rules, terrain: Terrain, kinds: string[]) {
    this.kinds = kinds;
    this.rules = rules;
    this.terrain = terrain;
  }

  clear(): void {
    this.incoming.clear();
    this.received = 0;
  }

  apply({ shots, offscreen, stops }: Gunfire, tracks: Track[], tick: number, self: Self, times: Times): void {
    const { rules, terrain } = this;
    for (const seen of shots) {
      const shot = restoreShot(tracks, seen);
      const gun = referenced(rules.guns, shot.ballistics.gun);
      for (const flight of flightsOf(rules, terrain, shot, tick - seen.age))
        this.add('bullet', flight, seen, self, times);
      const { id } = referenced(tracks, seen.shooter);
      const angle = this.recoilOf(id, times.view) + (recoilSide(shot.pattern) * gun.recoil * Math.PI) / 180;
      this.kicks.set(id, { angle, at: times.view });
    }
    for (const bullet of offscreen) {
      referenced(rules.guns, bullet.gun);
      const flight = createFlight({ ...bullet, speed: Math.max(1, bullet.speed) / TICK_RATE }, tick - bullet.age, 0);
      aimFlight(flight, terrain);
      this.add(referenced(this.kinds, bullet.kind), flight, bullet, self, times);
    }
    for (const { back, age, you } of stops) {
      const bullet = this.incoming.get(this.received - 1 - back);
      if (!bullet) continue;
      bullet.homing = you && isFlying(bullet.tracer) && distanceAhead(bullet.tracer.flight, self) > bullet.tracer.at;
      stopTracer(bullet.tracer, tick - age + 0.5);
    }
    // Here and not when drawing, because a hidden tab gets snapshots but draws nothing.
    for (const [number, { tracer }] of this.incoming) {
      const { born, speed } = tracer.flight;
      if (tick > born + tracer.end / speed + KEPT_AFTER_LANDING_TICKS) this.incoming.delete(number);
    }
  }

  recoilOf(id: number, tick: number): number {
    const kick = this.kicks.get(id);
    return kick ? kick.angle * RECOIL_KEPT ** Math.max(0, tick - kick.at) : 0;
  }

  /** `self` holds the local player, or nothing while they are dead. What is not a bullet goes into `others`. */
  show(times: Times, ticksPassed: number, self: readonly Target[], shown: ShownBullet[], others: ShownEntity[]): void {
    for (const [id, bullet] of this.incoming) {
      // The bullet that killed the player must not follow them into their next life.
      if (self.length === 0) bullet.homing = false;
      const { tracer, threat, dodgeable, homing, heardAt, lateness } = bullet;
      if (homing && self[0] && !tracer.touched) bendTracer(tracer, self[0]);
      if (!isFlying(tracer)) continue;
      const tick =
        (dodgeable ? times.self : times.view) - lateness * LATENESS_KEPT ** Math.max(0, times.view - heardAt);
      if (tick < tracer.flight.born) continue;
      flyTracer(tracer, tick, ticksPassed, threat || homing ? self : NO_TARGETS);
      if (!isFlying(tracer)) continue;
      const { kind } = bullet;
      if (kind === 'bullet') shown.push(showTracer(tracer, false));
      else
        others.push({
          id,
          kind,
          ...pointAlong(tracer.flight, tracer.at),
          angle: toRadians(tracer.flight.angle),
          health: 1,
          look: 0,
        });
    }
  }

  private add(
    kind: string,
    flight: Flight,
    { critical, friendly }: SeenShot | OffscreenBullet,
    self: Self,
    times: Times,
  ): void {
    const ahead = distanceAhead(flight, self);
    const aside = Math.abs((self.x - flight.x) * flight.dy - (self.y - flight.y) * flight.dx);
    const isNear = ahead > flight.start && ahead < flight.reach + THREAT_DISTANCE && aside < THREAT_DISTANCE;
    const threat = isNear && self.alive && !friendly;
    const dodgeable = threat && flight.born + ahead / flight.speed > times.self + CATCH_UP_TICKS;
    const lateness = Math.max(0, (dodgeable ? times.self : times.view) - flight.born);
    const tracer = createTracer(this.rules, flight, critical);
    tracer.friendly = friendly;
    this.incoming.set(this.received++, {
      kind,
      tracer,
      threat,
      dodgeable,
      homing: false,
      heardAt: times.view,
      lateness,
    });
  }
}
