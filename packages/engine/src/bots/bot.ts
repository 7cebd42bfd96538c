import {
  abilityOf,
  angleTo,
  ballisticsOf,
  between,
  type Choice,
  castRay,
  centreOf,
  classOf,
  contains,
  cos,
  distance,
  distanceAhead,
  gunOf,
  gunsOf,
  type Input,
  isBreakable,
  isClearBetween,
  type Point,
  type Rect,
  secondsToTicks,
  shortestTurn,
  sin,
  toSteps,
  touchesZone,
  viewAround,
} from '@guncircle/shared';
import { followRoute } from '../navigation/route.ts';
import { entitiesOf } from '../world/entities.ts';
import { type Body, type Deployed, isCreature, isOrb, isPlayer, type Player } from '../world/entity-types.ts';
import { randomOpenPoint } from '../world/open-ground.ts';
import { canSee, isAllyOf, isBeginner, isHiddenFrom, isOnSide, isUntouchable, sideOf } from '../world/sight.ts';
import type { World } from '../world/world.ts';
import { isMomentFor } from './bot-ability.ts';
import { trackTarget, turnAim, waver } from './bot-aim.ts';
import { nextChoice } from './bot-choices.ts';
import { escapeHeading } from './bot-dodge.ts';
import type { Bot } from './bot-state.ts';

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
const STRAY_WIDTH = 50;
const BURST_CYCLE_TICKS = secondsToTicks(2.5);
/** It goes for a supply drop that is this near. */
const SUPPLY_DISTANCE = 1100;
const UNDER_FIRE_TICKS = secondsToTicks(1);
const isWounded = (body: Body): boolean => body.hp < body.maxHp * 0.65;

/** A bot knows only what `canSee` allows, and acts only through inputs. */
export function botInput(bot: Bot, world: World): Input {
  const me = bot.player;
  let choice: Choice | null = null;
  if (!me.alive) {
    bot.target = null;
    choice = { kind: 'respawn', index: 0 };
  } else if ((world.tick + me.id) % THINK_TICKS === 0) {
    choice = think(bot, world);
  }
  const ability = bot.usesAbility;
  bot.usesAbility = false;
  const target = bot.target?.alive && world.tick >= bot.readyAt ? bot.target : null;
  const crate = bot.target && bot.hasClearShot ? null : bot.breaks;
  if (crate) turnAim(bot.aim, angleTo(me, crate));
  else if (target) trackTarget(bot.aim, world.rules, me, target);
  else if (bot.heading !== null) turnAim(bot.aim, bot.heading);
  return {
    move: bot.heading === null ? null : toSteps(bot.heading),
    aim: toSteps(bot.aim.angle),
    shooting: crate
      ? Math.abs(shortestTurn(bot.aim.angle, angleTo(me, crate))) < 0.2
      : target !== null && bot.hasClearShot && bot.aim.offTarget < 0.25 && !holdsFire(bot, world, target),
    ability,
    choice,
    viewTick: world.tick,
  };
}

function spares(bot: Bot, body: Body): boolean {
  return bot.isMerciful && isBeginner(body);
}

/** Whether shots at a target would stray into a beginner whom the bot can see, or into an ally whom they would hurt. */
function isInTheLine(bot: Bot, world: World, target: Body, body: Body): boolean {
  const me = bot.player;
  const isInDanger = isAllyOf(me, body) ? world.matchRules.friendlyFire && body !== me : spares(bot, body);
  if (!isInDanger || isHiddenFrom(world, me, body)) return false;
  const lane = {
    x: me.x,
    y: me.y,
    angle: angleTo(me, target),
    radius: STRAY_WIDTH,
    length: ballisticsOf(world.rules, me).range,
  };
  return (
    distanceAhead({ ...lane, dx: cos(lane.angle), dy: sin(lane.angle) }, body) > 0 &&
    touchesZone(lane, body, body.radius)
  );
}

function holdsFire(bot: Bot, world: World, target: Body): boolean {
  const me = bot.player;
  // Under a cloak it gets away, or gets close.
  if (me.cloaked) return isFleeing(me, target) || distance(me, target) > wantedGap(world, me);
  if (!spares(bot, target)) return false;
  const cycle = (world.tick + bot.player.id * 37) / BURST_CYCLE_TICKS;
  // A wounded beginner gets a single shot now and then, and with it the time to heal or to win.
  return isWounded(target) ? cycle % 2 > 0.04 : cycle % 1 > 0.25;
}

function think(bot: Bot, world: World): Choice | null {
  const me = bot.player;
  const view = viewAround(me, world.terrain.size);
  const bodies = world.bodyGrid.inRect(view);
  const last = bot.target;
  const target = chooseTarget(bot, world, view, bodies);
  if (target !== bot.target)
    bot.readyAt = world.tick + secondsToTicks(between(world.botRandom, 0.2, 0.35) + 0.3 * (1 - bot.skill));
  bot.target = target;
  const gap = target ? distance(me, target) : null;
  steer(bot, world, view, target, gap ?? 0);

  if (target && bodies.some((body) => body !== target && isInTheLine(bot, world, target, body)))
    bot.hasClearShot = false;
  // A clumsy bot overlooks a warning for a while, and is slow to think of its ability.
  const isAlert = world.botRandom() < 0.25 + 0.75 * bot.skill;
  const way = isAlert ? escapeHeading(world, me, bodies) : null;
  if (way !== null) bot.heading = openHeading(bot, world, way);
  if (isAlert && me.abilityCooldown === 0) {
    const isUnderFire = world.tick - me.hurtAt < UNDER_FIRE_TICKS;
    const isOpen =
      target && world.tick >= bot.readyAt && !spares(bot, target) && isClearBetween(world.terrain, me, target);
    bot.usesAbility = isMomentFor(abilityOf(world.rules, me), {
      gap: isOpen ? (gap as number) : Infinity,
      wanted: wantedGap(world, me),
      isAimed: bot.aim.offTarget < 0.2,
      health: me.hp / me.maxHp,
      isUnderFire,
      isInDanger: way !== null,
      isFleeing: target !== null && isFleeing(me, target),
      isPuzzled: !target && (isUnderFire || (isPlayer(last) && last.alive)),
    });
  }
  return nextChoice(world, me, gap);
}

function steer(bot: Bot, world: World, view: Rect, target: Body | null, gap: number): void {
  const me = bot.player;
  bot.breaks = null;
  const duty = world.mode.dutyOf?.(world, world.modeState, me);
  if (!target) {
    bot.heading = duty ? dutyHeading(bot, world, duty) : headFor(bot, world, chooseErrand(bot, world, view));
    return;
  }
  const inSight = isClearBetween(world.terrain, me, target);
  bot.hasClearShot = inSight && gap < ballisticsOf(world.rules, me).range;
  waver(bot.aim, world.botRandom, bot.skill * (spares(bot, target) ? MERCY : 1));
  bot.heading = duty && gap > AT_BAY ? dutyHeading(bot, world, duty) : fightHeading(bot, world, target, gap, inSight);
}

function chooseTarget(bot: Bot, world: World, view: Rect, bodies: readonly Body[]): Body | null {
  const me = bot.player;
  const attacker = world.tick - me.hurtAt < GRUDGE_TICKS ? me.lastAttacker : null;
  const notice = Math.max(NOTICE_DISTANCE, 0.75 * ballisticsOf(world.rules, me).range);
  let best: Body | null = null;
  let bestScore = notice;
  const wariness = 1 / (world.mode.boldness?.(world.modeState) ?? 1);
  const side = sideOf(me);
  for (const body of bodies) {
    if (!isCreature(body) && body.kind !== 'turret') continue;
    if (!canSee(world, me, view, body) || (isPlayer(body) && isUntouchable(body)) || isOnSide(side, body)) continue;
    // Unless attacked, no bot goes for a wounded beginner, and one past its second class goes for no beginner at all.
    if (body !== attacker && spares(bot, body) && (isWounded(body) || classOf(world.rules, me).tier > 1)) continue;
    const gap = distance(me, body);
    const isPerson = isPlayer(body) && !body.bot;
    if (world.tick < bot.hurriesUntil && !isPerson && gap > IN_THE_WAY) continue;
    if (!isPlayer(body) && (gap > ZOMBIE_DISTANCE || !isClearBetween(world.terrain, me, body))) continue;
    const score =
      gap * (body === attacker ? 0.5 : body === bot.target ? 0.75 * wariness : isPlayer(body) ? wariness : 1);
    if (score < bestScore) {
      best = body;
      bestScore = score;
    }
  }
  return best;
}

function dutyHeading(bot: Bot, world: World, duty: Point): number | null {
  return distance(bot.player, duty) < ON_DUTY ? null : headFor(bot, world, duty);
}

/** A crate that stands in its path is shot. */
function headFor(bot: Bot, world: World, goal: Point): number {
  const { player: me, route } = bot;
  const heading = followRoute(route, world, me, goal, me.doors);
  const ray = { x: me.x, y: me.y, dx: cos(heading), dy: sin(heading) };
  const blocker =
    route.path.length > 0 && castRay(world.terrain, ray, 0, Math.min(route.gap, ARRIVED), me.radius - 6)?.obstacle;
  if (blocker && isBreakable(blocker)) bot.breaks = centreOf(blocker);
  return heading;
}

const isFleeing = (me: Player, target: Body): boolean =>
  me.hp < me.maxHp * FLEE_HEALTH && me.hp / me.maxHp < target.hp / target.maxHp;

const wantedGap = ({ rules }: World, me: Player): number =>
  Math.min(480, gunOf(rules, { gun: gunsOf(rules, me).at(-1) ?? 0 }).range * 0.42);

function fightHeading(bot: Bot, world: World, target: Body, gap: number, inSight: boolean): number {
  const me = bot.player;
  const towards = angleTo(me, target);
  if (world.botRandom() < 0.12) bot.strafe = -bot.strafe;
  const field = entitiesOf<Deployed>(world, 'heal').find(({ owner }) => owner === me);
  if (field && distance(me, field) > 0.6 * (field.radius as number)) return openHeading(bot, world, angleTo(me, field));
  if (!field && isFleeing(me, target)) return openHeading(bot, world, towards + Math.PI + bot.strafe * 0.4);
  const wanted = wantedGap(world, me);
  if (!inSight) return headFor(bot, world, target);
  const slant = gap > wanted * 1.2 ? 0.6 : gap < wanted * 0.8 ? 2.4 : Math.PI / 2;
  return openHeading(bot, world, towards + bot.strafe * slant);
}

/** The nearest direction to `wanted` that does not run into a wall or the edge. */
function openHeading(bot: Bot, world: World, wanted: number): number {
  const me = bot.player;
  const arena = { x: 0, y: 0, width: world.terrain.size, height: world.terrain.size };
  for (const swerve of [0, 0.8, -0.8, 1.6, -1.6, 2.4, -2.4]) {
    const angle = wanted + swerve * bot.strafe;
    const ahead = { x: me.x + cos(angle) * 110, y: me.y + sin(angle) * 110 };
    if (contains(arena, ahead) && isClearBetween(world.terrain, me, ahead, 12)) return angle;
  }
  return wanted;
}

/** A supply drop nearby, or the most tempting orb that is not out of its way, or else its destination. */
function chooseErrand(bot: Bot, world: World, view: Rect): Point {
  const me = bot.player;
  if (!bot.destination || distance(me, bot.destination) < ARRIVED)
    bot.destination = randomOpenPoint(world, world.botRandom);
  if (world.tick < bot.hurriesUntil) return bot.destination;
  const drop = entitiesOf(world, 'supply').find((supply) => distance(me, supply) < SUPPLY_DISTANCE);
  if (drop) return drop;
  let errand = bot.destination;
  let bestScore = 0;
  const remaining = distance(me, bot.destination);
  for (const orb of world.stillGrid.near(me.x, me.y, ORB_DETOUR)) {
    if (!isOrb(orb)) continue;
    const gap = distance(me, orb);
    const detour = gap + distance(orb, bot.destination) - remaining;
    const score = (1 + orb.size) / gap;
    if (score <= bestScore || detour > 90 * (1 + 2 * orb.size) || !contains(view, orb)) continue;
    if (!isClearBetween(world.terrain, me, orb, 1)) continue;
    errand = orb;
    bestScore = score;
  }
  return errand;
}
