import { hasObjective, loadMap, type MapDocument, type MatchRules, type Mission, rulesIn } from '@guncircle/shared';
import { usualOrbQuota } from '../entities/orb.ts';
import { usualRules } from '../modes/modes.ts';
import type { BotPlan, Mode, Setup } from '../world/world.ts';

/** What one match is made from. */
export interface MatchPlan {
  map: MapDocument;
  mode: Mode;
  /** What is left out is as the mode usually has it. */
  matchRules?: Partial<MatchRules>;
  /** For the mode `mission`. `map` is then its map. */
  mission?: Mission;
  hasLobby?: boolean;
  zombies?: number;
  /** By default, as many as suit the map's size. */
  orbs?: number;
  bots?: BotPlan;
}

const NO_BOTS: BotPlan = { skill: 'normal', most: 0, fillTo: 0 };

const NEEDS = { flag: 'a map with a flag for team 1 and one for team 2', hill: 'a map with a hill' };

/** Vaults stay, so that the map looks as it was drawn. */
export const withoutOutposts = (map: MapDocument): MapDocument => ({
  ...map,
  obstacles: (map.obstacles ?? []).filter(({ kind }) => kind !== 'outpost'),
  markers: (map.markers ?? []).filter(({ kind }) => kind !== 'npc'),
});

/** Throws if the map lacks what the mode needs. */
export function setUp(plan: MatchPlan, lasting: Pick<Setup, 'rules' | 'kinds' | 'rewindTicks'>): Setup {
  const { mode, mission = null, hasLobby = false, zombies = 0, bots = NO_BOTS } = plan;
  const { kinds, rewindTicks } = lasting;
  const rules = rulesIn(lasting.rules, mode.id);
  const drawn = mission || rules.arena.outposts ? plan.map : withoutOutposts(plan.map);
  const map = {
    ...loadMap(drawn, (mission ?? rules).npcs, mission?.doors),
    isPeaceful: mission?.guns === false,
    ...(mode.preset && { preset: mode.id }),
  };
  const matchRules = usualRules(mode, hasLobby, plan.matchRules);
  if (!hasObjective(plan.map, mode.objective)) throw new Error(`This mode needs ${NEEDS[mode.objective ?? 'hill']}.`);
  const orbQuota = plan.orbs ?? usualOrbQuota(rules, map.size);
  return {
    rules,
    map,
    mode,
    matchRules,
    mission,
    hasLobby,
    kinds,
    zombieQuota: zombies,
    orbQuota,
    botPlan: bots,
    rewindTicks,
  };
}
