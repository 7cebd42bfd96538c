import { type MatchRules, type ModeListing, type Preset, TEAM_NAMES } from '@guncircle/shared';
import { mission } from '../missions/mode.ts';
import type { Mode } from '../world/world.ts';
import { captureTheFlag } from './capture-the-flag.ts';
import { freeForAll } from './free-for-all.ts';
import { horde } from './horde.ts';
import { kingOfTheHill } from './king-of-the-hill.ts';
import { lastCircle } from './last-circle.ts';
import { practice } from './practice.ts';
import { teams } from './teams.ts';
import { warmUp } from './warm-up.ts';

/** Every mode, with what the menu says of it, what its score counts, and its usual limits. */
const TABLE: [mode: Mode, name: string, blurb: string, unit: string, minutes: number, scoreLimit: number][] = [
  [freeForAll, 'Free-for-all', 'Everyone for themselves: get the most kills.', 'kills', 5, 0],
  [teams, 'Teams', 'Get more kills than any other team.', 'kills', 10, 30],
  [captureTheFlag, 'Capture the Flag', 'Carry their flag to yours, while yours is home.', 'captures', 8, 3],
  [kingOfTheHill, 'King of the Hill', 'Have the most players on the hill, for a point a second.', 'points', 6, 100],
  [lastCircle, 'Last Circle Standing', 'Stay inside the closing zone, and outlive everyone.', '', 4, 0],
  [horde, 'Horde', 'All together against waves of zombies.', 'waves', 0, 0],
];

export const MODE_LISTINGS: ModeListing[] = TABLE.map(([mode, name, blurb, unit, minutes, scoreLimit]) => {
  const mostTeams = mode.objective === 'flag' ? 2 : TEAM_NAMES.length;
  return {
    id: mode.id,
    base: mode.id,
    fixed: [],
    name,
    blurb,
    sides: mode.sides,
    mostTeams,
    objective: mode.objective ?? null,
    unit,
    minutes,
    scoreLimit,
  };
});
export const MODE_IDS = MODE_LISTINGS.map(({ id }) => id);

const BUILT_IN = [...TABLE.map(([mode]) => mode), mission, practice, warmUp];

export const isBuiltInMode = (id: string): boolean => BUILT_IN.some((mode) => mode.id === id);

function presetListing({ id, name, blurb, base, limits, fixed }: Preset): ModeListing {
  const usual = MODE_LISTINGS.find((listing) => listing.id === base) as ModeListing;
  const { minutes = usual.minutes, scoreLimit = usual.scoreLimit } = limits;
  // A mode that no score ends needs its clock.
  const own = usual.unit ? { minutes, scoreLimit } : { minutes: minutes || usual.minutes };
  return { ...usual, id, name, blurb: blurb || usual.blurb, fixed: Object.keys(fixed), ...own };
}

/** The built-in modes, and then a pack's named ones. */
export const modeListings = (presets: readonly Preset[]): ModeListing[] => [
  ...MODE_LISTINGS,
  ...presets.map(presetListing),
];

export const modeIds = (presets: readonly Preset[]): string[] => modeListings(presets).map(({ id }) => id);

/** Undefined for a mode that no menu lists. */
export const listingOfMode = ({ id, preset }: Mode): ModeListing | undefined =>
  preset ? presetListing(preset) : MODE_LISTINGS.find((listing) => listing.id === id);

export function modeCalled(id: string, presets: readonly Preset[] = []): Mode {
  const preset = presets.find((it) => it.id === id);
  const mode = BUILT_IN.find((it) => it.id === (preset?.base ?? id));
  if (!mode) {
    throw new Error(`There is no mode ${JSON.stringify(id)}. There are: ${modeIds(presets).join(', ')}.`);
  }
  return preset ? { ...mode, id, preset, hasOutposts: mode.hasOutposts && preset.arena.outposts } : mode;
}

/** The rules that are wanted, as far as the mode allows them, and its usual ones for the rest. */
export function usualRules(mode: Mode, hasLobby: boolean, wanted: Partial<MatchRules> = {}): MatchRules {
  const usual = listingOfMode(mode);
  const limits = usual && (hasLobby || !mode.isEndless) ? usual : { minutes: 0, scoreLimit: 0 };
  const { minutes = limits.minutes, scoreLimit = limits.scoreLimit } = wanted;
  const { teams = 2, squad = 1, level = 1, friendlyFire = false } = wanted;
  return {
    // A mode that no score ends needs its clock.
    minutes: usual?.unit ? minutes : usual ? minutes || usual.minutes : mode === mission ? minutes : 0,
    scoreLimit: usual?.unit ? scoreLimit : 0,
    teams: Math.min(teams, usual?.mostTeams ?? teams),
    squad,
    level,
    friendlyFire,
  };
}
