import type { ShownSelf } from '@guncircle/sdk';
import {
  angleTo,
  contains,
  doorPass,
  type Npc,
  overlaps,
  type Point,
  type Rect,
  type Terrain,
} from '@guncircle/shared';
import { type Context2D, fillAndRim } from '../arena/paint.ts';
import { drawCharacter, drawOutpost, OUTPOST_COLOUR } from './draw-outpost.ts';
import { drawSign } from './draw-sign.ts';
import { drawDoor, drawFence, drawVault, LOCKED_COLOUR, OPEN_COLOUR } from './draw-vault.ts';

/** Signs hang over the edges of what they name. */
const OVERHANG = 150;

/** What makes the outposts look different to each player. */
export interface Visit {
  self: ShownSelf | null;
  speaker: Npc | null;
  now: number;
}

/** Outposts, their characters and the locked rooms. `zoom` and `pixel` are as for `drawPlayers`. */
export function drawOutposts(
  ctx: Context2D,
  view: Rect,
  terrain: Terrain,
  npcs: Npc[],
  { self, speaker, now }: Visit,
  zoom: number,
  pixel: number,
): void {
  const signSize = Math.round(Math.max(18, 12 * pixel));
  const visible = terrain.obstacles.filter((obstacle) => overlaps(view, obstacle, OVERHANG));
  const { doors, fighting } = self?.state ?? { doors: 0, fighting: 0 };
  const looted = self?.vitals.looted ?? 0;
  const isOpen = (npc: number): boolean => (doors & doorPass(npc)) !== 0;
  for (const floor of visible) {
    if (floor.kind === 'outpost') drawOutpost(ctx, floor, fighting > 0, signSize, zoom);
    else if (floor.kind === 'vault') drawVault(ctx, floor, (looted & doorPass(floor.npc)) !== 0);
  }
  for (const fence of visible) if (fence.kind === 'fence') drawFence(ctx, fence);
  for (const obstacle of visible) {
    const { kind, npc, x, y, width } = obstacle;
    if (kind === 'door') drawDoor(ctx, obstacle, isOpen(npc));
    if (kind !== 'vault') continue;
    const colour = isOpen(npc) ? OPEN_COLOUR : LOCKED_COLOUR;
    drawSign(ctx, npcs[npc]?.door?.name ?? '', { x: x + width / 2, y: y + 44 }, signSize, colour, zoom);
  }
  for (const spawn of terrain.npcSpawns) {
    const npc = npcs[spawn.npc];
    if (npc && contains(view, spawn, OVERHANG)) drawCharacter(ctx, spawn, npc, npc === speaker, signSize, zoom, now);
  }
}

/** An arrow beside the player. */
export function drawPointer(ctx: Context2D, from: Point, to: Point): void {
  const angle = angleTo(from, to);
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const corner = (ahead: number, aside: number): void =>
    ctx.lineTo(from.x + cos * ahead - sin * aside, from.y + sin * ahead + cos * aside);
  ctx.beginPath();
  corner(122, 0);
  corner(88, 18);
  corner(97, 0);
  corner(88, -18);
  ctx.closePath();
  fillAndRim(ctx, OUTPOST_COLOUR, '#10101e', 2);
}
