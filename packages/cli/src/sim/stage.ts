import {
  type MatchPlan,
  misfitOf,
  modeListings,
  planMatch,
  planMission,
  residentsOf,
  settle,
  settleMission,
} from '@guncircle/engine';
import { loadContent, loadNamedMap, loadPack, printable } from '@guncircle/server';
import { clamp, createRules, MISSION, ROOM_CAPACITY, type Rules, wordsFor } from '@guncircle/shared';
import type { MatchOptions } from './api.ts';

export const LONGEST_SECONDS = 3600;
/** For a mode with no usual length. */
const USUAL_MINUTES = 5;

export type StageOptions = Pick<MatchOptions, 'mode' | 'map' | 'mission' | 'seconds' | 'content'>;

/** What matches are played with, read from the disk once. */
export interface Stage {
  rules: Rules;
  /** Null where nothing needed the maps, missions and characters, which take a while to read. */
  pack: ReturnType<typeof loadPack> | null;
  plan(players: number, seed: number): MatchPlan;
}

/** Throws an error that a person can read. */
export function loadStage({ mode = 'ffa', map: mapName, mission: missionId, seconds, content }: StageOptions): Stage {
  if (seconds !== undefined && !(Number.isInteger(seconds) && seconds >= 1 && seconds <= LONGEST_SECONDS))
    throw new RangeError(`A match lasts a whole number of seconds from 1 to ${LONGEST_SECONDS}.`);
  const isMission = missionId !== undefined || mode === MISSION;
  const pack = isMission || mapName !== undefined ? loadPack(content) : null;
  const rules = createRules(pack?.content ?? loadContent(content));
  const mission = pack?.missions.get(missionId ?? '')?.mission;
  if (isMission && !mission)
    throw new Error(printable(`Name one of the missions: ${[...(pack?.missions.keys() ?? [])].join(', ')}.`));
  const listings = modeListings(rules.modes);
  const listing = listings.find(({ id }) => id === mode);
  if (!isMission && !listing)
    throw new Error(printable(`There is no mode "${mode}". There are: ${listings.map(({ id }) => id).join(', ')}.`));
  if (mission && mapName !== undefined) throw new Error('A mission has a map of its own.');
  const map =
    pack && mapName !== undefined ? loadNamedMap(pack, mapName, (it) => console.error(`warning: ${it}`)) : undefined;
  const misfit = map && misfitOf(map, mode, rules.modes);
  if (misfit) throw new Error(wordsFor(misfit));
  const minutes = seconds ? seconds / 60 : (mission ?? listing)?.minutes || USUAL_MINUTES;

  function plan(players: number, seed: number): MatchPlan {
    const least = mission || listing?.sides === 'together' ? 1 : 2;
    if (players < least || players > ROOM_CAPACITY)
      throw new RangeError(`This mode takes from ${least} to ${ROOM_CAPACITY} players.`);
    // Near enough for a duel to be a fight.
    const size = 100 * clamp(Math.round(10 * Math.sqrt(players)), 16, 60);
    const wanted = { mode, map: mapName ?? '', size, minutes, bots: 0, skill: 'normal', zombies: 0 } as const;
    return mission
      ? planMission(mission, settleMission(wanted, mission), true)
      : planMatch(settle(wanted, true, map, rules.modes), true, seed, residentsOf(rules), map, rules.modes);
  }
  return { rules, pack, plan };
}
