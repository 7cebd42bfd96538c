import { canUpgrade, classOf, maxHp, STATS, secondsToTicks, unspentPoints, xpForLevel } from '@guncircle/shared';
import { stepWorld } from '../../packages/server/src/arena/game-loop.ts';
import { addPlayer } from '../../packages/server/src/arena/spawning.ts';
import type { Player, World } from '../../packages/server/src/arena/world.ts';
import { Bot } from '../../packages/server/src/bots/bot.ts';
import { RULES, Simulation } from '../simulation/simulation.ts';

const ARENA_SIZE = 3000;
const FIELD = 12;
const SKILL = 0.7;
const ROUND_TICKS = secondsToTicks(300);
/** Entrants are this far past the level at which their tier opens. */
const LEVELS_IN = 4;

export interface Score {
  name: string;
  kills: number;
  deaths: number;
}

/** Equal bots fight free-for-all, each held to one class of a tier and to one level. */
export function playTier(tier: number, rounds: number): Score[] {
  const branches = RULES.classes.flatMap((playerClass, branch) => (playerClass.tier === tier ? [branch] : []));
  const level = Math.max(...branches.map((branch) => classOf(RULES, { branch }).branch?.level ?? 1)) + LEVELS_IN;
  const scores = branches.map((branch) => ({
    name: classOf(RULES, { branch }).branch?.name ?? '',
    kills: 0,
    deaths: 0,
  }));
  for (let round = 0; round < rounds; round++) {
    const { world } = new Simulation({ arenaSize: ARENA_SIZE, seed: round + 1 });
    const entrants = Array.from({ length: Math.round(FIELD / branches.length) * branches.length }, (_, place) => ({
      bot: new Bot(addPlayer(world, 'Entrant', true), SKILL),
      branch: branches[place % branches.length] as number,
      score: scores[place % branches.length] as Score,
    }));
    while (world.tick < ROUND_TICKS) {
      for (const { bot, branch } of entrants) {
        hold(world, bot.player, branch, level);
        bot.player.inputs.push(bot.nextInput(world));
      }
      for (const event of stepWorld(world)) {
        if (event.type !== 'death') continue;
        for (const { bot, score } of entrants) {
          if (bot.player === event.victim) score.deaths++;
          if (bot.player.id === event.death.killer?.id) score.kills++;
        }
      }
    }
  }
  return scores;
}

function hold(world: World, player: Player, branch: number, level: number): void {
  if (!player.alive) return;
  Object.assign(player, { level, xp: xpForLevel(level) });
  if (player.branch === branch) return;
  Object.assign(player, { branch, gun: classOf(RULES, { branch }).guns.at(-1) });
  while (unspentPoints(player) > 0) {
    const stat = Math.floor(world.random() * STATS.length);
    if (canUpgrade(player, stat)) player.ranks[stat] = (player.ranks[stat] as number) + 1;
  }
  player.hp = player.maxHp = maxHp(RULES, player);
}
