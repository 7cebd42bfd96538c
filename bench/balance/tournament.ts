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
const DUEL_ARENA_SIZE = 1600;
const DUEL_TICKS = secondsToTicks(60);
const HINT_TICKS = secondsToTicks(2);
/** Entrants are this far past the level at which their tier opens. */
const LEVELS_IN = 4;

export interface Score {
  name: string;
  kills: number;
  deaths: number;
}

/** Equal bots fight free-for-all, each held to one class of a tier and to one level. */
export function playTier(tier: number, rounds: number): Score[] {
  const branches = classesOfTier(tier);
  const level = levelFor(branches);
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

/** The share of their duels that one class wins against another. Each is on a map of its own, and a draw counts half. */
export function playDuels(branches: [number, number], duels: number): number {
  const level = levelFor(branches);
  let points = 0;
  for (let duel = 0; duel < duels; duel++) {
    const room = new VirtualRoom({ arenaSize: DUEL_ARENA_SIZE, seed: duel + 1, orbs: 0 });
    const { world, simulation } = room;
    // Each joins first in half of them.
    const order = duel % 2 === 0 ? branches : branches.toReversed();
    const bots = order.map(() => createBot(join(room, 'Duellist'), SKILL, false));
    for (const [index, { player }] of bots.entries()) hold(room, player, order[index] as number, level);
    while (world.tick < DUEL_TICKS && bots.every(({ player }) => player.alive)) {
      for (const [index, bot] of bots.entries()) {
        // They know roughly where to look for each other.
        const { x, y } = (bots[1 - index] as typeof bot).player;
        if (world.tick % HINT_TICKS === 0) bot.destination = { x, y };
        simulation.apply({ type: 'input', player: bot.player.id, input: botInput(bot, world) });
      }
      simulation.step();
    }
    const [ours, theirs] = branches.map((branch) => Number(bots[order.indexOf(branch)]?.player.alive)) as [
      number,
      number,
    ];
    points += (1 + ours - theirs) / 2;
  }
  return points / duels;
}

export const classesOfTier = (tier: number): number[] =>
  RULES.classes.flatMap((playerClass, branch) => (playerClass.tier === tier ? [branch] : []));

const levelFor = (branches: number[]): number =>
  Math.max(...branches.map((branch) => classOf(RULES, { branch }).branch?.level ?? 1)) + LEVELS_IN;

function hold(room: VirtualRoom, player: Player, branch: number, level: number): void {
  if (!player.alive) return;
  adjust(room, player, { level, xp: xpForLevel(RULES, level) });
  if (player.branch === branch) return;
  const state = { ...copyState(player), branch };
  while (unspentPoints(state) > 0) {
    const stat = Math.floor(room.random() * STATS.length);
    if (canUpgrade(state, stat)) state.ranks[stat] = (state.ranks[stat] as number) + 1;
  }
  const hp = maxHp(RULES, state);
  adjust(room, player, { branch, gun: classOf(RULES, { branch }).guns.at(-1), ranks: state.ranks, hp, maxHp: hp });
}
