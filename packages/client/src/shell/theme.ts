import type { Theme } from '@guncircle/shared';
import { BLACK, channels, faded, mix, WHITE } from '../ui/colours.ts';

/** WCAG's least for small text. */
const LEGIBLE = 4.5;

function luminance(colour: string): number {
  const [red = 0, green = 0, blue = 0] = channels(colour).map((value) =>
    value <= 10 ? value / 255 / 12.92 : ((value / 255 + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

export function contrast(a: string, b: string): number {
  const ratio = (luminance(a) + 0.05) / (luminance(b) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

const inkOn = (ground: string): string => (contrast(ground, WHITE) >= contrast(ground, BLACK) ? WHITE : BLACK);

/** Made lighter or darker, if it must be to be read on the ground. */
function legibleOn(ground: string, colour: string): string {
  let share = 0;
  while (share < 1 && contrast(ground, mix(colour, inkOn(ground), share)) < LEGIBLE) share += 1 / 16;
  return mix(colour, inkOn(ground), share);
}

/** The variables of base.css, for a theme's colours. One that it leaves out is made from the others. */
export function paletteOf(colours: Theme['colours']): Record<string, string> {
  const { page = '#1a1a2e', accent = '#3498db' } = colours;
  const isDark = inkOn(page) === WHITE;
  const shade = (share: number): string => mix(page, isDark ? BLACK : WHITE, share);
  const { text = mix(inkOn(page), page, 0.06) } = colours;
  const { panel = mix(page, text, 0.05) } = colours;
  const { line = mix(panel, text, 0.14), muted = legibleOn(panel, mix(text, panel, 0.32)) } = colours;
  return {
    'color-scheme': isDark ? 'dark' : 'light',
    '--ground': page,
    '--well': shade(0.2),
    '--bar': shade(0.33),
    '--deep': shade(0.47),
    '--panel': faded(shade(0.44), 0.78),
    '--veil': faded(shade(0.58), 0.45),
    '--backdrop': faded(shade(0.58), 0.75),
    '--card': panel,
    '--raised': mix(panel, text, 0.05),
    '--line': line,
    '--text': text,
    '--muted': muted,
    '--accent': accent,
    '--accent-fill': accent,
    '--on-accent': inkOn(accent),
    '--accent-text': legibleOn(panel, accent),
    '--accent-tint': mix(page, accent, 0.2),
    '--chosen': mix(panel, accent, 0.22),
    '--chosen-line': accent,
    '--gold': legibleOn(panel, '#ffd54a'),
    '--bad': legibleOn(panel, '#ff9c92'),
    '--crucible': legibleOn(panel, '#c9a7ff'),
  };
}

export function applyTheme({ colours }: Theme): void {
  const { page, panel, line, text, muted, accent } = colours;
  if (!(page ?? panel ?? line ?? text ?? muted ?? accent)) return;
  for (const [name, value] of Object.entries(paletteOf(colours)))
    document.documentElement.style.setProperty(name, value);
}
