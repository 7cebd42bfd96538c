import { PLAYER_RADIUS } from '../arena/constants.ts';
import { TEAM_NAMES } from '../arena/modes.ts';
import { TEAM_PASSES, teamPass } from '../arena/outposts.ts';
import { covers, createTerrain, isBreakable, isPad, type Obstacle, type Terrain } from '../arena/terrain.ts';
import { centreOf, distance, type Point } from '../math/geometry.ts';
import { MAX_MISSION_DOORS } from '../missions/mission.ts';
import { FINDINGS, type Finding } from './findings.ts';
import { SURE_GAP } from './footing.ts';
import { BARRIER_KINDS, findGaps } from './gaps.ts';
import { type Region, regionNear, surveyGround } from './ground.ts';
import { doorIdsIn, hasObjective, isOnMap, loadMap, standingPoint } from './load-map.ts';
import { MAP_LIMITS, type MapDocument, type MapMarker } from './map-document.ts';
import { commonGround, leadingTo, openCellsIn, reachedFrom } from './reach.ts';

/** A map with an error is refused. A warning is for its maker to judge. */
export interface MapProblem {
  isError: boolean;
  /** The field, such as `['spawns', 2]`. */
  path: (string | number)[];
  /** It follows the field's name. */
  message: string;
  /** The same for the editor, where a check of play found it. */
  sentence?: string;
  at?: Point;
}

/** About five bodies by five. */
const LEAST_OPEN_CELLS = 100;
/** A narrower one looks shut. */
const VISIBLE_GAP = 16;

type Path = MapProblem['path'];
const error = (path: Path, { terse, sentence }: Finding, at?: Point): MapProblem => ({
  isError: true,
  path,
  message: terse,
  sentence,
  ...(at && { at: { x: at.x, y: at.y } }),
});
const warning = (path: Path, finding: Finding, at?: Point): MapProblem => ({
  ...error(path, finding, at),
  isError: false,
});

/** What is wrong with a map that fits the schema. Its limits come first, since they bound the work of the rest. */
export function checkMap(document: MapDocument, npcs: readonly { id: string }[]): MapProblem[] {
  const map = loadMap(document, npcs);
  // The limits count a mission's doors, and the rest takes them for open.
  const { size, obstacles } = loadMap(
    document,
    npcs,
    doorIdsIn(document).map((id) => ({ id })),
  );
  const within = (extent: number): number => Math.min(extent, size);
  if (obstacles.reduce((sum, it) => sum + within(it.width) * within(it.height), 0) > MAP_LIMITS.coverage * size * size)
    return [error(['obstacles'], FINDINGS.overCovered(MAP_LIMITS.coverage))];
  if (obstacles.filter(isPad).length > MAP_LIMITS.pads)
    return [error(['obstacles'], FINDINGS.tooManyPads(MAP_LIMITS.pads))];
  if (doorIdsIn(document).length > MAX_MISSION_DOORS)
    return [error(['obstacles'], FINDINGS.tooManyDoorIds(MAX_MISSION_DOORS))];
  const crowded = findCrowd(obstacles, size);
  if (crowded) return [error(['obstacles'], FINDINGS.crowded(MAP_LIMITS.crowd, crowded.x, crowded.y), crowded)];

  const terrain = createTerrain(map);
  const isKnown = (id: string | undefined): boolean => id === undefined || npcs.some((npc) => npc.id === id);
  const shapes = document.obstacles ?? [];
  const sources = shapes.flatMap((shape, index) =>
    isOnMap(shape, size) && isKnown(shape.npc) && !shape.id ? index : [],
  );
  const pathOf = ({ id }: Obstacle): Path => ['obstacles', sources[id] as number];
  return [
    ...shapes.flatMap((shape, index) => {
      if (!isKnown(shape.npc))
        return error(['obstacles', index, 'npc'], FINDINGS.unknownCharacter(shape.npc as string), shape);
      return isOnMap(shape, size) ? [] : warning(['obstacles', index], FINDINGS.leftOut(), shape);
    }),
    ...(document.markers ?? []).flatMap((marker, index) =>
      marker.kind === 'npc' && !isKnown(marker.id)
        ? error(['markers', index, 'id'], FINDINGS.unknownCharacter(marker.id), marker)
        : [],
    ),
    ...checkWays(document, terrain, pathOf),
    ...checkTeams(document),
    ...findGaps(terrain, VISIBLE_GAP, SURE_GAP - 0.5).map((gap) => {
      const finding = gap.width < 2 * PLAYER_RADIUS ? FINDINGS.narrowGap : FINDINGS.tightGap;
      return warning(pathOf(gap.obstacle), finding(Math.round(gap.width), SURE_GAP), gap);
    }),
  ].sort((a, b) => Number(b.isError) - Number(a.isError));
}

/** The middle of a square that too many obstacles reach into. A body tests each of those in each tick. */
function findCrowd(obstacles: Obstacle[], size: number): Point | undefined {
  const SQUARE = 256;
  const side = Math.ceil(size / SQUARE);
  const counts = new Uint16Array(side * side);
  const line = (at: number): number => Math.min(side - 1, Math.max(0, Math.floor(at / SQUARE)));
  for (const { x, y, width, height } of obstacles) {
    for (let row = line(y); row <= line(y + height); row++) {
      for (let column = line(x); column <= line(x + width); column++) {
        const count = (counts[row * side + column] as number) + 1;
        counts[row * side + column] = count;
        if (count > MAP_LIMITS.crowd) return { x: (column + 0.5) * SQUARE, y: (row + 0.5) * SQUARE };
      }
    }
  }
  return undefined;
}

/** Whether all that a map places can be walked to, and away from. */
function checkWays(document: MapDocument, terrain: Terrain, pathOf: (obstacle: Obstacle) => Path): MapProblem[] {
  const { spawns = [], markers = [] } = document;
  const ground = surveyGround(terrain);
  const stand = (point: Point): Point => standingPoint(point, terrain.size);
  const common = commonGround(ground, spawns.map(stand));
  if (openCellsIn(common) < LEAST_OPEN_CELLS) return [error(['obstacles'], FINDINGS.noOpenGround())];
  const ways = [0, ...TEAM_NAMES.map((_, index) => teamPass(index + 1)), TEAM_PASSES].map((passes) => ({
    out: leadingTo(common, passes),
    in: reachedFrom(common, passes),
  }));
  const waysFor = (team: number = 0): { out: Set<Region>; in: Set<Region> } => ways.at(team) as (typeof ways)[0];
  const under = ({ x, y }: Point, isWanted: (obstacle: Obstacle) => boolean): Obstacle | undefined =>
    terrain.grid.at(x, y).find((obstacle) => isWanted(obstacle) && covers(obstacle, x, y));

  const check = (
    path: Path,
    thing: string,
    point: Point,
    faultOf: (region: Region) => Finding | false,
  ): MapProblem[] => {
    const at = stand(point);
    const blocker = under(at, (it) => BARRIER_KINDS.includes(it.kind) || it.kind === 'door' || isBreakable(it));
    if (blocker) return [error(path, FINDINGS.inside(thing, blocker.kind), at)];
    const region = regionNear(ground, at);
    const fault = region ? faultOf(region) : FINDINGS.cramped(thing);
    if (fault) return [error(path, fault, at)];
    if (distance(at, point) > 2 * PLAYER_RADIUS) return [warning(path, FINDINGS.movedIn(thing), at)];
    return thing !== 'pickup' && under(at, ({ kind }) => kind === 'hazard')
      ? [warning(path, FINDINGS.onHazard(thing), at)]
      : [];
  };
  const checkMarker = (marker: MapMarker, path: Path): MapProblem[] => {
    if (marker.kind === 'place') return [];
    // A character may stand in a wall, as a portrait does.
    if (marker.kind === 'npc') return [];
    if (marker.kind === 'hill' || marker.kind === 'area') {
      const rim = [-0.7, 0, 0.7].flatMap((x) =>
        [-0.7, 0, 0.7].map((y) => ({ x: marker.x + x * marker.radius, y: marker.y + y * marker.radius })),
      );
      const isReached = rim.some((point) => waysFor().in.has(regionNear(ground, stand(point)) as Region));
      return isReached
        ? []
        : [error(path, marker.kind === 'hill' ? FINDINGS.hillUnreached() : FINDINGS.unreached(marker.kind), marker)];
    }
    return check(path, marker.kind, marker, (region) => {
      if (marker.kind === 'nest' || marker.kind === 'group')
        return !waysFor(-1).out.has(region) && FINDINGS.cutOff(marker.kind);
      if (marker.kind === 'drop' || marker.kind === 'pickup')
        return !waysFor().in.has(region) && FINDINGS.unreached(marker.kind);
      const shutOut = [1, 2].filter((team) => !waysFor(team).in.has(region) || !waysFor(team).out.has(region));
      if (shutOut.length > 1) return FINDINGS.flagUnreached();
      return shutOut[0] !== undefined && FINDINGS.flagUnreachedBy(shutOut[0]);
    });
  };
  return [
    ...spawns.flatMap((spawn, index) =>
      check(
        ['spawns', index],
        'spawn',
        spawn,
        (region) => !waysFor(spawn.team).out.has(region) && FINDINGS.cutOff('spawn'),
      ),
    ),
    ...markers.flatMap((marker, index) => checkMarker(marker, ['markers', index])),
    ...terrain.obstacles.flatMap((pad) =>
      pad.exit
        ? check([...pathOf(pad), 'to'], 'exit', pad.exit, (region) => {
            const isUsed = ground.regions.some(
              (it) => waysFor(-1).in.has(it) && it.exits.some((link) => link.pad?.obstacle === pad),
            );
            return (
              isUsed &&
              !waysFor(-1).out.has(region) &&
              FINDINGS.deadEnd(Math.round(centreOf(pad).x), Math.round(centreOf(pad).y))
            );
          })
        : [],
    ),
  ];
}

function checkTeams(document: MapDocument): MapProblem[] {
  const { spawns = [], markers = [] } = document;
  const teams = new Set(spawns.flatMap(({ team }) => team ?? []));
  const missing = TEAM_NAMES.map((_, index) => index + 1).find(
    (team) => team <= Math.max(2, ...teams) && !teams.has(team),
  );
  return [
    ...(teams.size > 0 && missing ? [warning(['spawns'], FINDINGS.teamWithoutSpawn(missing))] : []),
    ...markers.flatMap((marker, index) => {
      if (marker.kind !== 'flag') return [];
      if (markers.findIndex((it) => it.kind === 'flag' && it.team === marker.team) < index)
        return error(['markers', index], FINDINGS.secondFlag(marker.team), marker);
      return hasObjective(document, 'flag') ? [] : warning(['markers', index], FINDINGS.loneFlag(), marker);
    }),
  ];
}
