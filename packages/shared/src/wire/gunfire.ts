import { type Ballistics, PATTERN_BITS, type Shot } from '../arena/gun-system.ts';
import { FULL_TURN, stepsBetween, wrapSteps } from '../math/angle.ts';
import { type Layout, WireError } from './bits.ts';
import { int, list, optional, referenced, smallNumber } from './layouts.ts';
import { positionOf, TRACK_PARTS, TRACK_TURN, type Track } from './tracks.ts';

/** A shot by a player in view, told as differences from that player's track. */
export interface SeenShot {
  shooter: number;
  x: number;
  y: number;
  angle: number;
  pattern: number;
  /** Ticks before the snapshot. */
  age: number;
  critical: boolean;
  /** An ally's. */
  friendly: boolean;
  /** Only when they differ from that player's last shot. */
  ballistics: Ballistics | null;
}

/** A projectile whose launch the client did not see. It tells no more of its shooter than watching it would. */
export interface OffscreenBullet {
  /** An index into the welcome's kinds in flight. */
  kind: number;
  x: number;
  y: number;
  angle: number;
  gun: number;
  /** World units a second. */
  speed: number;
  range: number;
  bounces: number;
  age: number;
  critical: boolean;
  friendly: boolean;
}

/** A bullet that the client knows has hit someone. */
interface Stop {
  /** How many bullets the client has had since that one. */
  back: number;
  /** Ticks before the snapshot. */
  age: number;
  /** Whether it was the recipient that it hit. */
  you: boolean;
}

/** One of the recipient's own bullets has hit. */
interface OwnHit {
  /** How many shots they have fired since that one. */
  back: number;
  pellet: number;
  age: number;
  fatal: boolean;
  /** It has pierced, and flies on. */
  passes: boolean;
}

/** A homing bullet has taken a new direction. */
interface Turn {
  /** As for an `OwnHit` if `pellet` is given, and otherwise as for a `Stop`. */
  back: number;
  pellet: number | null;
  age: number;
  angle: number;
}

/** A client predicts its own shots, and is told only what came of them. */
interface OwnFire {
  /** Which shots were critical, counted back from the latest. */
  criticals: number[];
  hits: OwnHit[];
}

export interface Gunfire {
  shots: SeenShot[];
  offscreen: OffscreenBullet[];
  stops: Stop[];
  turns: Turn[];
  own: OwnFire | null;
}

const ballisticsLayout: Layout<Ballistics> = (wire, value) => ({
  gun: wire.uint(value?.gun, 1),
  speed: wire.uint(value?.speed, 10),
  range: wire.uint(value?.range, 9),
  spread: wire.uint(value?.spread, 5),
});

const seenShotLayout: Layout<SeenShot> = (wire, value) => ({
  shooter: smallNumber(wire, value?.shooter),
  x: int(wire, value?.x, 1),
  y: int(wire, value?.y, 1),
  angle: int(wire, value?.angle, 6),
  pattern: wire.bits(value?.pattern, PATTERN_BITS),
  age: smallNumber(wire, value?.age),
  critical: wire.flag(value?.critical),
  friendly: wire.flag(value?.friendly),
  ballistics: optional(wire, value?.ballistics, ballisticsLayout),
});

const offscreenBulletLayout: Layout<OffscreenBullet> = (wire, value) => ({
  kind: wire.uint(value?.kind),
  x: wire.uint(value?.x, 11),
  y: wire.uint(value?.y, 11),
  angle: wire.bits(value?.angle, 12),
  gun: wire.uint(value?.gun, 1),
  speed: wire.uint(value?.speed, 10),
  range: wire.uint(value?.range, 8),
  bounces: wire.uint(value?.bounces),
  age: wire.uint(value?.age, 2),
  critical: wire.flag(value?.critical),
  friendly: wire.flag(value?.friendly),
});

const stopLayout: Layout<Stop> = (wire, value) => ({
  back: wire.uint(value?.back, 3),
  age: wire.uint(value?.age, 1),
  you: wire.flag(value?.you),
});

const tinyNumber: Layout<number> = (wire, value) => wire.uint(value);

const ownHitLayout: Layout<OwnHit> = (wire, value) => ({
  back: wire.uint(value?.back),
  pellet: wire.uint(value?.pellet),
  age: wire.uint(value?.age, 1),
  fatal: wire.flag(value?.fatal),
  passes: wire.flag(value?.passes),
});

const turnLayout: Layout<Turn> = (wire, value) => ({
  back: wire.uint(value?.back, 2),
  pellet: optional(wire, value?.pellet, tinyNumber),
  age: wire.uint(value?.age, 1),
  angle: wire.bits(value?.angle, 12),
});

const ownFireLayout: Layout<OwnFire> = (wire, value) => ({
  criticals: list(wire, value?.criticals, tinyNumber),
  hits: list(wire, value?.hits, ownHitLayout),
});

export const gunfireLayout: Layout<Gunfire> = (wire, value) => ({
  shots: list(wire, value?.shots, seenShotLayout),
  offscreen: list(wire, value?.offscreen, offscreenBulletLayout),
  stops: list(wire, value?.stops, stopLayout),
  turns: list(wire, value?.turns, turnLayout),
  own: optional(wire, value?.own, ownFireLayout),
});

const aimOf = (track: Track): number => wrapSteps(Math.round((track.angle * FULL_TURN) / (TRACK_TURN * TRACK_PARTS)));

const sameBallistics = (a: Ballistics | null, b: Ballistics): boolean =>
  a !== null && a.gun === b.gun && a.speed === b.speed && a.range === b.range && a.spread === b.spread;

export function describeShot(
  tracks: Track[],
  shooter: number,
  shot: Shot,
  { age, critical, friendly }: Pick<SeenShot, 'age' | 'critical' | 'friendly'>,
): SeenShot {
  const track = referenced(tracks, shooter);
  const ballistics = sameBallistics(track.ballistics, shot.ballistics) ? null : shot.ballistics;
  track.ballistics = shot.ballistics;
  return {
    shooter,
    x: Math.round(shot.x - track.x / TRACK_PARTS) | 0,
    y: Math.round(shot.y - track.y / TRACK_PARTS) | 0,
    angle: stepsBetween(aimOf(track), shot.angle),
    pattern: shot.pattern,
    age,
    critical,
    friendly,
    ballistics,
  };
}

export function restoreShot(tracks: Track[], seen: SeenShot): Shot {
  const track = referenced(tracks, seen.shooter);
  track.ballistics = seen.ballistics ?? track.ballistics;
  if (!track.ballistics) throw new WireError('the packet has a shot from an unknown gun');
  return {
    x: positionOf(track).x + seen.x,
    y: positionOf(track).y + seen.y,
    angle: wrapSteps(aimOf(track) + seen.angle),
    pattern: seen.pattern,
    ballistics: track.ballistics,
  };
}
