import { botInput, createBot, type Player } from '@guncircle/engine';
import {
  canUpgrade,
  classOf,
  copyState,
  maxHp,
  STATS,
  secondsToTicks,
  unspentPoints,
  xpForLevel,
} from '@guncircle/shared';
import { adjust, join } from '../virtual-room/staging.ts';
import { RULES, VirtualRoom } from '../virtual-room/virtual-room.ts';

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
    const room = new VirtualRoom({ arenaSize: ARENA_SIZE, seed: round + 1 });
    const { world, simulation } = room;
    const entrants = Array.from({ length: Math.round(FIELD / branches.length) * branches.length }, (_, index) => ({
      bot: createBot(join(room, 'Entrant'), SKILL, false),
      branch: branches[index % branches.length] as number,
      score: scores[index % branches.length] as Score,
    }));
    while (world.tick < ROUND_TICKS) {
      for (const { bot, branch } of entrants) {
        hold(room, bot.player, branch, level);
        simulation.apply({ type: 'input', player: bot.player.id, input: botInput(bot, world) });
      }
      for (const event of simulation.step()) {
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

function hold(room: VirtualRoom, player: Player, branch: number, level: number): void {
  if (!player.alive) return;
  adjust(room, player, { level, xp: xpForLevel(level) });
  if (player.branch === branch) return;
  const state = { ...copyState(player), branch };
  while (unspentPoints(state) > 0) {
    const stat = Math.floor(room.random() * STATS.length);
    if (canUpgrade(state, stat)) state.ranks[stat] = (state.ranks[stat] as number) + 1;
  }
  const hp = maxHp(RULES, state);
  adjust(room, player, { branch, gun: classOf(RULES, { branch }).guns.at(-1), ranks: state.ranks, hp, maxHp: hp });
}
