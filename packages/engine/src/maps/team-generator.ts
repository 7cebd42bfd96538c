import {
  centreOf,
  cos,
  MAP_FORMAT,
  MAP_GRAIN,
  type MapDocument,
  type Npc,
  type ObstacleKind,
  type ObstacleShape,
  overlaps,
  type Point,
  type Random,
  type Rect,
  seededRandom,
  sin,
} from '@guncircle/shared';
import { teamNumbers } from '../match/sides.ts';
import type { Mode } from '../world/world.ts';
import { buildOutpost, countOutposts, outpostSize } from './outposts.ts';
import { boundsOf, build, drawParts, drawPlot, LANE, measure, rect, STRUCTURES } from './structures.ts';

const POSITIONS_TRIED = 60;
/** A team begins on a square of so many points a side, which is enough for half of a full room. */
const CAMP_SIDE = 5;
const CAMP_GAP = 50;
/** For each million square units, so many points at which a later life may begin, in a mode with no objective. */
const OPEN_SPAWNS = 2;
const HILL_RADIUS = 220;
/** A third of a turn takes no rectangle to another, so three teams get round things: of a kind, so dense, and so large. */
const ROUND_STRUCTURES: [kind: ObstacleKind, density: number, least: number, most: number][] = [
  ['slow', 0.4, 110, 170],
  ['cover', 0.8, 80, 130],
  ['wall', 1.2, 60, 100],
  ['wall', 2, 30, 50],
  ['barrel', 0.9, 20, 20],
];

type Draft = Required<Pick<MapDocument, 'format' | 'size' | 'obstacles' | 'spawns' | 'markers'>>;

const squareAround = ({ x, y }: Point, half: number): Rect => rect(x - half, y - half, 2 * half, 2 * half);
const onGrid = (units: number): number => Math.round(units / MAP_GRAIN) * MAP_GRAIN;

/** A map in the making, which looks the same when it is turned from one team's side to the next. */
class Symmetry {
  readonly size: number;
  readonly teams: number[];
  readonly random: Random;
  private readonly plots: Rect[] = [];

  constructor(size: number, teams: number, random: Random) {
    this.size = size;
    this.teams = teamNumbers(teams);
    this.random = random;
  }

  /** Where something of team 1's is for this team. */
  turn<Shape extends Point>(shape: Shape, team: number): Shape {
    const angle = (2 * Math.PI * (team - 1)) / this.teams.length;
    const { width = 0, height = 0 } = shape as Partial<Rect>;
    const [dx, dy] = [shape.x + width / 2 - this.size / 2, shape.y + height / 2 - this.size / 2];
    const sides = this.teams.length === 4 && team % 2 === 0 ? { width: height, height: width } : { width, height };
    return {
      ...shape,
      ...(width > 0 && sides),
      x: Math.round(this.size / 2 + dx * cos(angle) - dy * sin(angle) - sides.width / 2),
      y: Math.round(this.size / 2 + dx * sin(angle) + dy * cos(angle) - sides.height / 2),
    };
  }

  copies<Shape extends Point>(shape: Shape): Shape[] {
    return this.teams.map((team) => this.turn(shape, team));
  }

  reserve(plot: Rect): void {
    this.plots.push(...this.copies(plot));
  }

  /** Reserves a random plot of this size and its copies, if there is room. */
  findPlot(shape: Pick<Rect, 'width' | 'height'>, gap: number = LANE): Rect | undefined {
    const inside = rect(LANE, LANE, this.size - 2 * LANE, this.size - 2 * LANE);
    const isInside = ({ x, y, width, height }: Rect): boolean =>
      Math.min(x, y) >= inside.x && Math.max(x + width, y + height) <= inside.x + inside.width;
    for (let attempt = 0; attempt < POSITIONS_TRIED; attempt++) {
      const plot = drawPlot(this.size, shape, this.random);
      const copies = this.copies(plot);
      const isFree = (copy: Rect): boolean =>
        isInside(copy) && ![...this.plots, ...copies].some((other) => other !== copy && overlaps(copy, other, gap));
      if (!copies.every(isFree)) continue;
      this.plots.push(...copies);
      return plot;
    }
    return undefined;
  }

  /** How many of something each team gets, at so many for a million square units. */
  share(density: number): number {
    return Math.round((density * this.size * this.size) / 1e6 / this.teams.length);
  }
}

export function generateTeamMap(
  size: number,
  seed: number,
  npcs: readonly Npc[],
  teams: number,
  objective: Mode['objective'],
): MapDocument {
  const symmetry = new Symmetry(size, teams, seededRandom(seed));
  const map: Draft = { format: MAP_FORMAT, size, obstacles: [], spawns: [], markers: [] };
  addCamps(symmetry, map);
  if (objective === 'flag') addFlags(symmetry, map);
  if (objective === 'hill') addHill(symmetry, map);
  if (teams !== 3) addOutposts(symmetry, map, npcs);
  map.obstacles.push(
    ...(teams === 3 ? roundObstacles(symmetry) : obstacles(symmetry)).flatMap((it) => symmetry.copies(it)),
  );
  for (let left = objective ? 0 : symmetry.share(OPEN_SPAWNS); left > 0; left--) {
    const plot = symmetry.findPlot(rect(0, 0, 2 * CAMP_GAP, 2 * CAMP_GAP), 0);
    if (plot) map.spawns.push(...symmetry.copies(centreOf(plot)));
  }
  return map;
}

/** A screen is wider than it is tall, which favours no corner over another. */
function addCamps(symmetry: Symmetry, { size, spawns }: Draft): void {
  const half = (CAMP_SIDE * CAMP_GAP) / 2;
  const inset = onGrid(Math.max(half + CAMP_GAP, 0.09 * size));
  const camp = symmetry.teams.length === 3 ? { x: size / 2, y: inset } : { x: inset, y: inset };
  symmetry.reserve(squareAround(camp, half));
  for (let index = 0; index < CAMP_SIDE * CAMP_SIDE; index++) {
    const along = (line: number): number => (line + 0.5) * CAMP_GAP - half;
    const point = { x: camp.x + along(index % CAMP_SIDE), y: camp.y + along(Math.floor(index / CAMP_SIDE)) };
    for (const team of symmetry.teams) spawns.push({ ...symmetry.turn(point, team), team });
  }
}

/** Away from the camp, so that those who respawn cannot defend it at once. */
function addFlags(symmetry: Symmetry, { size, markers }: Draft): void {
  const stand = { x: onGrid(0.17 * size), y: onGrid(0.58 * size) };
  symmetry.reserve(squareAround(stand, 40));
  for (const team of symmetry.teams) markers.push({ kind: 'flag', team, ...symmetry.turn(stand, team) });
}

/** A pillar in its middle gives something to fight round. */
function addHill(symmetry: Symmetry, map: Draft): void {
  const middle = { x: map.size / 2, y: map.size / 2 };
  symmetry.reserve(squareAround(middle, HILL_RADIUS - LANE));
  map.markers.push({ kind: 'hill', ...middle, radius: HILL_RADIUS });
  map.obstacles.push({ kind: 'wall', ...middle, radius: 40 });
}

/** Each team has outposts of the same shapes, and the characters are dealt out among them. */
function addOutposts(symmetry: Symmetry, map: Draft, npcs: readonly Npc[]): void {
  const teams = symmetry.teams.length;
  const each = Math.ceil(countOutposts(map.size, npcs) / teams);
  for (let outpost = 0; outpost < each; outpost++) {
    const groups = symmetry.teams.map((team) =>
      npcs.filter((_, index) => index % (each * teams) === outpost * teams + team - 1),
    );
    const vaults = (groups[0] ?? []).map((_, bay) => groups.some((residents) => residents[bay]?.door));
    const plot = symmetry.findPlot(outpostSize(vaults));
    if (!plot) continue;
    for (const [index, residents] of groups.entries()) {
      const { obstacles, markers } = buildOutpost(plot, residents, vaults);
      map.obstacles.push(...obstacles.map((shape) => symmetry.turn(shape, index + 1)));
      map.markers.push(...markers.map((marker) => symmetry.turn(marker, index + 1)));
    }
  }
}

function obstacles(symmetry: Symmetry): ObstacleShape[] {
  return STRUCTURES.flatMap((structure) =>
    Array.from({ length: symmetry.share(structure.density) }, () => {
      const parts = drawParts(structure, symmetry.random);
      const plot = symmetry.findPlot(boundsOf(parts));
      return plot ? build(structure.kind, plot, parts) : [];
    }).flat(),
  );
}

function roundObstacles(symmetry: Symmetry): ObstacleShape[] {
  return ROUND_STRUCTURES.flatMap(([kind, density, least, most]) =>
    Array.from({ length: symmetry.share(density) }, (): ObstacleShape[] => {
      const radius = measure(symmetry.random, least, most);
      const plot = symmetry.findPlot(rect(0, 0, 2 * radius, 2 * radius));
      return plot ? [{ kind, ...centreOf(plot), radius }] : [];
    }).flat(),
  );
}
