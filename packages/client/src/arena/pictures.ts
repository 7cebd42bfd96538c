import { entryFor, type Point, type Rules } from '@guncircle/shared';
import { signal } from '@preact/signals';
import { site } from '../site/site.ts';
import type { Context2D } from './paint.ts';
import { spritesOf } from './sprites.ts';

export type Picture = HTMLImageElement;

/** Each direction that a picture can point in is kept as a sprite of its own. */
const HEADINGS = 64;
/** In canvas pixels. */
const LARGEST_TILE = 2048;

/** By address. Until one has come, the built-in look stands in for it. */
const loaded = new Map<string | undefined, Picture>();
/** Whatever reads it is drawn again when another has come. */
export const picturesLoaded = signal(0);

const { menu: _, ...inArena } = site.theme.pictures;
for (const address of new Set(
  Object.values(inArena).flatMap((it) => (typeof it === 'object' ? Object.values(it) : it)),
)) {
  const picture = new Image();
  picture.onload = () => {
    picturesLoaded.value = loaded.set(address, picture).size;
  };
  picture.src = address as string;
}

export const pictureAt = (address: string | undefined): Picture | undefined => loaded.get(address);

export const pictureOf = (
  table: 'bodies' | 'guns' | 'zombies' | 'obstacles' | 'projectiles',
  id?: string,
): Picture | undefined => (loaded.size > 0 ? loaded.get(entryFor(site.theme.pictures[table], id)) : undefined);

/** `branch` is an index among the classes. One without a picture has its parent's. */
export function bodyPicture({ branches }: Rules, branch: number): Picture | undefined {
  if (loaded.size === 0) return undefined;
  const lineage = (id: string | null | undefined): string[] =>
    id ? [id, ...lineage(branches.find((it) => it.id === id)?.parent)] : [];
  return loaded.get(entryFor(site.theme.pictures.bodies, ...lineage(branches[branch - 1]?.id)));
}

interface Placing {
  /** In world units. The other side follows from the picture's shape. */
  width?: number;
  height?: number;
  angle?: number;
  /** Whether its left edge is at the point, and not its middle. */
  isHeld?: boolean;
}

/** `zoom` is canvas pixels to a unit. */
export function stampPicture(ctx: Context2D, picture: Picture, at: Point, placing: Placing, zoom: number): void {
  const shape = picture.naturalWidth / picture.naturalHeight;
  const { height = (placing.width as number) / shape, width = height * shape, angle = 0, isHeld } = placing;
  const heading = Math.round((angle * HEADINGS) / (2 * Math.PI)) & (HEADINGS - 1);
  const out = isHeld ? width / 2 : 0;
  const [x, y] = [at.x + Math.cos(angle) * out, at.y + Math.sin(angle) * out];
  const reach = Math.hypot(width, height) / 2;
  spritesOf(ctx).draw(ctx, `${picture.src} ${width} ${height} ${heading}`, x, y, reach, zoom, (sprite) => {
    sprite.rotate((heading * 2 * Math.PI) / HEADINGS);
    sprite.drawImage(picture, -width / 2, -height / 2, width, height);
  });
}

const patterns = new WeakMap<Context2D, Map<Picture, { zoom: number; pattern: CanvasPattern }>>();

/** A fill that repeats a picture, a world unit to each of its pixels. */
export function tilesOf(ctx: Context2D, picture: Picture | undefined, zoom: number): CanvasPattern | undefined {
  if (!picture) return undefined;
  const known = patterns.get(ctx) ?? new Map();
  patterns.set(ctx, known);
  if (known.get(picture)?.zoom !== zoom) {
    // At the screen's own size, so that an SVG file is sharp and is not rendered again for each frame.
    const fit = (side: number): number => Math.max(1, Math.min(LARGEST_TILE, Math.round(side * zoom)));
    const [width, height] = [fit(picture.naturalWidth), fit(picture.naturalHeight)];
    const tile = Object.assign(document.createElement('canvas'), { width, height });
    tile.getContext('2d')?.drawImage(picture, 0, 0, width, height);
    const pattern = ctx.createPattern(tile, 'repeat') as CanvasPattern;
    pattern.setTransform({ a: picture.naturalWidth / width, d: picture.naturalHeight / height });
    known.set(picture, { zoom, pattern });
  }
  return known.get(picture).pattern;
}
