import { type ArenaMap, length, type ObstacleKind, type Point } from '@guncircle/shared';
import { tContext } from '@guncircle/shared/words';
import { BOOST_COLOUR, GLASS_COLOUR, TELEPORT_COLOUR } from '../arena/draw-zones.ts';
import {
  COLOURS,
  type Context2D,
  FONT,
  fillAndRim,
  fillObstacle,
  LEAST_TEXT,
  strokePath,
  traceCircle,
  tracePolygon,
} from '../arena/paint.ts';
import { Sprites } from '../arena/sprites.ts';
import { colourBlind } from '../settings/preferences.ts';
import { clearOf, NORTH, pinToRim, toMap } from './transform.ts';

const BORDER = 2;
const DOT_RADIUS = 2.5;
const ALLY_REACH = 4.5;
const MARK_RADIUS = 7;
/** From the middle of a letter to that of a mark that leaves it clear. */
const MARK_GAP = 13;

/** What makes the layout, in the order that it is painted. Nothing is as red as a zombie's dot. */
const LAYOUT: [ObstacleKind, string][] = [
  ['hazard', '#5c3a22'],
  ['boost', BOOST_COLOUR],
  ['teleport', TELEPORT_COLOUR],
  ['window', `${GLASS_COLOUR}88`],
  ['door', '#a08a55'],
  ['wall', '#5a5c66'],
];

const sprites = new Sprites();

/** A position worth finding. Out of range, it is pinned to the rim. It gives way to the N and to earlier ones. */
export interface Landmark extends Point {
  colour: string;
  /** One character. */
  symbol: string;
}

export interface MapContent {
  player: Point & { aimAngle: number };
  zombies: readonly Point[];
  /** Out of range, they are pinned to the rim. */
  allies: readonly Point[];
  terrain: ArenaMap;
  landmarks: readonly Landmark[];
  /** Circles on the ground. */
  rings: readonly (Point & { radius: number; colour: string })[];
  /** The direction of the world that is up. */
  heading: number;
  northUp: boolean;
  mapScale: number;
}

/** The context's origin is the map's centre, and its unit a CSS pixel. With no content the map is an empty dial. */
export function drawMiniMap(ctx: Context2D, radius: number, content: MapContent | null): void {
  ctx.clearRect(-radius, -radius, 2 * radius, 2 * radius);
  const zoom = ctx.canvas.width / (2 * radius);
  sprites.draw(ctx, `face ${radius}`, 0, 0, radius, zoom, (sprite) => {
    traceCircle(sprite, 0, 0, radius - BORDER / 2);
    sprite.fillStyle = '#2b2b2f';
    sprite.fill();
  });
  if (content) {
    // Outside the save, since parsing a font that has changed is slow.
    ctx.font = `700 ${LEAST_TEXT}px ${FONT}`;
    ctx.save();
    // Paints only over the face, like a clip and at less cost.
    ctx.globalCompositeOperation = 'source-atop';
    drawGround(ctx, radius, content);
    ctx.globalCompositeOperation = 'source-over';
    drawZombies(ctx, radius - BORDER, zoom, content);
    const rim = radius - BORDER - MARK_RADIUS;
    const north = toMap({ x: Math.cos(NORTH), y: Math.sin(NORTH) }, { x: 0, y: 0 }, content.heading, rim);
    drawMarks(ctx, rim, north, content);
    drawAllies(ctx, radius - BORDER - ALLY_REACH, north, zoom, content);
    drawArrow(ctx, content.northUp ? content.player.aimAngle - content.heading : 0);
    ctx.restore();
  }
  sprites.draw(ctx, `border ${radius}`, 0, 0, radius, zoom, (sprite) => {
    traceCircle(sprite, 0, 0, radius - BORDER / 2);
    sprite.strokeStyle = '#a9adc7';
    sprite.lineWidth = BORDER;
    sprite.stroke();
  });
}

function paintDot(ctx: Context2D): void {
  ctx.fillStyle = '#ff3b30';
  traceCircle(ctx, 0, 0, DOT_RADIUS);
  ctx.fill();
}

function paintCross(ctx: Context2D): void {
  ctx.strokeStyle = COLOURS.warning;
  ctx.lineWidth = 1.6;
  for (const lean of [-DOT_RADIUS, DOT_RADIUS]) {
    ctx.moveTo(-DOT_RADIUS, -lean);
    ctx.lineTo(DOT_RADIUS, lean);
  }
  ctx.stroke();
}

function drawGround(ctx: Context2D, radius: number, { player, terrain, rings, heading, mapScale }: MapContent): void {
  const origin = toMap({ x: 0, y: 0 }, player, heading, mapScale);
  const east = toMap({ x: 1, y: 0 }, { x: 0, y: 0 }, heading, mapScale);
  const range = radius / mapScale;
  ctx.save();
  ctx.transform(east.x, east.y, -east.y, east.x, origin.x, origin.y);
  const near = terrain.obstacles.filter(
    ({ x, y, width, height }) => length(x - player.x, y - player.y) < range + width + height,
  );
  for (const [kind, colour] of LAYOUT) {
    ctx.fillStyle = colour;
    for (const obstacle of near) if (obstacle.kind === kind) fillObstacle(ctx, obstacle);
  }
  ctx.strokeStyle = '#74778a';
  ctx.lineWidth = 1 / mapScale;
  ctx.strokeRect(0, 0, terrain.size, terrain.size);
  for (const ring of rings) {
    traceCircle(ctx, ring.x, ring.y, ring.radius);
    strokePath(ctx, ring.colour, 1.5 / mapScale);
  }
  ctx.restore();
}

function drawZombies(
  ctx: Context2D,
  range: number,
  zoom: number,
  { player, zombies, heading, mapScale }: MapContent,
): void {
  const paint = colourBlind.peek() ? paintCross : paintDot;
  const key = paint === paintCross ? 'cross' : 'dot';
  for (const zombie of zombies) {
    const { x, y } = toMap(zombie, player, heading, mapScale);
    if (length(x, y) <= range) sprites.draw(ctx, key, x, y, DOT_RADIUS + 0.5, zoom, paint);
  }
}

/** A hollow square: zombies are dots or crosses, landmarks diamonds and the player an arrow. */
function paintAlly(ctx: Context2D): void {
  ctx.beginPath();
  ctx.rect(-3, -3, 6, 6);
  fillAndRim(ctx, '#111', COLOURS.ally, 2);
}

function drawAllies(
  ctx: Context2D,
  rim: number,
  north: Point,
  zoom: number,
  { player, allies, heading, mapScale }: MapContent,
): void {
  for (const ally of allies) {
    const spot = clearOf(pinToRim(toMap(ally, player, heading, mapScale), rim), [north], MARK_GAP);
    if (spot) sprites.draw(ctx, 'ally', spot.x, spot.y, ALLY_REACH, zoom, paintAlly);
  }
}

function drawMarks(
  ctx: Context2D,
  rim: number,
  north: Point,
  { player, landmarks, heading, mapScale }: MapContent,
): void {
  ctx.textAlign = 'center';
  ctx.textBaseline = 'middle';
  ctx.fillStyle = '#d6d9e8';
  ctx.fillText(tContext('north on the mini-map, in one letter', 'N'), north.x, north.y + 1);
  const taken = [north];
  for (const landmark of landmarks) {
    const spot = clearOf(pinToRim(toMap(landmark, player, heading, mapScale), rim), taken, MARK_GAP);
    if (!spot) continue;
    taken.push(spot);
    const { x, y } = spot;
    tracePolygon(ctx, x, y, MARK_RADIUS, 4, 0);
    fillAndRim(ctx, landmark.colour, '#111', 1);
    ctx.fillStyle = '#111';
    ctx.fillText(landmark.symbol, x, y + 1);
  }
}

function drawArrow(ctx: Context2D, turn: number): void {
  ctx.rotate(turn);
  ctx.beginPath();
  ctx.lineTo(0, -8);
  ctx.lineTo(5, 4);
  ctx.lineTo(-5, 4);
  ctx.closePath();
  fillAndRim(ctx, '#3498db', '#fff', 1.2);
}
