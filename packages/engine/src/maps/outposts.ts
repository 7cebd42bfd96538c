import {
  between,
  cos,
  MAP_GRAIN,
  type MapDocument,
  type Npc,
  type ObstacleKind,
  type ObstacleShape,
  overlaps,
  type Point,
  type Random,
  type Rect,
  sin,
} from '@guncircle/shared';

const SMALLEST_ARENA_WITH_OUTPOSTS = 2000;
const AREA_PER_OUTPOST = 6e6;
/** Each character has a square of the outpost, with its vault, if it keeps one, across a yard to the north. */
const BAY = 300;
const MOST_BAYS = 3;
const YARD = 100;
const VAULT = { width: 240, height: 200 };
const FENCE = 20;
const DOOR = 100;
const POSITIONS_TRIED = 200;

export interface Outposts extends Required<Pick<MapDocument, 'obstacles' | 'markers'>> {
  /** The ground that each takes up, vaults included. */
  plots: Rect[];
}

export function countOutposts(size: number, npcs: readonly Npc[]): number {
  if (size < SMALLEST_ARENA_WITH_OUTPOSTS) return 0;
  return Math.min(
    npcs.length,
    Math.max(2, Math.round((size * size) / AREA_PER_OUTPOST), Math.ceil(npcs.length / MOST_BAYS)),
  );
}

/** The ground that an outpost takes. `vaults` says which of its bays have one. */
export const outpostSize = (vaults: boolean[]): Pick<Rect, 'width' | 'height'> => ({
  width: vaults.length * BAY,
  height: BAY + (vaults.includes(true) ? VAULT.height + YARD : 0),
});

/** A bay that must have a vault, and whose resident keeps none, gets a fenced block of its size. */
export function buildOutpost(plot: Rect, residents: readonly Npc[], vaults: boolean[]): Omit<Outposts, 'plots'> {
  const top = plot.y + plot.height - BAY;
  const vaultParts = vaults.flatMap((hasVault, bay): ObstacleShape[] => {
    const corner = { x: plot.x + bay * BAY + (BAY - VAULT.width) / 2, y: plot.y };
    const resident = residents[bay];
    if (resident?.door) return vaultAt(corner, resident.id);
    return hasVault ? [{ kind: 'fence', ...corner, ...VAULT }] : [];
  });
  return {
    obstacles: [{ kind: 'outpost', ...plot, y: top, height: BAY }, ...vaultParts],
    markers: residents.map(({ id }, bay) => ({ kind: 'npc', id, x: plot.x + (bay + 0.5) * BAY, y: top + BAY / 2 })),
  };
}

/** Deals the characters out to a few outposts, in a ring about the centre. One that finds no room is left out. */
export function layOutOutposts(size: number, npcs: readonly Npc[], lane: number, random: Random): Outposts {
  const outposts: Outposts = { plots: [], obstacles: [], markers: [] };
  if (size < SMALLEST_ARENA_WITH_OUTPOSTS) return outposts;
  const count = countOutposts(size, npcs);
  const turn = random();
  for (let outpost = 0; outpost < count; outpost++) {
    const residents = npcs.filter((_, index) => index % count === outpost);
    const vaults = residents.map(({ door }) => Boolean(door));
    const angle = 2 * Math.PI * (turn + outpost / count);
    const ideal = { x: size * (0.5 + 0.27 * cos(angle)), y: size * (0.5 + 0.27 * sin(angle)) };
    const plot = findPlot(size, { ...ideal, ...outpostSize(vaults) }, outposts.plots, lane, random);
    if (!plot) continue;
    outposts.plots.push(plot);
    const { obstacles, markers } = buildOutpost(plot, residents, vaults);
    outposts.obstacles.push(...obstacles);
    outposts.markers.push(...markers);
  }
  return outposts;
}

/** `ideal` gives the plot's size and its best centre. Each try strays further from it. */
function findPlot(size: number, ideal: Rect, taken: Rect[], lane: number, random: Random): Rect | undefined {
  const { width, height } = ideal;
  for (let attempt = 0; attempt < POSITIONS_TRIED; attempt++) {
    const stray = (size / 2) * (attempt / POSITIONS_TRIED);
    const near = (at: number): number => Math.round((at + between(random, -stray, stray)) / MAP_GRAIN) * MAP_GRAIN;
    const plot = { x: near(ideal.x - width / 2), y: near(ideal.y - height / 2), width, height };
    const inside = Math.min(plot.x, plot.y, size - plot.x - width, size - plot.y - height) >= lane;
    if (inside && !taken.some((other) => overlaps(plot, other, lane))) return plot;
  }
  return undefined;
}

function vaultAt({ x, y }: Point, npc: string): ObstacleShape[] {
  const { width, height } = VAULT;
  const wing = (width - DOOR) / 2;
  const bottom = height - FENCE;
  const parts: [ObstacleKind, left: number, top: number, width: number, height: number][] = [
    ['vault', 0, 0, width, height],
    ['fence', 0, 0, width, FENCE],
    ['fence', 0, FENCE, FENCE, bottom - FENCE],
    ['fence', width - FENCE, FENCE, FENCE, bottom - FENCE],
    ['fence', 0, bottom, wing, FENCE],
    ['fence', wing + DOOR, bottom, wing, FENCE],
    ['door', wing, bottom, DOOR, FENCE],
  ];
  return parts.map(([kind, left, top, width, height]) => ({ kind, npc, x: x + left, y: y + top, width, height }));
}
