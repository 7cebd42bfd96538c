import { centreOf, covers, type Obstacle, type Point, type Rect, toRadians } from '@guncircle/shared';
import {
  type Context2D,
  fillAndRim,
  fillObstacle,
  strokeObstacle,
  strokePath,
  traceCircle,
  traceObstacle,
} from './paint.ts';
import { pictureOf, tilesOf } from './pictures.ts';
import type { Shades } from './shades.ts';
import { spritesOf } from './sprites.ts';

const HAZARD_COLOUR = '#e8642c';
export const BOOST_COLOUR = '#ffe14d';
export const TELEPORT_COLOUR = '#d98bff';
export const GLASS_COLOUR = '#9fe3ff';

/** A zone has a mark at even spaces, so that zones differ by more than colour. */
interface ZoneStyle {
  fill(shades: Shades): string;
  rim(shades: Shades): string;
  space: number;
  traceMark(ctx: Context2D): void;
}

const MARK_REACH = { x: 14, y: 10 };
/** In canvas pixels. Marks that are closer are a blur, and there are too many. */
const LEAST_SPACE = 7;

const ZONES: Record<'slow' | 'cover' | 'hazard', ZoneStyle> = {
  slow: {
    fill: ({ slow }) => slow,
    rim: ({ slowRim }) => slowRim,
    space: 60,
    traceMark(ctx) {
      ctx.moveTo(-12, 0);
      ctx.bezierCurveTo(-3, -10, 3, 10, 12, 0);
    },
  },
  cover: {
    fill: ({ cover }) => cover,
    rim: ({ coverRim }) => coverRim,
    space: 42,
    traceMark(ctx) {
      for (const lean of [-7, 0, 7]) {
        ctx.moveTo(lean / 3, 6);
        ctx.lineTo(lean, lean === 0 ? -8 : -4);
      }
    },
  },
  hazard: {
    fill: () => '#551d14',
    rim: () => HAZARD_COLOUR,
    space: 46,
    traceMark(ctx) {
      for (const along of [-2, -1, 0, 1, 2]) ctx.lineTo(6 * along, along % 2 === 0 ? 6 : -6);
    },
  },
};

export const isZone = ({ kind }: Obstacle): boolean => kind in ZONES;

/** Rims first and then floors, so that zones of a kind which touch read as one. */
export function drawZones(ctx: Context2D, view: Rect, zones: Obstacle[], shades: Shades, zoom: number): void {
  for (const [kind, style] of Object.entries(ZONES)) {
    const ofKind = zones.filter((zone) => zone.kind === kind);
    ctx.strokeStyle = style.rim(shades);
    ctx.lineWidth = 2;
    for (const zone of ofKind) strokeObstacle(ctx, zone, 1);
    const tiles = tilesOf(ctx, pictureOf('obstacles', kind), zoom);
    ctx.fillStyle = tiles ?? style.fill(shades);
    for (const zone of ofKind) {
      fillObstacle(ctx, zone, 0.5);
      if (!tiles && style.space * zoom >= LEAST_SPACE) drawMarks(ctx, view, zone, style, style.rim(shades), zoom);
    }
  }
}

function drawMarks(
  ctx: Context2D,
  view: Rect,
  zone: Obstacle,
  { space, traceMark }: ZoneStyle,
  colour: string,
  zoom: number,
): void {
  const paint = (sprite: Context2D): void => {
    traceMark(sprite);
    strokePath(sprite, colour, 2);
  };
  const reach = (): Point => MARK_REACH;
  const key = `${zone.kind} ${colour}`;
  const sprites = spritesOf(ctx);
  const [columns, rows] = [Math.floor(zone.width / space), Math.floor(zone.height / space)];
  const [across, down] = [zone.width / columns, zone.height / rows];
  const firstColumn = Math.max(0, Math.floor((view.x - zone.x) / across) - 1);
  for (let row = Math.max(0, Math.floor((view.y - zone.y) / down)); row < rows; row++) {
    const y = zone.y + (row + 0.5) * down;
    if (y > view.y + view.height + space) return;
    for (let column = firstColumn; column < columns - (row % 2); column++) {
      const x = zone.x + (column + 0.5 + (row % 2) / 2) * across;
      if (x > view.x + view.width + space) break;
      if (covers(zone, x, y, -space / 3)) sprites.draw(ctx, key, x, y, reach, zoom, paint);
    }
  }
}

/** A boost has arrows that point its way, and a teleport has rings. */
export function drawPad(ctx: Context2D, pad: Obstacle, tiles?: CanvasPattern): void {
  const { x, y } = pad.slant ?? centreOf(pad);
  const { width, height } = pad.slant ?? pad;
  const size = Math.min(width, height) / 2;
  const colour = pad.exit ? TELEPORT_COLOUR : BOOST_COLOUR;
  traceObstacle(ctx, pad);
  fillAndRim(ctx, tiles ?? (pad.exit ? '#32194d' : '#433a12'), colour, 3);
  if (pad.exit) {
    for (const share of [0.66, 0.33]) {
      traceCircle(ctx, x, y, size * share);
      strokePath(ctx, colour, size / 9, share > 0.5 ? size / 3 : 0);
    }
    return;
  }
  ctx.save();
  ctx.translate(x, y);
  ctx.rotate(toRadians(pad.direction));
  ctx.beginPath();
  for (const tip of [0, 0.55 * size]) {
    ctx.moveTo(tip - 0.45 * size, -0.5 * size);
    ctx.lineTo(tip, 0);
    ctx.lineTo(tip - 0.45 * size, 0.5 * size);
  }
  strokePath(ctx, colour, size / 5);
  ctx.restore();
}

/** Where a teleport leads. */
export function drawExit(ctx: Context2D, { x, y }: Point): void {
  traceCircle(ctx, x, y, 26);
  strokePath(ctx, `${TELEPORT_COLOUR}88`, 3, 9);
}

export function drawWindow(ctx: Context2D, pane: Obstacle, tiles?: CanvasPattern): void {
  traceObstacle(ctx, pane);
  fillAndRim(ctx, tiles ?? `${GLASS_COLOUR}38`, GLASS_COLOUR, 2);
}

/** A mound with a hole in it. */
export function drawNest(ctx: Context2D, { x, y }: Point): void {
  ctx.beginPath();
  for (let corner = 0; corner < 18; corner++) {
    const [turn, out] = [(corner * Math.PI) / 9, corner % 2 === 0 ? 46 : 34];
    ctx.lineTo(x + Math.cos(turn) * out, y + Math.sin(turn) * out);
  }
  ctx.closePath();
  fillAndRim(ctx, '#39421f', '#667a2e', 2);
  traceCircle(ctx, x, y, 22);
  fillAndRim(ctx, '#0b0d08', '#667a2e', 3);
}
