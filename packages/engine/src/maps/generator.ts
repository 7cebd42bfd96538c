import {
  MAP_FORMAT,
  type MapDocument,
  type MatchRules,
  type Npc,
  type ObstacleShape,
  overlaps,
  seededRandom,
} from '@guncircle/shared';
import type { Mode } from '../world/world.ts';
import { layOutOutposts } from './outposts.ts';
import { boundsOf, build, drawParts, drawPlot, LANE, STRUCTURES } from './structures.ts';
import { generateTeamMap } from './team-generator.ts';

const POSITIONS_TRIED = 30;

export function generateMap(size: number, seed: number, npcs: readonly Npc[] = []): MapDocument {
  const random = seededRandom(seed);
  const obstacles: ObstacleShape[] = [];
  const outposts = layOutOutposts(size, npcs, LANE, random);
  const plots = [...outposts.plots];
  for (const structure of STRUCTURES) {
    for (let left = Math.round((structure.density * size * size) / 1e6); left > 0; left--) {
      const parts = drawParts(structure, random);
      for (let attempt = 0; attempt < POSITIONS_TRIED; attempt++) {
        const plot = drawPlot(size, boundsOf(parts), random);
        if (plots.some((other) => overlaps(plot, other, LANE))) continue;
        plots.push(plot);
        obstacles.push(...build(structure.kind, plot, parts));
        break;
      }
    }
  }
  return { format: MAP_FORMAT, size, obstacles: [...obstacles, ...outposts.obstacles], markers: outposts.markers };
}

/** A map with all that a mode needs. The characters are in it only if the mode has outposts. */
export function generateMapFor(
  mode: Mode,
  { teams }: Pick<MatchRules, 'teams'>,
  size: number,
  seed: number,
  npcs: readonly Npc[],
): MapDocument {
  const residents = mode.hasOutposts ? npcs : [];
  return mode.sides === 'teams'
    ? generateTeamMap(size, seed, residents, teams, mode.objective)
    : generateMap(size, seed, residents);
}
