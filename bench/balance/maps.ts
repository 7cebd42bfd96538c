import { listingOf, type World } from '@guncircle/engine';
import { loadPack } from '@guncircle/server';
import {
  commonGround,
  createTerrain,
  loadMap,
  type MapDocument,
  type Region,
  regionNear,
  surveyGround,
} from '@guncircle/shared';
import { percent, printTable } from '../report.ts';
import { RULES } from '../virtual-room/virtual-room.ts';
import { type PlayedMatch, playMatch } from './matches.ts';

const MATCHES = Number(process.env.MATCHES ?? 40);
const MOST_BOTS = 12;
const SQUARE = 200;

/** The squares whose middles can be walked to. */
function openSquares(map: MapDocument): number[] {
  const loaded = loadMap(map, RULES.npcs);
  const ground = surveyGround(createTerrain(loaded));
  const common = commonGround(ground, loaded.spawns);
  const side = Math.floor(map.size / SQUARE);
  return Array.from({ length: side * side }, (_, index) => ({
    x: ((index % side) + 0.5) * SQUARE,
    y: (Math.floor(index / side) + 0.5) * SQUARE,
  }))
    .filter((middle) => common.has(regionNear(ground, middle) as Region))
    .map(squareOf);
}

const squareOf = ({ x, y }: { x: number; y: number }): number => Math.floor(y / SQUARE) * 1000 + Math.floor(x / SQUARE);

/** Each team where the other was. */
const swapped = (map: MapDocument): MapDocument =>
  JSON.parse(JSON.stringify(map), (field, value) => (field === 'team' && value <= 2 ? 3 - value : value));

/** Bots differ in skill, so each seed is played from both ends. `side` is then the end that won. */
function playBothEnds(
  seed: number,
  wanted: { mode: string; bots: number },
  map: MapDocument,
  watch: (world: World) => void,
): PlayedMatch[] {
  const back = playMatch(seed, wanted, swapped(map), watch);
  return [playMatch(seed, wanted, map, watch), { ...back, side: back.side && 3 - back.side }];
}

/** `names` picks some of the built-in maps. */
export function reportMaps(names: string[]): void {
  const all = [...loadPack().maps];
  const picked = all.filter(([id]) => names.includes(id));
  for (const [id, map] of picked.length > 0 ? picked : all) {
    const { players, modes } = listingOf(id, map);
    const visited = new Set<number>();
    const watch = ({ tick, players }: World): void => {
      if (tick % 10 === 0) for (const player of players) if (player.alive) visited.add(squareOf(player));
    };
    const bots = Math.min(players, MOST_BOTS);
    const played = ['teams', 'ctf', 'hill']
      .filter((mode) => modes.includes(mode))
      .map((mode) => ({
        mode,
        matches: Array.from({ length: MATCHES / 2 }, (_, index) =>
          playBothEnds(index + 1, { mode, bots }, map, watch),
        ).flat(),
      }));
    for (let seed = 1; seed <= MATCHES / 4; seed++) playMatch(seed, { mode: 'ffa', bots }, map, watch);
    const tally = (matches: { side: number }[]): number[] =>
      [1, 2, 0].map((side) => matches.filter((match) => match.side === side).length);
    const matches = played.flatMap((it) => it.matches);
    const [sun, moon] = tally(matches) as [number, number];
    const stalls = matches.filter(({ result, isBarren }) => !result || isBarren).length;
    const open = openSquares(map);
    const used = open.filter((square) => visited.has(square)).length;
    printTable(`${map.name}, ${bots} bots`, [
      ...played.map((it) => ({ what: `${it.mode}: Sun, Moon, draws`, measured: tally(it.matches).join(', ') })),
      {
        what: 'Sun’s share of the wins',
        measured: percent(sun / (sun + moon)),
        target: '40 to 60%',
        met: Math.abs(sun / (sun + moon) - 0.5) <= 0.1,
      },
      { what: 'Never ended, or ended with no score', measured: String(stalls), target: '0', met: stalls === 0 },
      { what: 'Squares walked in', measured: `${used} of ${open.length}`, target: 'all', met: used === open.length },
    ]);
  }
}
