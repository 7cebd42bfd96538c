import { type MatchRules, type ModeListing, TEAM_NAMES } from '@guncircle/shared';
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

export function modeCalled(id: string): Mode {
  const mode = [...TABLE.map(([mode]) => mode), mission, practice, warmUp].find((mode) => mode.id === id);
  if (!mode) throw new Error(`There is no mode "${id}". There are: ${MODE_IDS.join(', ')}.`);
  return mode;
}

/** The rules that are wanted, as far as the mode allows them, and its usual ones for the rest. */
export function usualRules(mode: Mode, hasLobby: boolean, wanted: Partial<MatchRules> = {}): MatchRules {
  const usual = MODE_LISTINGS.find(({ id }) => id === mode.id);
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
