import { type BotSkill, between, clamp, distance, FIGHT_TICKS, pick, secondsToTicks } from '@guncircle/shared';
import { addPlayer, removePlayer } from '../arena/spawning.ts';
import type { Player, World } from '../arena/world.ts';
import { Bot } from './bot.ts';

const NAMES = (
  'Ricochet Buckshot Tracer Flint Dum-Dum Salvo Misfire Pellet Wadding Primer Hollowpoint Muzzle ' +
  'Tumbler Cordite Grapeshot Fusillade Carom Squib Rimfire Bandolier Sabot Volley Blank Holster'
).split(' ');

const DRIFT_TICKS = secondsToTicks(1);
/** A person with nobody this near gets a visit. */
const COMPANY_DISTANCE = 600;
const HURRY_DISTANCE = 800;
const VISIT_SCATTER = 200;

const SKILL_RANGES: Record<BotSkill, [low: number, high: number]> = {
  easy: [0, 0.2],
  normal: [0.35, 0.8],
  hard: [0.9, 1],
};

export interface CrewPlan {
  skill: BotSkill;
  /** How many bots there should be beside so many people. */
  botsFor(people: number): number;
}

/** Keeps a room's bots, which drift towards whoever is alone. */
export class BotCrew {
  readonly bots: Bot[] = [];
  private readonly plan: CrewPlan;

  constructor(plan: CrewPlan) {
    this.plan = plan;
  }

  /** Call when a person has come or gone. */
  muster(world: World): void {
    const { skill, botsFor } = this.plan;
    const wanted = Math.max(0, botsFor(world.players.length - this.bots.length));
    while (this.bots.length < wanted) {
      const unused = NAMES.filter((name) => world.players.every((player) => player.name !== name));
      const name = pick(world.botRandom, unused) ?? (pick(world.botRandom, NAMES) as string);
      this.bots.push(
        new Bot(addPlayer(world, name, true), between(world.botRandom, ...SKILL_RANGES[skill]), skill !== 'hard'),
      );
    }
    // The bot with least to lose gives way.
    this.bots.sort((a, b) => b.player.xp - a.player.xp);
    while (this.bots.length > wanted) removePlayer(world, (this.bots.pop() as Bot).player);
  }

  /** Call before each step. */
  play(world: World): void {
    if (this.bots.length > 0 && world.tick % DRIFT_TICKS === 0) {
      for (const player of world.players)
        if (!player.bot && player.alive && !player.sheltered) this.sendCompany(world, player);
    }
    for (const bot of this.bots) {
      // Bots find their way round outposts, and would be lost inside one.
      bot.player.fighting = FIGHT_TICKS;
      bot.player.inputs.push(bot.nextInput(world));
    }
  }

  private sendCompany(world: World, person: Player): void {
    const hasCompany = world.players.some(
      (other) => other !== person && other.alive && distance(other, person) < COMPANY_DISTANCE,
    );
    if (hasCompany) return;
    const cost = (bot: Bot): number =>
      distance(bot.player, person) + (bot.target ? 1200 : 0) + 60 * Math.abs(bot.player.level - person.level);
    const visitor = this.bots.filter((bot) => bot.player.alive).sort((a, b) => cost(a) - cost(b))[0];
    const roughly = (value: number): number =>
      clamp(value + between(world.botRandom, -VISIT_SCATTER, VISIT_SCATTER), 50, world.terrain.size - 50);
    if (!visitor) return;
    visitor.destination = { x: roughly(person.x), y: roughly(person.y) };
    if (distance(visitor.player, person) > HURRY_DISTANCE) visitor.hurriesUntil = world.tick + 2 * DRIFT_TICKS;
  }
}
