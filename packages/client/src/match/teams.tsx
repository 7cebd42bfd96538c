import { type Sides, teamName } from '@guncircle/shared';
import type { JSX } from 'preact';
import { COLOURS, TEAM_SIDES } from '../arena/paint.ts';

/** A shape for each team, on a grid of 24 by 24, so that teams differ by more than colour. */
export const TEAM_PATHS = [
  'M12 3a9 9 0 1 0 0 18a9 9 0 0 0 0-18z',
  'M15 2a10.5 10.5 0 1 0 7 15a9 9 0 0 1-7-15z',
  'M12 1l3.2 7.4 7.8.7-6 5.3 1.8 7.8-6.8-4.2-6.8 4.2 1.8-7.8-6-5.3 7.8-.7z',
  'M23 1L4.5 9.5a7.2 7.2 0 1 0 10 10z',
];

export const teamColour = (team: number): string => COLOURS[TEAM_SIDES[team - 1] ?? 'enemy'];

/** Nothing, unless the sides are teams or squads. `isBrief` shows only a team's shape. */
export function TeamLabel({ sides, team, isBrief }: { sides: Sides; team: number; isBrief?: boolean }): JSX.Element {
  return (
    <span class="team-label">
      {sides === 'teams' && (
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <path d={TEAM_PATHS[team - 1]} fill={teamColour(team)} />
        </svg>
      )}
      <span class={isBrief && sides === 'teams' ? 'unseen' : undefined}>{teamName(sides, team)}</span>
    </span>
  );
}
