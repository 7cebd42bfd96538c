import { TALK_DISTANCE } from '../dialogue/characters.ts';
import { distance, type Point } from '../math/geometry.ts';
import { secondsToTicks } from './constants.ts';
import type { PlayerState } from './player.ts';
import { type NpcSpawn, type Obstacle, type Terrain, zoneAtXY } from './terrain.ts';

/** Outposts are shut to a player for this long after they fire or are hurt. */
export const FIGHT_TICKS = secondsToTicks(4);
export const MAX_MEDKITS = 2;

/** A bit for each barrier that a body may cross: the doors, by their keeper's index among the characters, and this. */
export const OUTPOST_PASS = 1 << 30;
export const doorPass = (npc: number): number => 1 << npc;
/** The doors of teams take the four bits below `OUTPOST_PASS`, above those of any character. */
export const teamPass = (team: number): number => 1 << (25 + team);
export const TEAM_PASSES = teamPass(5) - teamPass(1);
/** The bit that opens a door. */
export const passFor = ({ npc, team }: Obstacle): number => (team > 0 ? teamPass(team) : doorPass(npc));
/** A door stops only players, so a locked room is no shelter. */
export const ZOMBIE_PASSES = OUTPOST_PASS - 1;

export const passesOf = ({ doors, fighting }: PlayerState): number => (fighting > 0 ? doors : doors | OUTPOST_PASS);

export const isInOutpost = (terrain: Terrain, { x, y }: Point): boolean =>
  zoneAtXY(terrain, x, y, 'outpost') !== undefined;

/** The character that a player here could talk to. */
export const npcInReach = (terrain: Terrain, point: Point, slack: number = 0): NpcSpawn | undefined =>
  isInOutpost(terrain, point)
    ? terrain.npcSpawns.find((spawn) => distance(spawn, point) <= TALK_DISTANCE + slack)
    : undefined;
