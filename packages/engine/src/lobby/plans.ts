import { type MatchSettings, type Npc, ROOM_CAPACITY } from '@guncircle/shared';
import { generateMapFor } from '../maps/generator.ts';
import type { MatchPlan } from '../match/plan.ts';
import { modeCalled, usualRules } from '../modes/modes.ts';
import { warmUp } from '../modes/warm-up.ts';

/** Small enough for two friends to find each other, and large enough for the characters. */
const WARM_UP_SIZE = 2400;

/** Settings as their mode allows them. Limits that are left out become its usual ones. */
export function settle(
  wanted: Pick<MatchSettings, 'mode' | 'size' | 'bots' | 'skill' | 'zombies'> & Partial<MatchSettings>,
  hasLobby: boolean,
): MatchSettings {
  const { mode, size, bots, skill, zombies } = wanted;
  return { mode, size, bots, skill, zombies, ...usualRules(modeCalled(mode), hasLobby, wanted) };
}

export function planMatch(
  settings: MatchSettings,
  hasLobby: boolean,
  mapSeed: number,
  npcs: readonly Npc[],
): MatchPlan {
  const { mode: id, size, bots, skill, zombies, ...matchRules } = settings;
  const mode = modeCalled(id);
  // Whoever leads could sit out the clock in an outpost. A lobby has the characters in its warm-up instead.
  const isTimed = matchRules.minutes > 0 && (hasLobby || mode.isEndless);
  const map = generateMapFor(mode, matchRules, size, mapSeed, isTimed ? [] : npcs);
  return { mode, map, matchRules, hasLobby, zombies, bots: { skill, most: bots, fillTo: ROOM_CAPACITY } };
}

export function planWarmUp({ level }: MatchSettings, mapSeed: number, npcs: readonly Npc[]): MatchPlan {
  const map = generateMapFor(warmUp, { teams: 0 }, WARM_UP_SIZE, mapSeed, npcs);
  return { mode: warmUp, map, matchRules: { level }, hasLobby: true };
}
