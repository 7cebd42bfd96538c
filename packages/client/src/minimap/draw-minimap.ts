import { length, type Obstacle, type Point } from '@guncircle/shared';
import { COLOURS, FONT, fillAndRim, fillObstacle, LEAST_TEXT, type Pen, traceCircle, tracePolygon } from '../arena/paint.ts';
import { Sprites } from '../arena/sprites.ts';
import { colourBlind } from '../settings/preferences.ts';
import { clearOf, NORTH, pinToRim, toMap } from './transform.ts';

const BORDER = 2;
const DOT_RADIUS = 2.5;
const ALLY_REACH = 4.5;
const MARK_RADIUS = 7;
/** From the middle of a letter to that of a mark that leaves it clear. */
const MARK_GAP = 13;

const sprites = new Sprites();

/** A place worth finding. Out of range, it is pinned to the rim. It gives way to the N and to earlier ones. */
export interface Landmark extends Point {
  colour: string;
  /** One character. */
  symbol: string;
}

export interface MapContent {
  player: Point & { aimAngle: number };
  zombies: readonly Point[];
  /** Out of range, they are pinned to the rim. */
  allies?: readonly Point[];
  walls: readonly Obstacle[];
  landmarks: readonly Landmark[];
  arenaSize?: number;
  /** The direction of the world that is up. */
  heading: number;
  northUp: boolean;
  mapScale: number;
}

/** The pen's origin is the map's centre, and its unit a CSS pixel. With no content the map is an empty dial. */
export function drawMiniMap(pen: Pen, radius: number, content: MapContent | null): void {
  pen.clearRect(-radius, -radius, 2 * radius, 2 * radius);
  const zoom = pen.canvas.width / (2 * radius);
  sprites.draw(pen, `face ${radius}`, 0, 0, radius, zoom, (sprite) => {
    traceCircle(sprite, 0, 0, radius - BORDER / 2);
    sprite.fillStyle = '#2b2b2f';
    sprite.fill();
  });
  if (content) {
    // Outside the save, since parsing a font that has changed is slow.
    pen.font = `700 ${LEAST_TEXT}px ${FONT}`;
    pen.save();
    // Paints only over the face, like a clip and at less cost.
    pen.globalCompositeOperation = 'source-atop';
    drawGround(pen, radius, content);
    pen.globalCompositeOperation = 'source-over';
    drawZombies(pen, radius - BORDER, zoom, content);
    const rim = radius - BORDER - MARK_RADIUS;
    const north = toMap({ x: Math.cos(NORTH), y: Math.sin(NORTH) }, { x: 0, y: 0 }, content.heading, rim);
    drawMarks(pen, rim, north, content);
    drawAllies(pen, radius - BORDER - ALLY_REACH, north, zoom, content);
    drawArrow(pen, content.northUp ? content.player.aimAngle - content.heading : 0);
    pen.restore();
  }
  sprites.draw(pen, `border ${radius}`, 0, 0, radius, zoom, (sprite) => {
    traceCircle(sprite, 0, 0, radius - BORDER / 2);
    sprite.strokeStyle = '#a9adc7';
    sprite.lineWidth = BORDER;
    sprite.stroke();
  });
}

function paintDot(pen: Pen): void {
  pen.fillStyle = '#ff3b30';
  traceCircle(pen, 0, 0, DOT_RADIUS);
  pen.fill();
}

function paintCross(pen: Pen): void {
  pen.strokeStyle = COLOURS.warning;
  pen.lineWidth = 1.6;
  for (const lean of [-DOT_RADIUS, DOT_RADIUS]) {
    pen.moveTo(-DOT_RADIUS, -lean);
    pen.lineTo(DOT_RADIUS, lean);
  }
  pen.stroke();
}

function drawGround(pen: Pen, radius: number, { player, walls, arenaSize, heading, mapScale }: MapContent): void {
  const origin = toMap({ x: 0, y: 0 }, player, heading, mapScale);
  const east = toMap({ x: 1, y: 0 }, { x: 0, y: 0 }, heading, mapScale);
  const range = radius / mapScale;
  pen.save();
  pen.transform(east.x, east.y, -east.y, east.x, origin.x, origin.y);
  pen.fillStyle = '#5a5c66';
  for (const wall of walls) {
    const { x, y, width, height } = wall;
    if (length(x - player.x, y - player.y) < range + width + height) fillObstacle(pen, wall);
  }
  if (arenaSize) {
    pen.strokeStyle = '#74778a';
    pen.lineWidth = 1 / mapScale;
    pen.strokeRect(0, 0, arenaSize, arenaSize);
  }
  pen.restore();
}

function drawZombies(pen: Pen, range: number, zoom: number, { player, zombies, heading, mapScale }: MapContent): void {
  const paint = colourBlind.peek() ? paintCross : paintDot;
  const key = paint === paintCross ? 'cross' : 'dot';
  for (const zombie of zombies) {
    const { x, y } = toMap(zombie, player, heading, mapScale);
    if (length(x, y) <= range) sprites.draw(pen, key, x, y, DOT_RADIUS + 0.5, zoom, paint);
  }
}

/** A hollow square: zombies are dots or crosses, landmarks diamonds and the player an arrow. */
function paintAlly(pen: Pen): void {
  pen.beginPath();
  pen.rect(-3, -3, 6, 6);
  fillAndRim(pen, '#111', COLOURS.ally, 2);
}

function drawAllies(
  pen: Pen,
  rim: number,
  north: Point,
  zoom: number,
  { player, allies = [], heading, mapScale }: MapContent,
): void {
  for (const ally of allies) {
    const spot = clearOf(pinToRim(toMap(ally, player, heading, mapScale), rim), [north], MARK_GAP);
    if (spot) sprites.draw(pen, 'ally', spot.x, spot.y, ALLY_REACH, zoom, paintAlly);
  }
}

function drawMarks(pen: Pen, rim: number, north: Point, { player, landmarks, heading, mapScale }: MapContent): void {
  pen.textAlign = 'center';
  pen.textBaseline = 'middle';
  pen.fillStyle = '#d6d9e8';
  pen.fillText('N', north.x, north.y + 1);
  const taken = [north];
  for (const landmark of landmarks) {
    const spot = clearOf(pinToRim(toMap(landmark, player, heading, mapScale), rim), taken, MARK_GAP);
    if (!spot) continue;
    taken.push(spot);
    const { x, y } = spot;
    tracePolygon(pen, x, y, MARK_RADIUS, 4, 0);
    fillAndRim(pen, landmark.colour, '#111', 1);
    pen.fillStyle = '#111';
    pen.fillText(landmark.symbol, x, y + 1);
  }
}

function drawArrow(pen: Pen, turn: number): void {
  pen.rotate(turn);
  pen.beginPath();
  pen.lineTo(0, -8);
  pen.lineTo(5, 4);
  pen.lineTo(-5, 4);
  pen.closePath();
  fillAndRim(pen, '#3498db', '#fff', 1.2);
}
