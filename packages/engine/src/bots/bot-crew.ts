import { type BotSkill, between, clamp, distance, FIGHT_TICKS, pick, secondsToTicks } from '@guncircle/shared';
import { addPlayer, removePlayer } from '../players/roster.ts';
import type { Player } from '../world/entity-types.ts';
import { queueInput } from '../world/input-queue.ts';
import type { World } from '../world/world.ts';
import { botInput } from './bot.ts';
import { botOutfit } from './bot-outfit.ts';
import { type Bot, createBot } from './bot-state.ts';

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

/** Adds or removes bots to suit the plan. Call when a person has come or gone. */
export function musterBots(world: World): void {
  const { bots, players, botRandom, botPlan } = world;
  const people = players.length - bots.length;
  const wanted = clamp(botPlan.fillTo - people, 0, botPlan.most);
  while (bots.length < wanted) {
    const player = addPlayer(world, unusedName(world), true);
    player.outfit = botOutfit(world.rules.skins, player);
    // In a round, everyone began alike.
    const isMerciful = botPlan.skill === 'easy' || (botPlan.skill === 'normal' && !world.round);
    bots.push(createBot(player, between(botRandom, ...SKILL_RANGES[botPlan.skill]), isMerciful));
  }
  // The bot with least to lose gives way.
  bots.sort((a, b) => b.player.xp - a.player.xp);
  while (bots.length > wanted) removePlayer(world, (bots.pop() as Bot).player);
}

/** In a contest a skill is always the same, and nobody is spared. */
export function automate(world: World, player: Player, skill: BotSkill): void {
  const [low, high] = SKILL_RANGES[skill];
  world.bots.push(createBot(player, (low + high) / 2, false));
}

/** Gives each bot's input for the coming tick. Bots drift towards whoever is alone. */
export function playBots(world: World): void {
  if (world.bots.length > 0 && !world.mode.boldness && world.tick % DRIFT_TICKS === 0) {
    for (const player of world.players)
      if (!player.bot && !player.isProgram && player.alive && !player.sheltered) sendCompany(world, player);
  }
  for (const bot of world.bots) {
    // This keeps outposts shut to it: its paths go round them, and it could not find its way out of one.
    bot.player.fighting = FIGHT_TICKS;
    if (!bot.isPaused) queueInput(bot.player.inputs, botInput(bot, world));
  }
}

function unusedName({ players, botRandom }: World): string {
  const isFree = (name: string): boolean => players.every((player) => player.name !== name);
  const stem = pick(botRandom, NAMES.filter(isFree)) ?? (pick(botRandom, NAMES) as string);
  let name = stem;
  for (let number = 2; !isFree(name); number++) name = `${stem} ${number}`;
  return name;
}

function sendCompany(world: World, person: Player): void {
  const hasCompany = world.players.some(
    (other) => other !== person && other.alive && distance(other, person) < COMPANY_DISTANCE,
  );
  if (hasCompany) return;
  const cost = (bot: Bot): number =>
    distance(bot.player, person) + (bot.target ? 1200 : 0) + 60 * Math.abs(bot.player.level - person.level);
  const visitor = world.bots.filter((bot) => bot.player.alive).sort((a, b) => cost(a) - cost(b))[0];
  const roughly = (value: number): number =>
    clamp(value + between(world.botRandom, -VISIT_SCATTER, VISIT_SCATTER), 50, world.terrain.size - 50);
  if (!visitor) return;
  visitor.destination = { x: roughly(person.x), y: roughly(person.y) };
  if (distance(visitor.player, person) > HURRY_DISTANCE) visitor.hurriesUntil = world.tick + 2 * DRIFT_TICKS;
}
