import {
  angleTo,
  ballisticsOf,
  between,
  type Choice,
  classOf,
  contains,
  cos,
  distance,
  gunOf,
  type Input,
  isClearBetween,
  type Point,
  type Rect,
  secondsToTicks,
  sin,
  toSteps,
  viewAround,
} from '@guncircle/shared';
import { canSee, isAllyOf, isUntouchable } from '../arena/sight.ts';
import { randomOpenPoint } from '../arena/spawning.ts';
import type { Body, Player, World } from '../arena/world.ts';
import { Route } from '../navigation/route.ts';
import { BotAim } from './bot-aim.ts';
import { nextChoice } from './bot-choices.ts';

const THINK_TICKS = 8;
const NOTICE_DISTANCE = 620;
/** Zombies are everywhere, so only a near one is worth stopping for. */
const ZOMBIE_DISTANCE = 380;
const IN_THE_WAY = 180;
const GRUDGE_TICKS = secondsToTicks(4);
const FLEE_HEALTH = 0.3;
const ORB_DETOUR = 380;
const ARRIVED = 150;
/** A bot stands this near to where it is needed, for as long as its target is further off than `AT_BAY`. */
const ON_DUTY = 45;
const AT_BAY = 90;
/** Against a person in the first levels, a bot's skill is scaled by this, and it fires in bursts. */
const MERCY = 0.3;
const BURST_CYCLE_TICKS = secondsToTicks(2.5);
const BEGINNER_LEVELS = 9;

const isWounded = (body: Body): boolean => body.hp < body.maxHp * 0.6;

/** A player run by the server. It knows only what `canSee` allows, and acts only through inputs. */
export class Bot {
  readonly player: Player;
  /** Where it heads when nothing nearer matters. */
  destination: Point | null = null;
  /** Until this tick it is on its way to someone who is alone, and stops only for a person or for what is in its way. */
  hurriesUntil = 0;
  target: Body | null = null;
  private readonly skill: number;
  private readonly isMerciful: boolean;
  private readonly aim = new BotAim();
  private readonly route = new Route();
  private heading: number | null = null;
  private hasClearShot = false;
  /** It does not react to a new target before this tick. */
  private readyAt = 0;
  private strafe = 1;

  /** `skill` is from 0 to 1. */
  constructor(player: Player, skill: number, isMerciful: boolean = true) {
    this.player = player;
    this.skill = skill;
    this.isMerciful = isMerciful;
  }

  nextInput(world: World): Input {
    const me = this.player;
    let choice: Choice | null = null;
    if (!me.alive) {
      this.target = null;
      choice = { kind: 'respawn', index: 0 };
    } else if ((world.tick + me.id) % THINK_TICKS === 0) {
      choice = this.think(world);
    }
    const target = this.target?.alive && world.tick >= this.readyAt ? this.target : null;
    if (target) this.aim.track(world, me, target);
    else if (this.heading !== null) this.aim.turnTo(this.heading);
    return {
      move: this.heading === null ? null : toSteps(this.heading),
      aim: toSteps(this.aim.angle),
      shooting: target !== null && this.hasClearShot && this.aim.offTarget < 0.25 && !this.holdsFire(world, target),
      choice,
      viewTick: world.tick,
    };
  }

  private spares(body: Body): boolean {
    return this.isMerciful && body.type === 'player' && !body.bot && body.level <= BEGINNER_LEVELS;
  }

  private holdsFire(world: World, target: Body): boolean {
    if (!this.spares(target)) return false;
    const cycle = (world.tick + this.player.id * 37) / BURST_CYCLE_TICKS;
    // A wounded beginner gets a single shot now and then, and with it the time to heal or to win.
    return isWounded(target) ? cycle % 2 > 0.04 : cycle % 1 > 0.3;
  }

  private think(world: World): Choice | null {
    const me = this.player;
    const view = viewAround(me, world.terrain.size);
    const target = this.chooseTarget(world, view);
    if (target !== this.target)
      this.readyAt = world.tick + secondsToTicks(between(world.botRandom, 0.2, 0.35) + 0.3 * (1 - this.skill));
    this.target = target;
    const duty = world.mode.dutyOf(world, me);
    if (!target) {
      this.heading = duty
        ? this.dutyHeading(world, duty)
        : this.route.heading(world, me, this.chooseErrand(world, view));
      return nextChoice(world, me, null);
    }
    const gap = distance(me, target);
    const inSight = isClearBetween(world.terrain, me, target);
    this.hasClearShot = inSight && gap < ballisticsOf(world.rules, me).range;
    this.aim.waver(world, this.skill * (this.spares(target) ? MERCY : 1));
    this.heading =
      duty && gap > AT_BAY ? this.dutyHeading(world, duty) : this.fightHeading(world, target, gap, inSight);
    return nextChoice(world, me, gap);
  }

  private chooseTarget(world: World, view: Rect): Body | null {
    const me = this.player;
    const attacker = world.tick - me.hurtAt < GRUDGE_TICKS ? me.lastAttacker : null;
    const notice = Math.max(NOTICE_DISTANCE, 0.75 * ballisticsOf(world.rules, me).range);
    let best: Body | null = null;
    let bestScore = notice;
    for (const body of world.bodyGrid.inRect(view)) {
      if (!canSee(world, me, view, body) || (body.type === 'player' && isUntouchable(body)) || isAllyOf(me, body))
        continue;
      // Nobody picks on a wounded beginner, and veterans on none.
      if (body !== attacker && this.spares(body) && (isWounded(body) || classOf(world.rules, me).tier > 1)) continue;
      const gap = distance(me, body);
      const isPerson = body.type === 'player' && !body.bot;
      if (world.tick < this.hurriesUntil && !isPerson && gap > IN_THE_WAY) continue;
      if (body.type === 'zombie' && (gap > ZOMBIE_DISTANCE || !isClearBetween(world.terrain, me, body))) continue;
      const score = gap * (body === attacker ? 0.5 : body === this.target ? 0.75 : 1);
      if (score < bestScore) {
        best = body;
        bestScore = score;
      }
    }
    return best;
  }

  private dutyHeading(world: World, duty: Point): number | null {
    return distance(this.player, duty) < ON_DUTY ? null : this.route.heading(world, this.player, duty);
  }

  private fightHeading(world: World, target: Body, gap: number, inSight: boolean): number {
    const me = this.player;
    const towards = angleTo(me, target);
    if (world.botRandom() < 0.12) this.strafe = -this.strafe;
    if (me.hp < me.maxHp * FLEE_HEALTH && me.hp / me.maxHp < target.hp / target.maxHp) {
      return this.openHeading(world, towards + Math.PI + this.strafe * 0.4);
    }
    const favourite = gunOf(world.rules, { gun: classOf(world.rules, me).guns.at(-1) ?? 0 });
    const wanted = Math.min(480, favourite.range * 0.42);
    if (!inSight) return this.route.heading(world, me, target);
    const slant = gap > wanted * 1.2 ? 0.6 : gap < wanted * 0.8 ? 2.4 : Math.PI / 2;
    return this.openHeading(world, towards + this.strafe * slant);
  }

  /** The nearest direction to `wanted` that does not run into a wall or the edge. */
  private openHeading(world: World, wanted: number): number {
    const me = this.player;
    const arena = { x: 0, y: 0, width: world.terrain.size, height: world.terrain.size };
    for (const swerve of [0, 0.8, -0.8, 1.6, -1.6, 2.4, -2.4]) {
      const angle = wanted + swerve * this.strafe;
      const ahead = { x: me.x + cos(angle) * 110, y: me.y + sin(angle) * 110 };
      if (contains(arena, ahead) && isClearBetween(world.terrain, me, ahead, 12)) return angle;
    }
    return wanted;
  }

  /** The most tempting orb that is not out of its way, or else its destination. */
  private chooseErrand(world: World, view: Rect): Point {
    const me = this.player;
    if (!this.destination || distance(me, this.destination) < ARRIVED)
      this.destination = randomOpenPoint(world, undefined, world.botRandom);
    if (world.tick < this.hurriesUntil) return this.destination;
    let errand = this.destination;
    let bestScore = 0;
    const remaining = distance(me, this.destination);
    for (const orb of world.orbGrid.near(me, ORB_DETOUR)) {
      const gap = distance(me, orb);
      const detour = gap + distance(orb, this.destination) - remaining;
      const score = (1 + orb.size) / gap;
      if (score <= bestScore || detour > 90 * (1 + 2 * orb.size) || !contains(view, orb)) continue;
      if (!isClearBetween(world.terrain, me, orb, 1)) continue;
      errand = orb;
      bestScore = score;
    }
    return errand;
  }
}
