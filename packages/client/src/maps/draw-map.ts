import { type LoadedMap, type Npc, PLAYER_RADIUS, type Rect } from '@guncircle/shared';
import { drawBackground, drawObstacles, drawPlaces } from '../arena/draw-scenery.ts';
import { COLOURS, type Context2D, fillAndRim, strokePath, traceCircle, tracePolygon } from '../arena/paint.ts';
import { PixelGrid } from '../arena/pixel-grid.ts';
import { drawFlag } from '../match/draw-objectives.ts';
import { TEAM_PATHS, teamColour } from '../match/teams.tsx';
import { drawOutposts } from '../outposts/draw-outposts.ts';

const NEUTRAL = '#f2f3f8';
/** From further off than so many units to a pixel, signs would hide what they name. */
const SIGNS_UNTIL = 2;
const NAMES_UNTIL = 8;

/**
 * A map with nobody on it, as the game draws it, with its spawns, objectives and drops. `pixel` is a CSS pixel in world
 * units. Leaves the context in world units.
 */
export function drawMap(ctx: Context2D, view: Rect, map: LoadedMap, npcs: Npc[], pixel: number): void {
  const zoom = ctx.canvas.width / view.width;
  const scenery = { ...map, wear: new Uint8Array(0) };
  ctx.setTransform(zoom, 0, 0, zoom, -view.x * zoom, -view.y * zoom);
  ctx.lineJoin = 'round';
  ctx.fillStyle = COLOURS.outside;
  ctx.fillRect(view.x, view.y, view.width, view.height);
  drawBackground(ctx, new PixelGrid(ctx, view, zoom), view, scenery);
  drawObstacles(ctx, view, scenery, zoom);
  drawOutposts(
    ctx,
    view,
    scenery,
    npcs,
    { self: null, speaker: null, now: 0 },
    zoom,
    pixel > SIGNS_UNTIL ? null : pixel,
  );
  if (pixel <= NAMES_UNTIL) drawPlaces(ctx, view, scenery, zoom, pixel);
  for (const { x, y } of map.drops) {
    tracePolygon(ctx, x, y, 26, 4, 0);
    fillAndRim(ctx, `${COLOURS.supply}44`, COLOURS.supply, Math.max(3, pixel));
  }
  for (const { x, y, team } of map.spawns) {
    const colour = team ? teamColour(team) : NEUTRAL;
    traceCircle(ctx, x, y, PLAYER_RADIUS);
    fillAndRim(ctx, `${colour}33`, colour, Math.max(3, 0.7 * pixel));
    ctx.translate(x - 12, y - 12);
    ctx.fillStyle = colour;
    if (team) ctx.fill(new Path2D(TEAM_PATHS[team - 1]));
    ctx.translate(12 - x, 12 - y);
  }
  for (const objective of map.objectives) {
    if (objective.kind === 'flag')
      drawFlag(ctx, objective, { id: 0, progress: 0 }, teamColour(objective.team), Math.max(1, 0.35 * pixel));
    else {
      traceCircle(ctx, objective.x, objective.y, objective.radius);
      strokePath(ctx, `${NEUTRAL}aa`, Math.max(4, pixel), Math.max(22, 4 * pixel));
    }
  }
}
