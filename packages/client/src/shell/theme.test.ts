import { expect, test } from 'vitest';
import { contrast, paletteOf } from './theme.ts';

test.each([
  { page: '#10240f', accent: '#e8c547' },
  { page: '#f4ecd8', accent: '#ffe14d' },
  { page: '#2b1b10', accent: '#401000' },
  { accent: '#777777' },
])('the text that is made for the colours %o can be read', (colours) => {
  const palette = paletteOf(colours);
  expect(contrast(palette['--on-accent'], palette['--accent-fill'])).toBeGreaterThanOrEqual(4.5);
  for (const name of ['--text', '--muted', '--accent-text', '--gold', '--bad'])
    expect(contrast(palette[name], palette['--card']), name).toBeGreaterThanOrEqual(4.5);
});
