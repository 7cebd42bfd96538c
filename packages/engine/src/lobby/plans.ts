import {
  because,
  hasObjective,
  type MapDocument,
  type MatchSettings,
  MISSION,
  type Mission,
  mostTeamsOn,
  type Npc,
  type Preset,
  ROOM_CAPACITY,
  type Rules,
  type Why,
} from '@guncircle/shared';
import { generateMapFor } from '../maps/generator.ts';
import { type MatchPlan, withoutOutposts } from '../match/plan.ts';
import { modeCalled, usualRules } from '../modes/modes.ts';
import { warmUp } from '../modes/warm-up.ts';

/** Small enough for two friends to find each other, and large enough for the characters. */
const WARM_UP_SIZE = 2400;

/** Why a mode cannot be played on a map, if it cannot. */
export function misfitOf(map: MapDocument, mode: string, presets?: readonly Preset[]): Why | null {
  const { objective } = modeCalled(mode, presets);
  if (!objective || hasObjective(map, objective)) return null;
  return because(objective === 'flag' ? 'mapLacksFlags' : 'mapLacksHill', { mode });
}

/**
 * Settings as their mode and map allow them. Limits that are left out become the mode's usual ones, and a map that
 * lacks what it needs gives way to a generated one. `chosen` is the map that they name.
 */
export function settle(
  wanted: Pick<MatchSettings, 'mode' | 'size' | 'bots' | 'skill' | 'zombies'> & Partial<MatchSettings>,
  hasLobby: boolean,
  chosen?: MapDocument,
  presets?: readonly Preset[],
): MatchSettings {
  const { mode, size, bots, skill, zombies } = wanted;
  const rules = usualRules(modeCalled(mode, presets), hasLobby, wanted);
  const map = chosen && !misfitOf(chosen, mode, presets) ? (wanted.map ?? '') : '';
  const teams = Math.min(rules.teams, chosen && map ? mostTeamsOn(chosen) : Infinity);
  return { mode, map, mission: wanted.mission ?? '', size, bots, skill, zombies, ...rules, teams };
}

/** The same for a mission, which has its own map, level and zombies. */
export function settleMission(wanted: Parameters<typeof settle>[0], mission: Mission): MatchSettings {
  return {
    ...settle({ minutes: mission.minutes, ...wanted, mode: MISSION }, true),
    map: wanted.map ?? '',
    mission: mission.id,
  };
}

export function planMission(mission: Mission, { minutes, bots, skill }: MatchSettings, hasLobby: boolean): MatchPlan {
  const { map, level, guns } = mission;
  return {
    mode: modeCalled(MISSION),
    mission,
    map,
    matchRules: { minutes, level },
    hasLobby,
    orbs: 0,
    bots: { skill, most: guns ? bots : 0, fillTo: ROOM_CAPACITY },
  };
}

/** The characters that a generated map has room made for. */
export const residentsOf = ({ npcs, arena, usual }: Rules): readonly Npc[] =>
  (usual?.arena ?? arena).outposts ? npcs : [];

export function planMatch(
  settings: MatchSettings,
  hasLobby: boolean,
  mapSeed: number,
  npcs: readonly Npc[],
  chosen?: MapDocument,
  presets?: readonly Preset[],
): MatchPlan {
  const mode = modeCalled(settings.mode, presets);
  const { mode: _, map: mapId, size, bots, skill, zombies, ...matchRules } = { ...settings, ...mode.preset?.fixed };
  // Whoever leads could sit out the clock in an outpost. A lobby has the characters in its warm-up instead.
  const isTimed = matchRules.minutes > 0 && (hasLobby || mode.isEndless);
  const drawn = mapId && chosen && (isTimed || !mode.hasOutposts ? withoutOutposts(chosen) : chosen);
  const map = drawn || generateMapFor(mode, matchRules, size, mapSeed, isTimed ? [] : npcs);
  return { mode, map, matchRules, hasLobby, zombies, bots: { skill, most: bots, fillTo: ROOM_CAPACITY } };
}

export function planWarmUp({ level }: MatchSettings, mapSeed: number, npcs: readonly Npc[]): MatchPlan {
  const map = generateMapFor(warmUp, { teams: 0 }, WARM_UP_SIZE, mapSeed, npcs);
  return { mode: warmUp, map, matchRules: { level }, hasLobby: true };
}
