import { clamp } from '@guncircle/shared';
import { computed, signal } from '@preact/signals';
import { LEAST_TEXT } from '../arena/paint.ts';
import { device } from '../controls/device.ts';
import { hudScale } from '../settings/preferences.ts';

/** What the full HUD needs, in ems of its own text. */
const ROOMY = { width: 60, height: 41 };
/** In CSS pixels, before the player's scale. */
const MAP_SIZE = { roomy: 150, phone: 100 };
const PHONE_SHORT_SIDE = 500;

interface HudLayout {
  /** `upright` and `sideways` are the compact ones, for thumbs and for small windows. */
  shape: 'roomy' | 'upright' | 'sideways';
  /** In CSS pixels. */
  fontSize: number;
  mapSize: number;
}

const windowSize = signal({ width: innerWidth, height: innerHeight });
addEventListener('resize', () => (windowSize.value = { width: innerWidth, height: innerHeight }));

/** A media query would not do: what fits depends on the player's HUD size too. */
export const hudLayout = computed((): HudLayout => {
  const { width, height } = windowSize.value;
  const fontSize = Math.max(LEAST_TEXT, clamp(width / 200 + 7, 12, 17) * hudScale.value);
  const isPhone = Math.min(width, height) < PHONE_SHORT_SIDE;
  const hasRoom = !isPhone && width >= ROOMY.width * fontSize && height >= ROOMY.height * fontSize;
  const compactShape = height > width ? 'upright' : 'sideways';
  return {
    shape: hasRoom && device.value !== 'touch' ? 'roomy' : compactShape,
    fontSize,
    mapSize: Math.round((isPhone ? MAP_SIZE.phone : MAP_SIZE.roomy) * hudScale.value),
  };
});
