import type { ShownSelf } from '@guncircle/sdk';
import {
  angleTo,
  centreOf,
  contains,
  doorPass,
  type Npc,
  type Obstacle,
  overlaps,
  type Point,
  passFor,
  type Rect,
} from '@guncircle/shared';
import { type Context2D, drawUpright, fillAndRim, type Scenery, strokePath, traceObstacle } from '../arena/paint.ts';
import { teamColour } from '../match/teams.tsx';
import { drawCharacter, drawOutpost, drawRug, OUTPOST_COLOUR } from './draw-outpost.ts';
import { drawSign } from './draw-sign.ts';
import { drawChest, drawDoor, drawDoorMark, drawFence, drawVault, LOCKED_COLOUR, OPEN_COLOUR } from './draw-vault.ts';

/** Signs hang over the edges of what they name. */
const OVERHANG = 150;

/** A longer side than this gets no pattern, which would take too many strokes. */
const LARGEST_FLOOR = 1200;

/** What makes the outposts look different to each player. */
export interface Visit {
  self: ShownSelf | null;
  speaker: Npc | null;
  now: number;
  /** A mission's doors, which are the same for all who look. */
  opened?: { isOpen: boolean }[] | undefined;
}

/** Outposts, their characters and the locked rooms. `zoom` and `pixel` are as for `drawPlayers`; with no `pixel` there are no signs. */
export function drawOutposts(
  ctx: Context2D,
  view: Rect,
  terrain: Scenery,
  npcs: Npc[],
  { self, speaker, now, opened }: Visit,
  zoom: number,
  pixel: number | null,
): void {
  const signSize = pixel === null ? 0 : Math.round(Math.max(18, 12 * pixel));
  const visible = terrain.obstacles.filter((obstacle) => overlaps(view, obstacle, OVERHANG));
  const { doors, fighting } = self?.state ?? { doors: 0, fighting: 0 };
  const looted = self?.vitals.looted ?? 0;
  const isOpen = (npc: number): boolean => opened?.[npc]?.isOpen || (doors & doorPass(npc)) !== 0;
  for (const floor of visible) {
    if (floor.kind === 'outpost')
      drawPart(ctx, floor, OUTPOST_COLOUR, '#383036', (box) => drawOutpost(ctx, box, fighting > 0, signSize, zoom));
    else if (floor.kind === 'vault') {
      drawPart(ctx, floor, '#2d3649', '#252c3d', (box) => drawVault(ctx, box));
      drawChest(ctx, floor.slant ?? centreOf(floor), (looted & doorPass(floor.npc)) !== 0);
    }
  }
  for (const fence of visible)
    if (fence.kind === 'fence') drawPart(ctx, fence, '#a9adc7', null, (box) => drawFence(ctx, box));
  for (const obstacle of visible) {
    const { kind, npc, team, x, y, width } = obstacle;
    if (kind === 'door') {
      const isPassed = (doors & passFor(obstacle)) !== 0;
      const colour = team > 0 ? teamColour(team) : isPassed ? OPEN_COLOUR : LOCKED_COLOUR;
      drawPart(ctx, obstacle, colour, isPassed ? null : `${colour}55`, (box) => drawDoor(ctx, box, isPassed, colour));
      drawDoorMark(ctx, obstacle.slant ?? centreOf(obstacle), team, isPassed);
    }
    if (kind !== 'vault') continue;
    const colour = isOpen(npc) ? OPEN_COLOUR : LOCKED_COLOUR;
    drawSign(ctx, npcs[npc]?.door?.name ?? '', { x: x + width / 2, y: y + 44 }, signSize, colour, zoom);
  }
  for (const spawn of terrain.npcSpawns) {
    const npc = npcs[spawn.npc];
    if (!npc || !contains(view, spawn, OVERHANG)) continue;
    if (visible.some((it) => it.kind === 'outpost' && contains(it, spawn))) drawRug(ctx, spawn);
    drawCharacter(ctx, spawn, npc, npc.id === speaker?.id, signSize, zoom, now);
  }
}

/** `draw` knows only upright rectangles. A round part, or a vast floor, is a `fill` with a dashed `rim`. */
function drawPart(ctx: Context2D, part: Obstacle, rim: string, fill: string | null, draw: (box: Rect) => void): void {
  const isVast = part.kind !== 'fence' && Math.max(part.width, part.height) > LARGEST_FLOOR;
  if (part.radius === 0 && !isVast) {
    drawUpright(ctx, part, draw);
    return;
  }
  traceObstacle(ctx, part);
  if (fill) {
    ctx.fillStyle = fill;
    ctx.fill();
  }
  strokePath(ctx, rim, 5, part.radius > LARGEST_FLOOR ? 0 : 12);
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
