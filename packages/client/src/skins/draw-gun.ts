import type { Gun, Point, SKIN_STYLES, Skin } from '@guncircle/shared';
import { COLOURS, type Context2D, type Side } from '../arena/paint.ts';
import { spritesOf } from '../arena/sprites.ts';

export type GunShape = Pick<Gun, 'barrelLength' | 'barrelWidth' | 'bulletColor' | 'barrels'>;
/** A patch of the accent, in shares of a part's length and width. */
type Mark = [along: number, across: number, length: number, width: number];
type GunStyle = (typeof SKIN_STYLES.gun)[number];

/** Only rectangles, and few, because one's own gun is drawn afresh on every frame. */
const MARKS: Record<GunStyle, { barrel: Mark[]; stock: Mark[] }> = {
  plain: { barrel: [], stock: [] },
  bands: {
    barrel: [
      [0.1, 0, 0.22, 1],
      [0.56, 0, 0.22, 1],
    ],
    stock: [
      [0, 0, 0.25, 1],
      [0.5, 0, 0.25, 1],
    ],
  },
  checks: {
    barrel: [
      [0, 0, 0.33, 0.5],
      [0.33, 0.5, 0.34, 0.5],
      [0.67, 0, 0.33, 0.5],
    ],
    stock: [
      [0, 0, 0.5, 0.5],
      [0.5, 0.5, 0.5, 0.5],
    ],
  },
  vents: {
    barrel: [
      [0.1, 0.2, 0.3, 0.6],
      [0.55, 0.2, 0.3, 0.6],
    ],
    stock: [
      [0.14, 0.15, 0.15, 0.7],
      [0.43, 0.15, 0.15, 0.7],
      [0.72, 0.15, 0.15, 0.7],
    ],
  },
  core: {
    barrel: [[0, 0.3, 1, 0.4]],
    stock: [
      [0.2, 0.22, 0.5, 0.56],
      [0.7, 0.41, 0.3, 0.18],
    ],
  },
  inlay: {
    barrel: [[0, 0.1, 1, 0.25]],
    stock: [
      [0, 0.06, 1, 0.14],
      [0.33, 0.36, 0.34, 0.34],
      [0, 0.86, 1, 0.06],
    ],
  },
};

const FANNED_DEGREES = 15;
const STOCK_START = 5;
const STOCK_OVERHANG = 8;
/** The tip has a band in the colour of the gun's bullets, whatever the skin. */
const TIP_LENGTH = 6;

/** Each direction that another's gun can point in has a picture of its own. */
const HEADINGS = 64;

const stockOf = ({ barrelWidth }: GunShape): number =>
  Math.min(barrelWidth + STOCK_OVERHANG, Math.max(barrelWidth + 2, 23));

/** `drawGun` at a sixth of the cost, and within three degrees. `zoom` is canvas pixels to a unit. */
export function stampGun(
  ctx: Context2D,
  at: Point,
  angle: number,
  gun: Gun,
  skin: Skin,
  side: Side,
  zoom: number,
): void {
  const heading = Math.round((angle * HEADINGS) / (2 * Math.PI)) & (HEADINGS - 1);
  const key = `gun ${gun.id} ${skin.id} ${side} ${heading}`;
  const sprites = spritesOf(ctx);
  if (!sprites.isCheap(key)) {
    drawGun(ctx, at, angle, gun, skin, side);
    return;
  }
  const stockSize = stockOf(gun);
  const middle = (STOCK_START + Math.max(gun.barrelLength, STOCK_START + stockSize)) / 2;
  const turn = (heading * 2 * Math.PI) / HEADINGS;
  const reach = (): Point => {
    if (gun.barrels.some(Boolean)) return { x: middle + gun.barrelLength + 2, y: middle + gun.barrelLength + 2 };
    const [along, across] = [middle - STOCK_START + 2, stockSize / 2 + 2];
    const [cos, sin] = [Math.abs(Math.cos(turn)), Math.abs(Math.sin(turn))];
    return { x: along * cos + across * sin, y: along * sin + across * cos };
  };
  // Its middle goes by the true angle, and lies whole pixels from the body's, so that the two move as one.
  const x = at.x + Math.round(Math.cos(angle) * middle * zoom) / zoom;
  const y = at.y + Math.round(Math.sin(angle) * middle * zoom) / zoom;
  sprites.draw(ctx, key, x, y, reach, zoom, (sprite) => {
    drawGun(sprite, { x: -Math.cos(turn) * middle, y: -Math.sin(turn) * middle }, turn, gun, skin, side);
  });
}

export function drawGun(ctx: Context2D, { x, y }: Point, angle: number, gun: GunShape, skin: Skin, side: Side): void {
  const { barrelLength, barrelWidth, bulletColor } = gun;
  const { barrel, stock } = MARKS[skin.style as GunStyle] ?? MARKS.plain;
  const colour = skin.colour ?? COLOURS[side];
  const stockSize = stockOf(gun);
  const stockEnd = STOCK_START + stockSize;
  ctx.translate(x, y);
  ctx.rotate(angle);
  for (const [index, degrees] of gun.barrels.entries()) {
    // Barrels at nearly one angle would lie on top of each other, so each is also moved aside.
    const aside = Math.abs(degrees) < FANNED_DEGREES ? (index - (gun.barrels.length - 1) / 2) * barrelWidth * 0.7 : 0;
    const turn = (degrees * Math.PI) / 180;
    if (turn !== 0) ctx.transform(Math.cos(turn), Math.sin(turn), -Math.sin(turn), Math.cos(turn), 0, aside);
    drawPart(ctx, 10, barrelLength - 10, barrelWidth, colour);
    drawMarks(ctx, stockEnd + 1, barrelLength - TIP_LENGTH - stockEnd - 1, barrelWidth - 2, barrel, skin.accent);
    ctx.fillStyle = bulletColor;
    ctx.fillRect(barrelLength - TIP_LENGTH, 1 - barrelWidth / 2, 3, barrelWidth - 2);
    if (turn === 0) continue;
    ctx.rotate(-turn);
    ctx.translate(0, -aside);
  }
  drawPart(ctx, STOCK_START, stockSize, stockSize, skin.style === 'plain' ? skin.accent : colour);
  drawMarks(ctx, STOCK_START + 1, stockSize - 2, stockSize - 2, stock, skin.accent);
  // Undone by hand, because save() costs as much as the rest of the gun.
  ctx.rotate(-angle);
  ctx.translate(-x, -y);
}

function drawPart(ctx: Context2D, from: number, length: number, width: number, colour: string): void {
  ctx.fillStyle = COLOURS.gunRim;
  ctx.fillRect(from - 1, -width / 2 - 1, length + 2, width + 2);
  ctx.fillStyle = colour;
  ctx.fillRect(from + 1, 1 - width / 2, length - 2, width - 2);
}

function drawMarks(ctx: Context2D, from: number, length: number, width: number, marks: Mark[], colour: string): void {
  ctx.fillStyle = colour;
  for (const [along, across, long, wide] of marks)
    ctx.fillRect(from + along * length, (across - 0.5) * width, long * length, wide * width);
}
