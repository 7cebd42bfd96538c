import { TEAM_PASSES } from '../arena/outposts.ts';
import type { Point } from '../math/geometry.ts';
import { Footing } from './footing.ts';
import { type Ground, type Region, regionNear } from './ground.ts';

/** Of the separate parts of a map, only so many of the largest can be its main one. */
const PARTS_COMPARED = 12;

function flood(starts: Iterable<Region>, passes: number, isForward: boolean): Set<Region> {
  const found = new Set(starts);
  for (const region of found) {
    for (const { from, to } of isForward ? region.exits : region.entrances) {
      const next = isForward ? to : from;
      if ((next.pass & ~passes) === 0) found.add(next);
    }
  }
  return found;
}

/** Where one can get to from these, through the doors that `passes` open. */
export const reachedFrom = (starts: Iterable<Region>, passes: number): Set<Region> => flood(starts, passes, true);

/** Where one can get to these from. */
export const leadingTo = (ends: Iterable<Region>, passes: number): Set<Region> => flood(ends, passes, false);

export const openCellsIn = (regions: Iterable<Region>): number =>
  [...regions].reduce((sum, { footing, cells }) => sum + (footing === Footing.open ? cells : 0), 0);

/** The part of a map that anyone can get about in, with no door: that which the most spawns lead to, or the largest. */
export function commonGround(ground: Ground, spawns: readonly Point[]): Set<Region> {
  const parts: { regions: Set<Region>; area: number }[] = [];
  const placed = new Set<Region>();
  for (const region of ground.regions) {
    if (placed.has(region) || region.footing !== Footing.open) continue;
    const back = leadingTo([region], 0);
    const regions = new Set([...reachedFrom([region], 0)].filter((other) => back.has(other)));
    for (const member of regions) placed.add(member);
    parts.push({ regions, area: openCellsIn(regions) });
  }
  const homes = spawns.flatMap((spawn) => regionNear(ground, spawn) ?? []);
  const ranked = parts
    .sort((a, b) => b.area - a.area)
    .filter(({ regions }, index) => index < PARTS_COMPARED || regions.has(homes[0] as Region))
    .map(({ regions }) => {
      const sources = parts.length > 1 ? leadingTo(regions, TEAM_PASSES) : regions;
      return { regions, spawns: homes.filter((home) => sources.has(home)).length };
    });
  return ranked.sort((a, b) => b.spawns - a.spawns)[0]?.regions ?? new Set();
}
