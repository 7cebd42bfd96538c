import { TALK_DISTANCE } from '../dialogue/characters.ts';
import { distance, type Point } from '../math/geometry.ts';
import { secondsToTicks } from './constants.ts';
import type { PlayerState } from './player.ts';
import { isClearBetween, type NpcSpawn, type Obstacle, type Terrain, zoneAtXY } from './terrain.ts';

/** Outposts are shut to a player for this long after they fire or are hurt. */
export const FIGHT_TICKS = secondsToTicks(4);
export const MAX_MEDKITS = 2;

/** A bit for each barrier that a body may cross: the doors, by their keeper's index among the characters, and this. */
export const OUTPOST_PASS = 1 << 28;
export const doorPass = (npc: number): number => 1 << npc;
/** The doors of teams take the four bits below `OUTPOST_PASS`, above those of any character. */
export const teamPass = (team: number): number => 1 << (23 + team);
export const TEAM_PASSES = teamPass(5) - teamPass(1);
/** The bit that opens a door. */
export const passFor = ({ npc, team }: Obstacle): number => (team > 0 ? teamPass(team) : doorPass(npc));
/** A door stops only players, so a locked room is no shelter. */
export const ZOMBIE_PASSES = OUTPOST_PASS - 1;

export const passesOf = ({ doors, fighting }: PlayerState): number => (fighting > 0 ? doors : doors | OUTPOST_PASS);

export const isInOutpost = (terrain: Terrain, { x, y }: Point): boolean =>
  zoneAtXY(terrain, x, y, 'outpost') !== undefined;

/** The nearest character that a player here could talk to. Neither a wall nor an outpost's edge may lie between them. */
export function npcInReach(terrain: Terrain, point: Point, slack: number = 0): NpcSpawn | undefined {
  const isHeard = (spawn: NpcSpawn): boolean =>
    isInOutpost(terrain, spawn) ? isInOutpost(terrain, point) : isClearBetween(terrain, point, spawn);
  return terrain.npcSpawns
    .filter((spawn) => distance(spawn, point) <= TALK_DISTANCE + slack && isHeard(spawn))
    .sort((a, b) => distance(a, point) - distance(b, point))[0];
}

/** The same test for one character, for the server, to whom another may seem the nearest. */
export const isInEarshot = (terrain: Terrain, point: Point, npc: number, slack: number): boolean =>
  npcInReach({ ...terrain, npcSpawns: terrain.npcSpawns.filter((spawn) => spawn.npc === npc) }, point, slack) !==
  undefined;
