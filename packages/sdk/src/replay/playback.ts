import {
  areAllies,
  cosSteps,
  createTerrain,
  lerp,
  type Member,
  NO_TEAM,
  type Point,
  sinSteps,
  type Terrain,
  THRUST_SPEED,
  TICK_RATE,
} from '@guncircle/shared';
import { BODY_TURN, type ReadBody, type Scene, type Tape } from '@guncircle/shared/replay';
import type { Frame, ShownBullet, ShownEntity, ShownPlayer, ShownZombie } from '../arena/frame.ts';
import { showPlayer, showZombie } from '../arena/frame-builder.ts';
import type { Pose } from '../arena/interpolation.ts';
import { showEntity } from '../arena/shown-entities.ts';

const NOBODY = { name: '', bot: false, team: NO_TEAM, outfit: 0 };
/** A stretch that goes on from another has its whole trail. */
const LONG_FLOWN = 1000;

/** With what a followed player's HUD shows. */
export interface ReplayFrame extends Frame {
  scene: Scene;
  /** The followed player, while they are in it. */
  body: ReadBody | null;
}

function poseOf(from: ReadBody, next: ReadBody | undefined, ticks: number, share: number): Pose {
  const isLeap = !next || Math.abs(next.x - from.x) + Math.abs(next.y - from.y) > 4 * THRUST_SPEED * ticks;
  const to = isLeap ? from : next;
  const turn = ((to.angle - from.angle + 1.5 * BODY_TURN) % BODY_TURN) - BODY_TURN / 2;
  return {
    id: from.id,
    x: lerp(from.x, to.x, share),
    y: lerp(from.y, to.y, share),
    vx: ((to.x - from.x) * TICK_RATE) / ticks,
    vy: ((to.y - from.y) * TICK_RATE) / ticks,
    angle: ((from.angle + turn * share) * 2 * Math.PI) / BODY_TURN,
    health: from.hp / (from.maxHp || 100),
    look: from.look,
    changedAt: from.changedAt,
  };
}

/** Makes the frame of any moment of a replay. */
export class Playback {
  readonly tape: Tape;
  private readonly terrain: Terrain;
  private focus: Point;

  constructor(tape: Tape) {
    const { map } = tape.header;
    this.tape = tape;
    this.terrain = createTerrain(map);
    this.focus = { x: map.size / 2, y: map.size / 2 };
  }

  /** `followedId` is 0 for nobody. */
  frameAt(tick: number, followedId: number): ReplayFrame {
    const { tape, terrain } = this;
    const { rules } = tape;
    const [scene, next] = tape.scenesAt(tick);
    const { members, scoreboard, leaderboard, status, markers, mission } = scene.room;
    const get = (id: number): Omit<Member, 'id'> =>
      members.find((it) => it.id === id) ?? tape.members.get(id) ?? NOBODY;
    const side = get(followedId);
    const isFriend = (id: number): boolean => id > 0 && (id === followedId || areAllies(get(id), side));
    const ticks = next.tick - scene.tick || 1;
    const share = Math.max(0, Math.min(1, (tick - scene.tick) / ticks));
    const later = new Map(next.bodies.map((body) => [`${body.kind}${body.id}`, body]));
    const [players, zombies, entities]: [ShownPlayer[], ShownZombie[], ShownEntity[]] = [[], [], []];
    const orbs: Frame['orbs'] = [];
    for (const still of scene.stills) {
      if (still.kind === 'orb') orbs.push({ x: still.x, y: still.y, size: still.look });
      else entities.push(showEntity(rules, still.kind, { ...still, angle: 0, health: 1 }, tick, isFriend));
    }
    for (const body of scene.bodies) {
      const pose = poseOf(body, later.get(`${body.kind}${body.id}`), ticks, share);
      if (body.kind === 'player') players.push(showPlayer(rules, pose, get(body.id), side, 0, tick, entities));
      else if (body.kind === 'zombie') zombies.push(showZombie(rules, pose, tick, entities));
      else entities.push(showEntity(rules, body.kind, pose, tick, isFriend));
    }
    const followed = players.find(({ id }) => id === followedId) ?? null;
    const death = followed
      ? undefined
      : tape.timeline.happenings.findLast(
          (it) => it.type === 'death' && it.victim === followedId && it.tick <= tick + ticks,
        );
    this.focus = followed ?? (death?.type === 'death' ? death : this.focus);
    terrain.wear.set(scene.wear);
    return {
      scene,
      body: scene.bodies.find(({ kind, id }) => kind === 'player' && id === followedId) ?? null,
      tick,
      rules,
      terrain,
      self: null,
      followed,
      viewer: {
        team: side.team,
        followedName: side.name || null,
        isOutOfSight: !followed,
        lastSeenAt: this.focus,
        death: null,
      },
      focus: this.focus,
      players,
      zombies,
      bullets: this.bulletsAt(tick, followedId, isFriend),
      entities,
      orbs,
      fallen: markers.flatMap(({ kind, id, x, y, progress }) =>
        kind === 'fallen' ? { id, x, y, progress, name: get(id).name } : [],
      ),
      speaker: null,
      pings: [],
      match: { ...status, markers },
      roster: {
        members,
        scoreboard,
        leaderboard: leaderboard.map((row) => ({ ...get(row.id), ...row })),
        mission,
        get,
        cast: rules.npcs,
        watchers: 0,
        lobby: null,
        result: null,
        evening: [],
        notes: [],
      },
      radar: () => ({ zombies, allies: players.filter(({ ally }) => ally) }),
    };
  }

  private bulletsAt(tick: number, followedId: number, isFriend: (id: number) => boolean): ShownBullet[] {
    const bullets: ShownBullet[] = [];
    for (const stretches of this.tape.stretchesNear(tick)) {
      for (const { tick: start, x, y, angle, speed, from, to, gun, owner, critical, isFirst } of stretches) {
        const at = ((tick - start) * speed) / TICK_RATE;
        if (at < from || at > to) continue;
        const [dx, dy] = [cosSteps(angle), sinSteps(angle)];
        bullets.push({
          x: x + dx * at,
          y: y + dy * at,
          vx: dx * speed,
          vy: dy * speed,
          gun,
          critical,
          own: owner > 0 && owner === followedId,
          friendly: isFriend(owner),
          travelled: isFirst ? at - from : LONG_FLOWN,
        });
      }
    }
    return bullets;
  }
}
