import type { Frame } from '@guncircle/sdk';
import { angleTo, contains, distance, type Marker, NO_TEAM, type Point, type Rect } from '@guncircle/shared';
import { COLOURS, type Context2D, FONT, fillAndRim, strokePath, traceCircle, tracePolygon } from '../arena/paint.ts';
import type { Landmark } from '../minimap/draw-minimap.ts';
import { goalsIn } from '../missions/draw-goals.ts';
import { colourBlind } from '../settings/preferences.ts';
import { teamColour } from './teams.tsx';

const NEUTRAL = '#f2f3f8';
export const ZONE_COLOUR = '#ff5fa2';
const PING_COLOUR = '#ffd54a';
/** How far from the player the pointers to what is off the screen stand, in CSS pixels. On a phone the HUD is nearer. */
const pointerRing = (): number => Math.min(96, Math.min(innerWidth, innerHeight) / 8);

/** One's own side and the others, or each team's own colour for someone who has no side. */
function colourOf({ viewer }: Frame, team: number): string {
  if (team === NO_TEAM) return NEUTRAL;
  if (viewer.team === NO_TEAM) return teamColour(team);
  return team === viewer.team ? COLOURS.ally : colourBlind.peek() ? COLOURS.warning : '#ff6b57';
}

/** A carried flag's marker is coarse, so it is drawn on its carrier when they are in view. */
function positionOf({ players, self }: Frame, marker: Marker): Point {
  if (marker.kind !== 'flag' || marker.id === 0) return marker;
  return (self?.id === marker.id ? self : players.find(({ id }) => id === marker.id)) ?? marker;
}

/** What is worth finding, for the mini-map and for the pointers. */
export function objectivesIn(frame: Frame): Landmark[] {
  const { markers } = frame.match;
  const carried = markers.find(({ kind, id }) => kind === 'flag' && id > 0 && id === frame.self?.id);
  const found = frame.pings.map(({ x, y }): Landmark => ({ x, y, colour: PING_COLOUR, symbol: '!' }));
  found.push(...goalsIn(frame));
  for (const marker of markers) {
    const { kind, team, radius } = marker;
    const { x, y } = positionOf(frame, marker);
    const colour = colourOf(frame, team);
    if (kind === 'flag' && marker !== carried)
      found.push({ x, y, colour, symbol: team === frame.viewer.team ? 'f' : 'F' });
    if (kind === 'base' && carried && team !== carried.team) found.push({ x, y, colour, symbol: 'H' });
    if (kind === 'hill') found.push({ x, y, colour, symbol: 'H' });
    if (kind === 'nextZone' && distance(frame.focus, marker) > radius)
      found.push({ x, y, colour: ZONE_COLOUR, symbol: 'Z' });
  }
  return found;
}

/** What lies under the players. `pixel` is the size of a CSS pixel in world units. */
export function drawGrounds(ctx: Context2D, view: Rect, frame: Frame, pixel: number): void {
  for (const marker of frame.match.markers) {
    const { kind, x, y, radius, team, progress } = marker;
    if (kind === 'zone') drawZone(ctx, view, marker, pixel);
    if (radius === 0 || kind === 'zone' || !contains(view, marker, radius)) continue;
    const colour = colourOf(frame, team);
    traceCircle(ctx, x, y, radius);
    if (kind !== 'nextZone') {
      ctx.fillStyle = `${colour}1f`;
      ctx.fill();
    }
    strokePath(
      ctx,
      kind === 'nextZone' ? `${NEUTRAL}88` : colour,
      Math.max(4, 2 * pixel),
      kind === 'nextZone' || progress > 0 ? 22 : 0,
    );
  }
}

function drawZone(ctx: Context2D, view: Rect, { x, y, radius }: Marker, pixel: number): void {
  const farthest = Math.hypot(
    Math.max(x - view.x, view.x + view.width - x),
    Math.max(y - view.y, view.y + view.height - y),
  );
  if (farthest < radius) return;
  traceCircle(ctx, x, y, radius);
  strokePath(ctx, ZONE_COLOUR, Math.max(5, 2 * pixel));
  ctx.rect(view.x - 8, view.y - 8, view.width + 16, view.height + 16);
  // Whatever of the circle lies beyond the view is filled too, and is not seen.
  ctx.fillStyle = `${ZONE_COLOUR}2b`;
  ctx.fill('evenodd');
}

/** What lies over them. */
export function drawSigns(ctx: Context2D, view: Rect, frame: Frame, pixel: number): void {
  for (const marker of frame.match.markers)
    if (marker.kind === 'flag')
      drawFlag(ctx, positionOf(frame, marker), marker, colourOf(frame, marker.team), Math.max(1, 0.6 * pixel));
  for (const ping of frame.pings) drawPing(ctx, ping, pixel);
  if (!frame.self?.alive || (!frame.match.isScored && frame.pings.length === 0)) return;
  for (const objective of objectivesIn(frame))
    if (!contains(view, objective)) drawPointer(ctx, frame.self, objective, pixel);
}

export function drawFlag(
  ctx: Context2D,
  { x, y }: Point,
  { id, progress }: Pick<Marker, 'id' | 'progress'>,
  colour: string,
  scale: number,
): void {
  if (progress > 0) {
    ctx.beginPath();
    ctx.arc(x, y, 40, -Math.PI / 2, 2 * Math.PI * (1 - progress) - Math.PI / 2);
    strokePath(ctx, colour, 4);
  }
  ctx.save();
  ctx.translate(id > 0 ? x + 26 : x - 10 * scale, y + 22 * scale);
  ctx.scale(scale, scale);
  ctx.beginPath();
  for (const [right, up] of [
    [-2, 0],
    [-2, 52],
    [38, 39],
    [2, 26],
    [2, 0],
  ] as const)
    ctx.lineTo(right, -up);
  ctx.closePath();
  fillAndRim(ctx, colour, COLOURS.bar, 2);
  ctx.restore();
}

function drawPing(ctx: Context2D, { x, y, name, age }: Frame['pings'][number], pixel: number): void {
  ctx.globalAlpha = Math.min(1, 5 * (1 - age));
  traceCircle(ctx, x, y, (14 + 22 * ((age * 5) % 1)) * pixel);
  strokePath(ctx, PING_COLOUR, 2 * pixel);
  drawBadge(ctx, { x, y, colour: PING_COLOUR, symbol: '!' }, pixel);
  ctx.fillStyle = PING_COLOUR;
  ctx.fillText(name, x, y - 22 * pixel);
  ctx.globalAlpha = 1;
}

function drawPointer(ctx: Context2D, from: Point, objective: Landmark, pixel: number): void {
  const angle = angleTo(from, objective);
  const at = (ring: number): Point => ({
    x: from.x + Math.cos(angle) * ring * pixel,
    y: from.y + Math.sin(angle) * ring * pixel,
  });
  const tip = at(pointerRing() + 13);
  ctx.globalAlpha = 0.85;
  tracePolygon(ctx, tip.x, tip.y, 8 * pixel, 3, angle);
  fillAndRim(ctx, objective.colour, COLOURS.bar, pixel);
  drawBadge(ctx, { ...objective, ...at(pointerRing()) }, pixel);
  ctx.globalAlpha = 1;
}

function drawBadge(ctx: Context2D, { x, y, colour, symbol }: Landmark, pixel: number): void {
  traceCircle(ctx, x, y, 10 * pixel);
  fillAndRim(ctx, colour, COLOURS.bar, pixel);
  ctx.font = `700 ${Math.ceil(13 * pixel)}px ${FONT}`;
  ctx.textAlign = 'center';
  ctx.fillStyle = COLOURS.bar;
  ctx.fillText(symbol, x, y + 4.5 * pixel);
}
