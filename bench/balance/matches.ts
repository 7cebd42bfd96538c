import { botInput, createBot, planMatch, Simulation, settle, type World } from '@guncircle/engine';
import { type MapDocument, type MatchResult, type MatchSettings, TICK_RATE, UNLISTED_MAP } from '@guncircle/shared';
import { RULES } from '../virtual-room/virtual-room.ts';

/** A room for a few friends. */
const USUAL = { size: 2200, bots: 6, skill: 'normal', zombies: 5 } as const;
/** No match of a mode's usual length may take longer, overtime included. */
const STALL_TICKS = 12 * 60 * TICK_RATE;

export interface PlayedMatch {
  /** Null if it never ended. */
  result: MatchResult | null;
  /** From 1: the winning team, or else the half of the players, by when they joined, that the winner is in. 0 for neither. */
  side: number;
  /** It ran out of time with nobody having scored. */
  isBarren: boolean;
}

/** Bots alone, on `map` or else one of its own for each seed. A Horde waits for a person, so there a bot plays as one. */
export function playMatch(
  seed: number,
  wanted: Partial<MatchSettings> & { mode: string },
  map?: MapDocument,
  watch?: (world: World) => void,
): PlayedMatch {
  const settings = settle({ ...USUAL, ...wanted, map: map ? UNLISTED_MAP : '' }, true, map);
  const simulation = new Simulation({ rules: RULES, seed, ...planMatch(settings, true, seed, [], map) });
  const { world } = simulation;
  const person =
    world.mode.sides === 'together' ? createBot(simulation.apply({ type: 'join', name: 'Ada' }), 0.6) : null;
  while (!world.round?.result && world.tick < STALL_TICKS) {
    if (person) simulation.apply({ type: 'input', player: person.player.id, input: botInput(person, world) });
    simulation.step();
    watch?.(world);
  }
  const result = world.round?.result ?? null;
  const winner = result?.ending === 'won' ? result.rows[0] : undefined;
  const half = world.players.findIndex(({ id }) => id === winner?.id) < world.players.length / 2 ? 1 : 2;
  return {
    result,
    side: !winner ? 0 : result?.sides === 'teams' ? result.winner : half,
    isBarren: result?.rows.every(({ score }) => score === 0) === true && result.ending === 'draw',
  };
}
