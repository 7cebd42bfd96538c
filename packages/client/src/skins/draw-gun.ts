import type { Gun, Point, SKIN_STYLES, Skin } from '@guncircle/shared';
import { COLOURS, type Context2D, type Side } from '../arena/paint.ts';

export type GunShape = Pick<Gun, 'barrelLength' | 'barrelWidth' | 'bulletColor'>;
/** A patch of the accent, in shares of a part's length and width. */
type Mark = [along: number, across: number, length: number, width: number];
type GunStyle = (typeof SKIN_STYLES.gun)[number];

/** Only rectangles, and few, because a gun turns and so cannot be a sprite. */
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

const STOCK_START = 5;
/** The tip has a band in the colour of the gun's bullets, whatever the skin. */
const TIP_LENGTH = 6;

export function drawGun(ctx: Context2D, { x, y }: Point, angle: number, gun: GunShape, skin: Skin, side: Side): void {
  const { barrelLength, barrelWidth, bulletColor } = gun;
  const { barrel, stock } = MARKS[skin.style as GunStyle] ?? MARKS.plain;
  const colour = skin.colour ?? COLOURS[side];
  const stockSize = barrelWidth + 8;
  const stockEnd = STOCK_START + stockSize;
  ctx.translate(x, y);
  ctx.rotate(angle);
  drawPart(ctx, 10, barrelLength - 10, barrelWidth, colour);
  drawMarks(ctx, stockEnd + 1, barrelLength - TIP_LENGTH - stockEnd - 1, barrelWidth - 2, barrel, skin.accent);
  drawPart(ctx, STOCK_START, stockSize, stockSize, skin.style === 'plain' ? skin.accent : colour);
  drawMarks(ctx, STOCK_START + 1, stockSize - 2, stockSize - 2, stock, skin.accent);
  ctx.fillStyle = bulletColor;
  ctx.fillRect(barrelLength - TIP_LENGTH, 1 - barrelWidth / 2, 3, barrelWidth - 2);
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
