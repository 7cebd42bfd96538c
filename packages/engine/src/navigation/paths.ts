import {
  CELL,
  cellCentre,
  cellNear,
  centreOf,
  commonGround,
  createTerrain,
  distance,
  Footing,
  type Ground,
  type Link,
  type LoadedMap,
  length,
  lerp,
  type Point,
  type Region,
  reachedFrom,
  regionNear,
  stepsFrom,
  surveyGround,
} from '@guncircle/shared';
import FlatQueue from 'flatqueue';

/** A way is found from region to region, and then cell by cell through only so many of them. */
const REGIONS_AHEAD = 4;
/** A goal that no cell is near cannot be reached, so little is spent on getting close. */
const FUTILE_SEARCH = 40;
const THICKEST = 300;
/** In units of walking: a crate takes time to break, and a step on ground that hurts counts for several. */
const BREAKING_COST = 900;
const HAZARD_FACTOR = 6;

/** A map's ground, with the part of it that is everyone's. */
export interface Nav extends Ground {
  common: Set<Region>;
  /** What can be walked to from there, by the passes that it takes. It is filled as it is asked for. */
  reached: Map<number, Set<Region>>;
}

const surveyed = new WeakMap<LoadedMap, Nav>();

export function navFor(map: LoadedMap): Nav {
  if (!surveyed.has(map)) {
    const ground = surveyGround(createTerrain(map));
    surveyed.set(map, { ...ground, common: commonGround(ground, map.spawns), reached: new Map() });
  }
  return surveyed.get(map) as Nav;
}

/** Whether someone with these passes can get to a position. A doorway and a pad count, since they can be shot into. */
export function isReachable(nav: Nav, point: Point, passes: number): boolean {
  const reached = nav.reached.get(passes) ?? reachedFrom(nav.common, passes);
  nav.reached.set(passes, reached);
  const region = regionNear(nav, point);
  return region !== undefined && (reached.has(region) || region.obstacle !== undefined);
}

const frontier = new FlatQueue<number>();
/** Scratch space, by region or by cell. An entry holds only if its stamp is the current one. */
let [stamps, costs, parents] = [new Uint32Array(0), new Float32Array(0), new Int32Array(0)];
let stamp = 0;

function beginSearch(nodes: number, start: number): void {
  if (stamps.length < nodes)
    [stamps, costs, parents] = [new Uint32Array(nodes), new Float32Array(nodes), new Int32Array(nodes)];
  stamp++;
  frontier.clear();
  reach(start, -1, 0, 0);
}

function reach(node: number, parent: number, cost: number, estimate: number): void {
  if (stamps[node] === stamp && (costs[node] as number) <= cost + 0.01) return;
  stamps[node] = stamp;
  costs[node] = cost;
  parents[node] = parent;
  frontier.push(node, cost + estimate);
}

function costOf({ from, to, pad }: Link): number {
  const isBreaking = to.footing === Footing.breakable && from.footing !== Footing.breakable;
  const factor = to.footing === Footing.hazard ? HAZARD_FACTOR : 1;
  return distance(from, pad ?? to) * factor + (isBreaking ? BREAKING_COST : 0);
}

/** An A* search. Gives the links to the goal's region, or else to the nearest that was found. */
function findLinks({ regions }: Ground, start: Region, end: Region | undefined, goal: Point, passes: number): Link[] {
  beginSearch(regions.length, start.id);
  let nearest = start;
  for (let left = end ? Infinity : FUTILE_SEARCH; left > 0 && frontier.length > 0 && nearest !== end; left--) {
    const region = regions[frontier.pop() as number] as Region;
    if (region === end || distance(region, goal) < distance(nearest, goal)) nearest = region;
    for (const link of region.exits) {
      const { to } = link;
      if ((to.pass & ~passes) === 0)
        reach(to.id, region.id, (costs[region.id] as number) + costOf(link), distance(to, end ?? goal));
    }
  }
  const links: Link[] = [];
  for (let to = nearest; to !== start; to = (links.at(-1) as Link).from) {
    const ways = to.entrances.filter(({ from }) => from.id === parents[to.id]);
    links.push(ways.reduce((best, way) => (costOf(way) < costOf(best) ? way : best)));
  }
  return links.reverse();
}

/** The cells from `start` to `end` within some regions, the first step last. */
function findCells(nav: Ground, start: number, end: number, within: Set<number>): Point[] {
  const { side, cells } = nav;
  const steps = stepsFrom(side);
  const [endColumn, endRow] = [end % side, Math.floor(end / side)];
  beginSearch(cells.length, start);
  while (frontier.length > 0 && stamps[end] !== stamp) {
    const cell = frontier.pop() as number;
    for (let index = 0; index < steps.length; index++) {
      const next = cell + (steps[index] as number);
      if (stamps[next] === stamp || !within.has(cells[next] as number)) continue;
      // Weighting the gap searches far fewer cells, for a way that is nearly as short.
      const gap = 1.2 * length((next % side) - endColumn, Math.floor(next / side) - endRow);
      reach(next, cell, (costs[cell] as number) + (index < 4 ? 1 : Math.SQRT2), gap);
    }
  }
  const path: Point[] = [];
  for (let cell = end; cell !== start; cell = parents[cell] as number) path.push(cellCentre(nav, cell));
  return path;
}

/** For a goal that may be inside a wall: the first open cell on the way from it to the walker, or -1. */
function cellBeside(nav: Ground, goal: Point, walker: Point): number {
  const gap = distance(goal, walker) || 1;
  for (let back = 0; back <= THICKEST; back += 3 * CELL) {
    const cell = cellNear(nav, { x: lerp(goal.x, walker.x, back / gap), y: lerp(goal.y, walker.y, back / gap) });
    if (cell >= 0) return cell;
  }
  return -1;
}

/** The first stretch of the way to a goal, or as near as one can get, with the first step last. */
export function findPath(nav: Ground, from: Point, goal: Point, passes: number): Point[] {
  const [start, end] = [cellNear(nav, from), cellBeside(nav, goal, from)];
  const regionOf = (cell: number): Region | undefined => nav.regions[nav.cells[cell] ?? -1];
  const [first, last] = [regionOf(start), regionOf(end)];
  if (!first) return [];
  const links = findLinks(nav, first, last, goal, passes).slice(0, REGIONS_AHEAD);
  // Beyond a pad, the way is found again.
  const padded = links.findIndex(({ pad }) => pad);
  const ahead = [first, ...links.slice(0, padded < 0 ? undefined : padded + 1).map(({ to, pad }) => pad ?? to)];
  const furthest = ahead.at(-1) as Region;
  const target =
    padded < 0 && furthest === last ? end : Math.floor(furthest.y / CELL) * nav.side + Math.floor(furthest.x / CELL);
  // The open ground beside the way is searched too, so that corners are cut.
  const beside = ahead.flatMap(({ exits }) => exits.filter(({ to, pad }) => !pad && to.footing === Footing.open));
  const path = findCells(nav, start, target, new Set([...ahead, ...beside.map(({ to }) => to)].map(({ id }) => id)));
  return padded >= 0 && furthest.obstacle ? [centreOf(furthest.obstacle), ...path] : path;
}
