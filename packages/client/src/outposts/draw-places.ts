import {
  angleTo,
  contains,
  doorPass,
  type Npc,
  overlaps,
  type PlayerState,
  type Point,
  type Rect,
  type Terrain,
  type Vitals,
} from '@guncircle/shared';
import { fillAndRim, type Pen } from '../arena/paint.ts';
import { drawCharacter, drawOutpost, OUTPOST_COLOUR } from './draw-outpost.ts';
import { drawSign } from './draw-sign.ts';
import { drawDoor, drawFence, drawVault, LOCKED_COLOUR, OPEN_COLOUR } from './draw-vault.ts';

/** Signs hang over the edges of what they name. */
const OVERHANG = 150;

/** What makes the places look different to each player. */
export interface Visit {
  state: PlayerState;
  vitals: Vitals;
  speaker: Npc | null;
  now: number;
}

/** Outposts, their characters and the locked rooms. `zoom` and `pixel` are as for `drawPlayers`. */
export function drawPlaces(
  pen: Pen,
  view: Rect,
  terrain: Terrain,
  npcs: Npc[],
  { state, vitals, speaker, now }: Visit,
  zoom: number,
  pixel: number,
): void {
  const signSize = Math.round(Math.max(18, 12 * pixel));
  const visible = terrain.obstacles.filter((obstacle) => overlaps(view, obstacle, OVERHANG));
  const isOpen = (npc: number): boolean => (state.doors & doorPass(npc)) !== 0;
  for (const floor of visible) {
    if (floor.kind === 'outpost') drawOutpost(pen, floor, state.fighting > 0, signSize, zoom);
    else if (floor.kind === 'vault') drawVault(pen, floor, (vitals.looted & doorPass(floor.npc)) !== 0);
  }
  for (const fence of visible) if (fence.kind === 'fence') drawFence(pen, fence);
  for (const obstacle of visible) {
    const { kind, npc, x, y, width } = obstacle;
    if (kind === 'door') drawDoor(pen, obstacle, isOpen(npc));
    if (kind !== 'vault') continue;
    const colour = isOpen(npc) ? OPEN_COLOUR : LOCKED_COLOUR;
    drawSign(pen, npcs[npc]?.door?.name ?? '', { x: x + width / 2, y: y + 44 }, signSize, colour, zoom);
  }
  for (const spawn of terrain.npcSpawns) {
    const npc = npcs[spawn.npc];
    if (npc && contains(view, spawn, OVERHANG)) drawCharacter(pen, spawn, npc, npc === speaker, signSize, zoom, now);
  }
}

/** An arrow beside the player. */
export function drawPointer(pen: Pen, from: Point, to: Point): void {
  const angle = angleTo(from, to);
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const corner = (ahead: number, aside: number): void =>
    pen.lineTo(from.x + cos * ahead - sin * aside, from.y + sin * ahead + cos * aside);
  pen.beginPath();
  corner(122, 0);
  corner(88, 18);
  corner(97, 0);
  corner(88, -18);
  pen.closePath();
  fillAndRim(pen, OUTPOST_COLOUR, '#10101e', 2);
}
