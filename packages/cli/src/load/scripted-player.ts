import type { Connection, Controls, LiveFrame } from '@guncircle/sdk';
import {
  angleTo,
  between,
  type Choice,
  canUpgrade,
  distance,
  gunsOf,
  length,
  offeredBranches,
  type Point,
  pick,
  type Random,
  type Rules,
  STATS,
  shortestTurn,
} from '@guncircle/shared';

const THINK_TICKS = 20;
/** It sends an input on every tick, but looks less often, or a big load would measure its own process. */
const TICKS_PER_LOOK = 5;
/** With fewer than this in sight, it goes looking for company. */
const COMPANY = 5;
const SHARP_SHARE = 0.12;
const SHARP_STATS = (['health', 'damage', 'reload'] as const).map((stat) => STATS.indexOf(stat));
const ORB_DISTANCE = 260;

const nearestTo = (self: Point, things: Point[]): Point | undefined =>
  things.reduce<Point | undefined>(
    (best, thing) => (best && distance(self, best) < distance(self, thing) ? best : thing),
    undefined,
  );

/** How the load's players play: they seek each other out, sweep their aim, hold fire, use their abilities and upgrade. */
export class ScriptedPlayer {
  private readonly rules: Rules;
  private readonly random: Random;
  /** A sharp player sweeps narrowly and builds to last, and so reaches the later classes and their guns. */
  private readonly sharp: boolean;
  private ticks: number;
  private goal: Point | null = null;
  private moveAngle = 0;
  private aimAngle = 0;
  private facing = 0;

  constructor(rules: Rules, random: Random) {
    this.rules = rules;
    this.random = random;
    this.sharp = random() < SHARP_SHARE;
    this.ticks = Math.floor(random() * 600);
  }

  /** Call once a tick. */
  play(view: LiveFrame): { controls: Controls; choice: Choice | null } {
    const thinking = ++this.ticks % THINK_TICKS === 0;
    if (thinking) this.steer(view);
    if (this.sharp)
      this.facing = angleTo(
        view.self,
        nearestTo(view.self, [...view.players.filter(({ ally }) => !ally), ...view.zombies]) ?? this.goal ?? view.self,
      );
    const sweep = this.facing + (this.sharp ? 0.1 : 0.9) * Math.sin(this.ticks / 25);
    this.aimAngle += shortestTurn(this.aimAngle, sweep) * 0.15;
    return {
      controls: {
        moveAngle: this.moveAngle,
        aimAngle: this.aimAngle,
        isShooting: true,
        useAbility: view.players.length > 0,
      },
      choice: thinking ? this.choose(view) : null,
    };
  }

  private steer({ self, players, orbs, terrain }: LiveFrame): void {
    const { random } = this;
    const stuck = length(self.vx, self.vy) < 40;
    if (!this.goal || stuck || distance(self, this.goal) < 100 || random() < 0.1) {
      const other = players.length < COMPANY ? pick(random, players) : undefined;
      const anywhere = (): number => between(random, 0.25, 0.75) * terrain.size;
      this.goal = other && !stuck ? { x: other.x, y: other.y } : { x: anywhere(), y: anywhere() };
    }
    const orb = nearestTo(self, orbs);
    // Like a keyboard, it has eight directions.
    const heading = angleTo(self, orb && !stuck && distance(self, orb) < ORB_DISTANCE ? orb : this.goal);
    this.moveAngle = (Math.round(heading / (Math.PI / 4)) * Math.PI) / 4;
    this.facing = angleTo(self, nearestTo(self, players) ?? this.goal);
  }

  private choose({ self: { state } }: LiveFrame): Choice | null {
    const { rules, random } = this;
    const branch = pick(random, offeredBranches(rules, state));
    if (branch !== undefined) return { kind: 'branch', index: branch };
    const favourite = this.sharp ? SHARP_STATS.find((stat) => canUpgrade(state, stat)) : undefined;
    const stat = favourite ?? Math.floor(random() * STATS.length);
    if (canUpgrade(state, stat)) return { kind: 'upgrade', index: stat };
    return !this.sharp && random() < 0.01 ? { kind: 'gun', index: pick(random, gunsOf(rules, state)) ?? 0 } : null;
  }
}

/** Sets a connection playing by the script. */
export function playScripted(connection: Connection): Connection {
  const script = new ScriptedPlayer(connection.rules, Math.random);
  connection.onTick((view) => {
    const { controls, choice } = script.play(view);
    connection.control(controls);
    if (choice) connection.choose(choice);
  });
  connection.runByItself(TICKS_PER_LOOK);
  return connection;
}
