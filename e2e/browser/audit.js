import { AxeBuilder } from '@axe-core/playwright';
import { expect } from './fixtures.js';

/** At this size, the page has no serious axe finding and does not scroll sideways. */
export async function audit(page, width, height) {
  await page.setViewportSize({ width, height });
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ['violations'] })
    .analyze();
  expect(violations.filter(({ impact }) => impact === 'serious' || impact === 'critical')).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
}
