import type { Content } from '@guncircle/shared';
import { length, packPlayerLook, packZombieLook, type Terrain, TICK_RATE, toSteps } from '@guncircle/shared';
import {
  type ArenaHeader,
  BLOCK_STEPS,
  BODY_TURN,
  type Body,
  type Changes,
  drawnPart,
  type ReplayEvent,
  RoomDiffer,
  STEP_TICKS,
  type Step,
  StepWriter,
  type Stretch,
} from '@guncircle/shared/replay';
import { type ArenaEvent, castOf, type LiveFrame, type ShownBullet } from '../arena/frame.ts';

/** A key frame begins every so many blocks, so that old ones can be let go and the latest read alone. */
const KEY_BLOCKS = 4;
/** Ten minutes. */
const MOST_BLOCKS = 200;
const ROOM_STEPS = 8;
/** The kinds, beside players and zombies, that move. */
const MOVING = ['turret', 'drone', 'wall', 'grenade'];

export interface Life {
  header: ArenaHeader;
  blocks: Uint8Array[];
  /** The index of a block, at least some seconds from the end, that begins with a key frame. */
  lateKey: number;
}

const NO_DETAILS = { maxHp: 0, level: 0, xp: 0, ammo: 0 };

function bodyOf(
  kind: string,
  { id, x, y }: { id: number; x: number; y: number },
  angle: number,
  hp: number,
  look: number,
  details = NO_DETAILS,
): Body {
  const steps = Math.round((angle * BODY_TURN) / (2 * Math.PI)) & (BODY_TURN - 1);
  const { maxHp, level, xp, ammo } = details;
  return {
    kind,
    id,
    x: Math.round(x),
    y: Math.round(y),
    angle: steps,
    hp: Math.ceil(hp),
    look,
    maxHp: Math.round(maxHp),
    level,
    xp,
    ammo,
  };
}

/** Records one life from a player's own frames, so it holds nothing that they were not sent. */
export class LifeRecorder {
  readonly terrain: Terrain;
  private readonly writer = new StepWriter([]);
  private blocks: Uint8Array[] = [];
  private room = new RoomDiffer();
  /** By what tells each from the others. */
  private stills = new Map<unknown, number>();
  private stillIds = 0;
  private wear = new Uint8Array();
  private events: ReplayEvent[] = [];
  private frame: LiveFrame;
  private sampledAt = -STEP_TICKS;

  constructor(frame: LiveFrame) {
    this.frame = frame;
    this.terrain = frame.terrain;
  }

  note(event: ArenaEvent): void {
    if (event.type !== 'kill') return;
    const { players, self } = this.frame;
    // Where an unseen player fell is not known.
    const { x, y } = [self, ...players].find(({ id }) => id === event.victim) ?? { x: -1000, y: -1000 };
    this.events.push({
      type: 'death',
      x: Math.round(x),
      y: Math.round(y),
      victim: event.victim,
      killer: event.killer,
      means: event.means,
    });
  }

  /** Call with each frame. */
  see(frame: LiveFrame): void {
    const { writer } = this;
    const tick = Math.round(frame.tick);
    this.frame = frame;
    if (tick < this.sampledAt + STEP_TICKS) return;
    const isKey = writer.count === 0 && this.blocks.length % KEY_BLOCKS === 0;
    if (isKey)
      Object.assign(this, {
        room: new RoomDiffer(),
        stills: new Map(),
        wear: new Uint8Array(this.terrain.wear.length),
      });
    this.sampledAt = tick;
    const stretches = frame.bullets.map((bullet) => this.stretchOf(bullet, tick));
    writer.write({ tick, isKey, bodies: this.bodies(), ...this.scenery(), stretches, changes: this.changes() });
    if (writer.count < BLOCK_STEPS) return;
    this.blocks.push(writer.take());
    if (this.blocks.length > MOST_BLOCKS + KEY_BLOCKS) this.blocks = this.blocks.slice(KEY_BLOCKS);
  }

  /** Call once. `content` is as the server sent it, so that the file belongs to no language. */
  finish(mode: ArenaHeader['mode'], recordedAt: number, content: Content = this.frame.rules): Life {
    const { writer, frame, blocks } = this;
    const { size, obstacles, npcSpawns, name, palette, places, nests, isPeaceful } = this.terrain;
    if (writer.count > 0) blocks.push(writer.take());
    return {
      header: {
        game: 'arena',
        recordedAt,
        mode,
        content: drawnPart({ ...content, arena: frame.rules.arena }, castOf({ ...frame, rules: content })),
        sprites: {},
        map: { size, obstacles, npcSpawns, name, palette, places, nests, isPeaceful },
        kinds: writer.kinds,
        viewer: frame.self.id,
      },
      blocks,
      lateKey: KEY_BLOCKS * Math.floor(Math.max(0, blocks.length - 3) / KEY_BLOCKS),
    };
  }

  private bodies(): Body[] {
    const { self, players, zombies, entities } = this.frame;
    return [
      ...(self.alive ? [bodyOf('player', self, self.aimAngle, self.hp, packPlayerLook(self), self)] : []),
      ...players.map((it) => bodyOf('player', it, it.aimAngle, it.hp, packPlayerLook(it))),
      ...zombies.map((it) => bodyOf('zombie', it, it.facing, it.hp, packZombieLook(it))),
      ...entities.flatMap((it) =>
        MOVING.includes(it.kind) ? bodyOf(it.kind, it, it.angle, 100 * it.health, it.look) : [],
      ),
    ];
  }

  /** A frame does not tell one bullet from another, so each is followed only until the next step. */
  private stretchOf({ x, y, vx, vy, gun, own, friendly, critical, travelled }: ShownBullet, tick: number): Stretch {
    const { self, players } = this.frame;
    const speed = Math.round(length(vx, vy));
    const to = Math.floor((speed * STEP_TICKS) / TICK_RATE);
    const owner = own ? self.id : friendly ? (players.find(({ ally }) => ally)?.id ?? self.id) : 0;
    return {
      tick,
      x: Math.round(x),
      y: Math.round(y),
      angle: toSteps(Math.atan2(vy, vx)),
      speed,
      from: 0,
      to,
      gun,
      owner,
      critical,
      isFirst: travelled < to,
    };
  }

  private scenery(): Pick<Step, 'come' | 'gone' | 'wear'> {
    const { orbs, entities } = this.frame;
    const [before, stills] = [this.stills, new Map<unknown, number>()];
    const come: Step['come'] = [];
    const keep = (key: unknown, kind: string, { x, y }: { x: number; y: number }, look: number): void => {
      stills.set(key, before.get(key) ?? ++this.stillIds);
      if (!before.delete(key)) come.push({ kind, id: this.stillIds, x: Math.round(x), y: Math.round(y), look });
    };
    for (const orb of orbs) keep(orb, 'orb', orb, orb.size);
    // A warning with an id below 0 follows from a body's look.
    for (const it of entities)
      if (it.id >= 0 && !MOVING.includes(it.kind)) keep(`${it.kind} ${it.id} ${it.x} ${it.y}`, it.kind, it, it.look);
    this.stills = stills;
    const wear: Step['wear'] = [];
    this.terrain.wear.forEach((value, id) => void (value !== this.wear[id] && wear.push([id, value])));
    this.wear.set(this.terrain.wear);
    return { come, gone: [...before.values()], wear };
  }

  private changes(): Changes | null {
    const { roster, match } = this.frame;
    const { markers, ...status } = match;
    const { members, scoreboard, mission } = roster;
    const events = this.events.splice(0);
    if (this.writer.count % ROOM_STEPS !== 0 && events.length === 0) return null;
    const leaderboard = roster.leaderboard.map(({ id, xp }) => ({ id, xp }));
    return {
      ...this.room.changesIn({ members, scoreboard, leaderboard, status, markers, mission }),
      ...(events.length > 0 && { events }),
    };
  }
}
