import { PLAYER_RADIUS } from '../arena/constants.ts';
import { BOOST_DISTANCE, thrust, walk } from '../arena/movement.ts';
import { passFor, TEAM_PASSES } from '../arena/outposts.ts';
import { isPad, type Obstacle, type Terrain } from '../arena/terrain.ts';
import { centreOf, length, type Point } from '../math/geometry.ts';
import { CELL, Footing, surveyFooting } from './footing.ts';

/** No region reaches out of its square of so many cells a side. */
const BLOCK = 16;

/** A way from one region to another, on foot or else by a pad. */
export interface Link {
  from: Region;
  to: Region;
  /** The region on the pad that is stepped onto. */
  pad: Region | null;
}

/** Cells that touch and are alike. Its position is that of the one nearest to its middle. */
export interface Region extends Point {
  id: number;
  cells: number;
  footing: number;
  /** The door or the pad that it lies on. */
  obstacle: Obstacle | undefined;
  /** The bit that it takes to come in, or 0. */
  pass: number;
  exits: Link[];
  entrances: Link[];
}

/** Where a player can walk, for finding ways and for checking maps. */
export interface Ground {
  side: number;
  /** The id of each cell's region, row by row, or -1 where it is blocked. */
  cells: Int32Array;
  regions: Region[];
}

export const cellCentre = ({ side }: Pick<Ground, 'side'>, cell: number): Point => ({
  x: ((cell % side) + 0.5) * CELL,
  y: (Math.floor(cell / side) + 0.5) * CELL,
});

/** The nearest cell that is not blocked, or -1. It looks less far than the other side of any wall. */
export function cellNear({ side, cells }: Ground, { x, y }: Point): number {
  const [column, row] = [Math.floor(x / CELL), Math.floor(y / CELL)];
  let [best, bestGap] = [-1, 2 * PLAYER_RADIUS];
  for (let down = Math.max(0, row - 2); down <= Math.min(side - 1, row + 2); down++) {
    for (let across = Math.max(0, column - 2); across <= Math.min(side - 1, column + 2); across++) {
      const gap = length((across + 0.5) * CELL - x, (down + 0.5) * CELL - y);
      if (gap >= bestGap || (cells[down * side + across] as number) < 0) continue;
      best = down * side + across;
      bestGap = gap;
    }
  }
  return best;
}

export const regionNear = (ground: Ground, point: Point): Region | undefined =>
  ground.regions[ground.cells[cellNear(ground, point)] ?? -1];

/** The cells at the map's edge are always blocked, so these never lead off it. */
export const stepsFrom = (side: number): number[] => [1, side, -1, -side, side + 1, side - 1, 1 - side, -1 - side];

export function surveyGround(terrain: Terrain): Ground {
  const side = Math.ceil(terrain.size / CELL);
  const footings = surveyFooting(terrain, side);
  const ground: Ground = { side, cells: new Int32Array(side * side).fill(-1), regions: [] };
  const steps = stepsFrom(side);
  const neighbours: [Region, Set<number>][] = [];
  for (let cell = 0; cell < footings.length; cell++) {
    const footing = footings[cell] as number;
    if (footing === Footing.blocked || (ground.cells[cell] as number) >= 0) continue;
    neighbours.push(growRegion(ground, footings, steps, cell, terrain.obstacles[footing - Footing.onObstacle]));
  }
  const landings = new Map(terrain.obstacles.filter(isPad).map((pad) => [pad, landingOf(terrain, ground, pad)]));
  const link = (from: Region, next: Region): void => {
    const pad = next.obstacle !== from.obstacle && next.obstacle && isPad(next.obstacle) ? next : null;
    const to = pad ? landings.get(pad.obstacle as Obstacle) : next;
    if (!to) return;
    const way = { from, to, pad };
    from.exits.push(way);
    to.entrances.push(way);
  };
  for (const [region, earlier] of neighbours) {
    for (const id of earlier) {
      link(region, ground.regions[id] as Region);
      link(ground.regions[id] as Region, region);
    }
  }
  return ground;
}

/** Adds the region of a cell. Also gives the ids of the earlier regions that it touches. */
function growRegion(
  ground: Ground,
  footings: Uint16Array,
  steps: number[],
  first: number,
  obstacle: Obstacle | undefined,
): [Region, Set<number>] {
  const { side, cells, regions } = ground;
  const [id, footing] = [regions.length, footings[first] as number];
  // Counted from the middle, so that ways are as long from either end of a symmetrical map.
  const shift = BLOCK - ((side >> 1) % BLOCK);
  const blockOf = (cell: number): number =>
    (((cell / side + shift) / BLOCK) | 0) * side + ((((cell % side) + shift) / BLOCK) | 0);
  const block = blockOf(first);
  const members = [first];
  const touched = new Set<number>();
  const middle = { x: 0, y: 0 };
  cells[first] = id;
  for (const cell of members) {
    middle.x += cell % side;
    middle.y += (cell / side) | 0;
    for (const step of steps) {
      const owner = cells[cell + step] as number;
      if (owner === id) continue;
      if (owner >= 0) touched.add(owner);
      else if (footings[cell + step] === footing && blockOf(cell + step) === block) {
        cells[cell + step] = id;
        members.push(cell + step);
      }
    }
  }
  const offCentre = (cell: number): number => {
    const [x, y] = [cell % side, (cell / side) | 0];
    // A tie goes to the cell nearer the map's middle, for the same reason.
    const outwards = (Math.abs(x - side / 2 + 0.5) + Math.abs(y - side / 2 + 0.5)) / 1e4;
    return Math.abs(x - middle.x / members.length) + Math.abs(y - middle.y / members.length) + outwards;
  };
  const { x, y } = cellCentre(
    ground,
    members.reduce((best, cell) => (offCentre(cell) < offCentre(best) ? cell : best)),
  );
  const pass = obstacle?.kind === 'door' ? passFor(obstacle) : 0;
  const region = { id, x, y, cells: members.length, footing, obstacle, pass, exits: [], entrances: [] };
  regions.push(region);
  return [region, touched];
}

/** Where a pad sends someone who stands in its middle. */
function landingOf(terrain: Terrain, ground: Ground, pad: Obstacle): Region | undefined {
  if (pad.exit) return regionNear(ground, pad.exit);
  const body = { ...centreOf(pad), vx: 0, vy: 0, slowed: 0, thrustTicks: 0, thrustAngle: 0 };
  thrust(body, pad.direction, BOOST_DISTANCE);
  const padless = { ...terrain, hasPads: false };
  while (body.thrustTicks > 0) walk(body, PLAYER_RADIUS, 0, 0, padless, TEAM_PASSES);
  return regionNear(ground, body);
}
