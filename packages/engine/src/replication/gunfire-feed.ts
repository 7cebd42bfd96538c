import {
  clamp,
  containsWhole,
  containsXY,
  describeShot,
  distanceAhead,
  type Gunfire,
  length,
  type OffscreenBullet,
  type Point,
  pointAlong,
  rayEntersRect,
  type SpatialGrid,
  TICK_RATE,
  VIEW_MARGIN,
} from '@guncircle/shared';
import { type Bullet, isBullet, type Projectile } from '../world/entity-types.ts';
import type { ShotEvent } from '../world/events.ts';
import { NEAR } from './budget.ts';
import type { LoggedHit, LoggedTurn } from './event-log.ts';
import { isFriendly, isHidden, isSpectating, type Scene } from './scene.ts';
import type { TrackFeed } from './track-feed.ts';

/** A bullet that the viewer walks up to is shown from at most this many ticks back. */
const MAX_OFFSCREEN_AGE = 18;
/** In a crowd, a bullet matters if it passes this near. */
const CLOSE_CALL = 200;
/** The view's margin leaves time to look for incoming bullets less often than snapshots go. */
const SEARCH_SNAPSHOTS = 2;
/** Guns' ranges are public, so the exact range that a bullet has left would pinpoint an unseen shooter. */
const OFFSCREEN_RANGE_GRAIN = 128;
const TIDY_SNAPSHOTS = 30;

/** Tells one client of each bullet once, and of where those that hit have stopped. */
export class GunfireFeed {
  /** Both sides number bullets in the order they are sent. */
  private readonly numbers = new Map<Projectile, number>();
  private sent = 0;

  next(scene: Scene, players: TrackFeed, projectiles: SpatialGrid<Projectile>): Gunfire | null {
    const gunfire: Gunfire = { shots: [], offscreen: [], stops: [], turns: [], own: null };
    const { log, heardUpTo, outerView } = scene;
    for (const { tick, x, y, event } of log.shots)
      if (tick > heardUpTo && containsWhole(outerView, x, y)) this.addShot(scene, players, event, gunfire);
    if (scene.count % SEARCH_SNAPSHOTS === 0) {
      for (const bullet of projectiles.inRect(scene.view)) this.addOffscreen(scene, bullet, gunfire);
    }
    for (const turn of log.turns) if (turn.tick > heardUpTo) this.addTurn(scene, turn, gunfire);
    for (const hit of log.hits) if (hit.tick > heardUpTo) this.addStop(scene, hit, gunfire);
    if (scene.count % TIDY_SNAPSHOTS === 0) {
      for (const bullet of this.numbers.keys()) if (!bullet.alive) this.numbers.delete(bullet);
    }
    const { own, shots, offscreen, stops, turns } = gunfire;
    return own || shots.length + offscreen.length + stops.length + turns.length > 0 ? gunfire : null;
  }

  private addShot(scene: Scene, players: TrackFeed, event: ShotEvent, gunfire: Gunfire): void {
    const first = event.bullets[0] as Bullet;
    if (event.shooter === scene.self) {
      if (!first.critical || !isFromThisLife(scene, first)) return;
      gunfire.own ??= { criticals: [], hits: [] };
      gunfire.own.criticals.push(scene.self.shots - first.shot);
      return;
    }
    const shooter = players.indexOf(event.shooter);
    if (shooter < 0 || !(matters(scene, first) || event.bullets.some((bullet) => matters(scene, bullet)))) return;
    for (const bullet of event.bullets) this.numbers.set(bullet, this.sent++);
    const marks = { age: ageOf(scene, first.born), critical: first.critical, friendly: isHarmless(scene, first) };
    gunfire.shots.push(describeShot(players.tracks, shooter, event.shot, marks));
  }

  private addOffscreen(scene: Scene, bullet: Projectile, gunfire: Gunfire): void {
    if (isPredicted(scene, bullet) || this.numbers.has(bullet)) return;
    if (!matters(scene, bullet) || isHidden(scene, bullet)) return;
    this.numbers.set(bullet, this.sent++);
    gunfire.offscreen.push(describeOffscreen(scene, bullet));
  }

  private addTurn(scene: Scene, { tick, x, y, bullet, angle }: LoggedTurn, { turns }: Gunfire): void {
    // A turn outside the view would point at someone there.
    if (!containsWhole(scene.outerView, x, y)) return;
    const age = ageOf(scene, tick);
    const number = this.numbers.get(bullet);
    if (number !== undefined) turns.push({ back: this.sent - 1 - number, pellet: null, age, angle });
    else if (isPredicted(scene, bullet) && isFromThisLife(scene, bullet))
      turns.push({ back: scene.self.shots - bullet.shot, pellet: bullet.pellet, age, angle });
  }

  private addStop(
    scene: Scene,
    { projectile: bullet, x, y, amount, target: victim, fatal, passes }: LoggedHit,
    gunfire: Gunfire,
  ): void {
    if (!bullet) return;
    if (isPredicted(scene, bullet)) {
      if (amount === 0 || !isFromThisLife(scene, bullet)) return;
      gunfire.own ??= { criticals: [], hits: [] };
      gunfire.own.hits.push({
        back: scene.self.shots - bullet.shot,
        pellet: bullet.pellet,
        age: ageOf(scene, bullet.time),
        fatal,
        passes,
      });
      return;
    }
    // Where a bullet stops outside the view would tell where someone stands.
    if (passes || !containsWhole(scene.outerView, x, y)) return;
    // Probing the grass with bullets is for those who are there.
    if (isSpectating(scene) && isHidden(scene, victim)) return;
    const number = this.numbers.get(bullet);
    if (number !== undefined)
      gunfire.stops.push({ back: this.sent - 1 - number, age: ageOf(scene, bullet.time), you: victim === scene.self });
  }
}

const ageOf = (scene: Scene, tick: number): number => Math.round(scene.world.tick - tick) | 0;

/** A client flies its own bullets from the moment that it fires them. */
const isPredicted = ({ self }: Scene, projectile: Projectile): projectile is Bullet =>
  projectile.owner === self && isBullet(projectile) && projectile.shot > 0;

const isHarmless = (scene: Scene, projectile: Projectile): boolean =>
  isFriendly(scene, projectile) &&
  !(scene.world.matchRules.friendlyFire && isBullet(projectile) && projectile.shot > 0);

const isFromThisLife = ({ self }: Scene, bullet: Bullet): boolean => bullet.life === self.spawnedAt;

/** Whether a bullet will show on the screen itself and, in a crowd, near the viewer. */
function matters(scene: Scene, bullet: Projectile): boolean {
  const { view, position, detail } = scene;
  const from = Math.max(0, bullet.start);
  const reach = Math.max(from, bullet.reach);
  const x = bullet.x + bullet.dx * from;
  const y = bullet.y + bullet.dy * from;
  const startsOnScreen = containsXY(view, x, y, -VIEW_MARGIN / 2);
  if (!startsOnScreen && rayEntersRect(bullet, from, reach, view, -VIEW_MARGIN / 2) === Infinity) return false;
  if (detail.farShots) return true;
  const gap = length(x - position.x, y - position.y);
  if (isHarmless(scene, bullet)) return gap < NEAR / 4;
  return gap < NEAR / 2 || closestPass(bullet, from, reach, position) < CLOSE_CALL;
}

function closestPass(bullet: Projectile, from: number, reach: number, point: Point): number {
  const along = clamp(distanceAhead(bullet, point), from, reach);
  return length(bullet.x + bullet.dx * along - point.x, bullet.y + bullet.dy * along - point.y);
}

function describeOffscreen(scene: Scene, bullet: Projectile): OffscreenBullet {
  const { view } = scene;
  const entry = rayEntersRect(bullet, Math.min(Math.max(0, bullet.start), bullet.at), bullet.at, view);
  const age = clamp(Math.floor((bullet.at - entry) / bullet.speed), 0, MAX_OFFSCREEN_AGE);
  const along = bullet.at - age * bullet.speed;
  const { x, y } = pointAlong(bullet, along);
  return {
    kind: scene.world.kindsOn.flight.indexOf(bullet.kind),
    x: Math.max(0, Math.round(x)),
    y: Math.max(0, Math.round(y)),
    angle: bullet.angle,
    gun: bullet.gun,
    speed: Math.round(bullet.speed * TICK_RATE),
    range: Math.ceil((bullet.range - along) / OFFSCREEN_RANGE_GRAIN) * OFFSCREEN_RANGE_GRAIN,
    bounces: bullet.bounces,
    age,
    critical: bullet.critical,
    friendly: bullet.owner === scene.self || isHarmless(scene, bullet),
  };
}
