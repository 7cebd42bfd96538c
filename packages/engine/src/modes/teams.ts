import { TICK_RATE } from '@guncircle/shared';
import { isPlayer } from '../world/entity-types.ts';
import type { Mode } from '../world/world.ts';
import { swarmStatus } from '../zombies/swarm.ts';
import { freeForAll, type Roamers } from './free-for-all.ts';
import { balanceTeams, smallerTeam } from './sides.ts';

/** The kills that win a round. */
export const TEAM_TARGET = 30;

/** Two sides race to a number of kills, round after round. Everyone keeps their level between rounds. */
export const teams: Mode<Roamers & { scores: number[] }> = {
  ...freeForAll,
  id: 'teams',
  start: (world) => ({ ...freeForAll.start(world), scores: [0, 0] }),
  teamFor: smallerTeam,
  step(world, state) {
    const { scores } = state;
    freeForAll.step(world, state);
    for (const event of world.events) {
      if (event.type !== 'death' || !isPlayer(event.killer) || scores.includes(TEAM_TARGET)) continue;
      scores[event.killerTeam - 1] = (scores[event.killerTeam - 1] as number) + 1;
    }
    if (world.tick % TICK_RATE === 0) balanceTeams(world, scores.includes(TEAM_TARGET));
  },
  outcome: ({ scores }) => (scores.includes(TEAM_TARGET) ? { winner: scores.indexOf(TEAM_TARGET) + 1 } : null),
  continueInPlace: ({ scores }) => void scores.fill(0),
  status: (_, { swarm, scores }) => ({ ...swarmStatus(swarm), scores: [...scores], scoreLimit: TEAM_TARGET }),
};
