import {
  aimFlight,
  createFlight,
  distanceAhead,
  distanceAside,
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
import { OwnPath, onward } from './own-path.ts';
import { showEntity } from './shown-entities.ts';
import {
  createTracer,
  flyTracer,
  isFlying,
  showTracer,
  stopTracer,
  swingTracer,
  type Target,
  type Tracer,
  turnTracer,
} from './tracer.ts';

/** A bullet whose path passes this near the player is one to dodge. */
const THREAT_DISTANCE = 160;
/** The share of its lateness that a bullet keeps each tick while it catches up. */
const LATENESS_KEPT = 0.72;
/** By then it has all but caught up. */
const CATCH_UP_TICKS = 9;
/** Longer than any interpolation delay. */
const KEPT_AFTER_LANDING_TICKS = 20;
/** A hit is swung until it passes this near the player's centre, as a share of the distance at which it touches. */
const SWING_SLACK = 0.85;
/** After so long, recoil no longer shows. */
const KICK_TICKS = 60;
const RECOIL_DECAY = Math.log(RECOIL_KEPT);
const TIDY_TICKS = 10;
const NO_TARGETS: Target[] = [];

type Self = Point & { alive: boolean };

interface Incoming {
  id: number;
  kind: string;
  tracer: Tracer;
  /** As the server flies it. The tracer's may have been swung. */
  flight: Flight;
  /** Its path comes near the local player, and whether it is still far enough off to be dodged. */
  threat: boolean;
  dodgeable: boolean;
  /** When the server says that it hit the local player, if it has yet to reach them on the screen. */
  hitAt: number | null;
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
 * Any other is flown in the others' time, in which the server's verdict comes before the bullet does. The player has
 * by then moved on, so one that hits is swung about its barrel, early and whole, and still flies straight.
 */
export class OtherBullets {
  /** By number. Both sides count bullets in the order they are sent. */
  readonly incoming = new Map<number, Incoming>();
  private received = 0;
  private tidiedAt = 0;
  private readonly ownPath = new OwnPath();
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

  apply({ shots, offscreen, stops, turns }: Gunfire, tracks: Track[], tick: number, self: Self, times: Times): void {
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
      referenced(rules.bulletTypes, bullet.gun);
      const flight = createFlight({ ...bullet, speed: Math.max(1, bullet.speed) / TICK_RATE }, tick - bullet.age, 0);
      aimFlight(flight, terrain);
      this.add(referenced(this.kinds, bullet.kind), flight, bullet, self, times);
    }
    for (const { back, pellet, age, angle } of turns) {
      const bullet = pellet === null ? this.incoming.get(this.received - 1 - back) : undefined;
      if (bullet) turnTracer(bullet.tracer, tick - age, angle);
    }
    for (const { back, age, you } of stops) {
      const bullet = this.incoming.get(this.received - 1 - back);
      if (!bullet) continue;
      const { tracer } = bullet;
      const ahead = distanceAhead(tracer.flight, self);
      const stopAt = tick - age + 0.5;
      if (you && !tracer.mayTurn && !tracer.pierces && isFlying(tracer) && ahead > tracer.at) {
        bullet.hitAt = stopAt;
        tracer.end = ahead + THREAT_DISTANCE;
      } else stopTracer(tracer, stopAt);
    }
    // Here and not when drawing, because a hidden tab gets snapshots but draws nothing.
    if (tick >= this.tidiedAt + TIDY_TICKS) this.tidy(tick);
  }

  private tidy(tick: number): void {
    this.tidiedAt = tick;
    for (const [number, { tracer }] of this.incoming) {
      const { born, speed } = tracer.flight;
      if (tick > born + tracer.end / speed + KEPT_AFTER_LANDING_TICKS) this.incoming.delete(number);
    }
    for (const [id, { at }] of this.kicks) if (tick > at + KICK_TICKS) this.kicks.delete(id);
  }

  recoilOf(id: number, tick: number): number {
    const kick = this.kicks.get(id);
    return kick ? kick.angle * Math.exp(RECOIL_DECAY * Math.max(0, tick - kick.at)) : 0;
  }

  /** `self` holds the local player, or nothing while they are dead. What is not a bullet goes into `others`. */
  show(times: Times, ticksPassed: number, self: readonly Target[], shown: ShownBullet[], others: ShownEntity[]): void {
    const [player] = self;
    this.ownPath.record(times.self, player ?? null);
    for (const bullet of this.incoming.values()) {
      const { tracer, threat, dodgeable, hitAt, heardAt, lateness } = bullet;
      const hasHit = hitAt !== null;
      // The bullet that killed the player must not fly on past them, or follow them into their next life.
      if (hasHit && !player) stopTracer(tracer, hitAt);
      if (!isFlying(tracer)) continue;
      const late = lateness > 0 ? lateness * LATENESS_KEPT ** Math.max(0, times.view - heardAt) : 0;
      const tick = (dodgeable ? times.self : times.view) - late;
      if (tick < tracer.flight.born) continue;
      if (player && (hasHit || (threat && !dodgeable))) this.swing(bullet, player, tick);
      flyTracer(tracer, this.terrain, tick, ticksPassed, threat || hasHit ? self : NO_TARGETS);
      if (!isFlying(tracer)) continue;
      const { id, kind } = bullet;
      if (kind === 'bullet') shown.push(showTracer(tracer, false));
      else {
        const pose = { id, ...pointAlong(tracer.flight, tracer.at), angle: toRadians(tracer.flight.angle) };
        others.push(showEntity(this.rules, kind, { ...pose, health: 1, look: 0, changedAt: heardAt }, times.view));
      }
    }
  }

  /** If a bullet hits the player on the server, points it at where they will be shown when it arrives. */
  private swing({ tracer, flight, hitAt }: Incoming, self: Target, tick: number): void {
    const touching = self.radius + tracer.radius;
    const arrivalAt = (point: Point): number => flight.born + (distanceAhead(flight, point) - touching) / flight.speed;
    if (hitAt === null) {
      const onServer = this.ownPath.at(arrivalAt(this.ownPath.at(arrivalAt(self), self)), self);
      const isInReach = distanceAhead(flight, onServer) - touching < flight.reach;
      if (!isInReach || Math.abs(distanceAside(flight, onServer)) > touching) return;
    }
    const shown = onward(self, Math.max(0, arrivalAt(self) - tick));
    if (distanceAhead(tracer.flight, shown) > tracer.at) swingTracer(tracer, shown, SWING_SLACK * touching);
  }

  private add(
    kind: string,
    flight: Flight,
    { critical, friendly }: SeenShot | OffscreenBullet,
    self: Self,
    times: Times,
  ): void {
    const ahead = distanceAhead(flight, self);
    const aside = Math.abs(distanceAside(flight, self));
    const isNear = ahead > flight.start && ahead < flight.reach + THREAT_DISTANCE && aside < THREAT_DISTANCE;
    const tracer = createTracer(this.rules, flight, critical);
    // One that may turn is shown just as the server flies it.
    const threat = isNear && self.alive && !friendly && !tracer.mayTurn;
    const dodgeable = threat && flight.born + ahead / flight.speed > times.self + CATCH_UP_TICKS;
    const lateness = Math.max(0, (dodgeable ? times.self : times.view) - flight.born);
    tracer.friendly = friendly;
    const id = this.received++;
    this.incoming.set(id, {
      id,
      kind,
      tracer,
      threat,
      dodgeable,
      flight,
      hitAt: null,
      heardAt: times.view,
      lateness,
    });
  }
}
