import { builtIn, writePack } from '../support/pack.js';
import { audit } from './audit.js';
import { expect, test } from './fixtures.js';

const PICTURE =
  '<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8" viewBox="0 0 8 8"><circle cx="4" cy="4" r="4" fill="#6a4"/></svg>';
const theme = {
  title: 'Swamp Wars',
  tagline: 'Mind the frogs.',
  logo: 'pictures/frog.svg',
  colours: { page: '#10240f', panel: '#1b3519', accent: '#e8c547' },
  pictures: { menu: 'pictures/frog.svg' },
};
const FILES = {
  'theme.json': { theme },
  'pictures/frog.svg': PICTURE,
  'crucible.json': { crucible: { ...builtIn('crucible.json').crucible, enabled: false } },
};

test.use({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the pattern.
  settings: ({}, use, testInfo) => use({ content: writePack(testInfo.outputPath('content'), FILES) }),
});

test("the pages have a pack's name, pictures and colours", async ({ visit, server }) => {
  const { page } = await visit();
  await page.goto(server.url);
  await expect(page.getByRole('heading', { name: theme.title })).toBeVisible();
  await expect(page).toHaveTitle(theme.title);
  await expect(page.getByText(theme.tagline)).toBeVisible();
  await expect
    .poll(() => page.locator('img').evaluateAll((all) => all.map((it) => it.naturalWidth > 0)))
    .toEqual([true, true, true]);
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(16, 36, 15)');
  await expect(page.getByRole('button', { name: 'PLAY', exact: true })).toHaveCSS(
    'background-color',
    'rgb(232, 197, 71)',
  );
  await audit(page, 360, 740);
});

test('nothing speaks of a Crucible that a pack has turned off', async ({ visit, server }) => {
  const { page } = await visit();
  for (const address of ['crucible', 'crucible/ABCDEF']) {
    await page.goto(`${server.url}/${address}`);
    await expect(page.getByRole('button', { name: 'PLAY', exact: true })).toBeVisible();
  }
  await page.getByRole('link', { name: 'Bunker' }).click();
  for (const [tab, heading] of [
    ['Locker', 'Shop'],
    ['Matches', 'Skill ratings'],
  ]) {
    await page.getByRole('link', { name: tab, exact: true }).click();
    await expect(page.getByRole('heading', { name: heading })).toBeVisible();
    await expect(page.locator('body')).not.toContainText(/crucible|pill|card|deck/i);
  }
});
