import {
  FULL_TURN,
  packPlayerLook,
  packZombieLook,
  SpatialGrid,
  TRACK_HEALTH,
  TRACK_PARTS,
  TRACK_TURN,
} from '@guncircle/shared';
import type { Body, World } from '../arena/world.ts';

/** How a body shows this tick. It is all small whole numbers, which V8 keeps inside the object and reads fast. */
export interface Outline {
  body: Body;
  /** World units. */
  x: number;
  y: number;
  /** In a track's parts. */
  fineX: number;
  fineY: number;
  angle: number;
  health: number;
  look: number;
  inCover: boolean;
  /** The last tick at which the body was in play. */
  tick: number;
  /** Scratch space, in which a feed marks the outlines that it already has. */
  mark: number;
}

const CELL = 400;

/** Every living body's outline, worked out once a tick for all clients. */
export class Lineup {
  readonly players: SpatialGrid<Outline>;
  readonly zombies: SpatialGrid<Outline>;
  private readonly outlines = new WeakMap<Body, Outline>();

  constructor(arenaSize: number) {
    this.players = new SpatialGrid(arenaSize, CELL);
    this.zombies = new SpatialGrid(arenaSize, CELL);
  }

  update({ players, zombies, tick }: World): void {
    this.players.clear();
    this.zombies.clear();
    for (const player of players) {
      if (!player.alive) continue;
      const outline = this.trace(player, player.aim / FULL_TURN, packPlayerLook(player), tick);
      outline.inCover = player.cover !== undefined;
      this.players.add(outline, outline);
    }
    for (const zombie of zombies) {
      const look = packZombieLook(zombie.kind, zombie.prey !== null);
      const outline = this.trace(zombie, zombie.facing / (2 * Math.PI), look, tick);
      this.zombies.add(outline, outline);
    }
  }

  private trace(body: Body, turns: number, look: number, tick: number): Outline {
    let outline = this.outlines.get(body);
    if (!outline) {
      outline = { body, x: 0, y: 0, fineX: 0, fineY: 0, angle: 0, health: 0, look, inCover: false, tick, mark: 0 };
      this.outlines.set(body, outline);
    }
    outline.x = Math.round(body.x) | 0;
    outline.y = Math.round(body.y) | 0;
    outline.fineX = (body.x * TRACK_PARTS) | 0;
    outline.fineY = (body.y * TRACK_PARTS) | 0;
    outline.angle = (turns * TRACK_TURN * TRACK_PARTS) & (TRACK_TURN * TRACK_PARTS - 1);
    outline.health = Math.ceil(TRACK_HEALTH * Math.min(1, body.hp / body.maxHp)) | 0;
    outline.look = look;
    outline.tick = tick;
    return outline;
  }
}
