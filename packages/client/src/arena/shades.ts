import type { Palette } from '@guncircle/shared';
import { site } from '../site/site.ts';
import { BLACK, channels, mix, WHITE } from '../ui/colours.ts';
import { COLOURS } from './paint.ts';

/** A map's colours, and those that go with them. */
export interface Shades extends Palette {
  grid: string;
  edge: string;
  /** Of the names of places. */
  label: string;
  wallRim: string;
  coverRim: string;
  slowRim: string;
}

const USUAL: Shades = {
  ground: COLOURS.ground,
  grid: '#24243c',
  edge: '#4a4a72',
  label: '#7c7c9c',
  wall: '#62667a',
  wallRim: '#8a8fa3',
  cover: '#1d4636',
  coverRim: '#2f7a53',
  slow: 'rgb(64 130 230 / 16%)',
  slowRim: '#2f4c85',
};

const known = new WeakMap<Palette, Shades>();

/** A dark colour gets lighter by `share`, and a light one darker. */
function standOut(colour: string, share: number): string {
  return mix(colour, channels(colour).reduce((sum, channel) => sum + channel) > 480 ? BLACK : WHITE, share);
}

const { ground, wall, cover, slow } = site.theme.colours;
/** For a map that has no palette. */
const THEMED: Palette | undefined =
  (ground ?? wall ?? cover ?? slow) === undefined
    ? undefined
    : { ground: COLOURS.ground, wall: wall ?? USUAL.wall, cover: cover ?? USUAL.cover, slow: slow ?? '#202b4b' };

export function shadesOf(own: Palette | null): Shades {
  const palette = own ?? THEMED;
  if (!palette) return USUAL;
  const { ground, wall, cover, slow } = palette;
  const shades = known.get(palette) ?? {
    ...palette,
    grid: standOut(ground, 0.045),
    edge: standOut(ground, 0.25),
    label: standOut(ground, 0.45),
    wallRim: standOut(wall, 0.26),
    coverRim: standOut(cover, 0.2),
    slowRim: standOut(slow, 0.16),
  };
  known.set(palette, shades);
  return shades;
}
