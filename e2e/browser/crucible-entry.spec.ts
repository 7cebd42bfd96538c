import { builtIn, writePack } from '../support/pack.js';
import { audit } from './audit.js';
import { expect, test } from './fixtures.js';
import { readOnTo, say, walkUpTo } from './talking.js';

const FACTIONS = ['Authoritarian Left', 'Authoritarian Right', 'Libertarian Left', 'Libertarian Right'];
const radio = (page, name) => page.getByRole('radio', { name, exact: true });

test('the factions lie as on the compass, and the badge keeps clear of its emblem', async ({ visit, server }) => {
  const { page } = await visit();
  await page.goto(`${server.url}/crucible`);
  for (const [index, width] of [320, 360, 480, 600, 799, 800, 1280, 1920].entries()) {
    await page.setViewportSize({ width, height: 720 });
    await radio(page, FACTIONS[index % 4]).check();
    const { tiles, badges, emblem } = await page.getByRole('radiogroup', { name: 'Faction' }).evaluate((group) => {
      const boxes = (query) => [...group.querySelectorAll(query)].map((it) => it.getBoundingClientRect().toJSON());
      return { tiles: boxes('input'), badges: boxes('.faction-badge'), emblem: boxes(':checked ~ svg')[0] };
    });
    const [first] = tiles;
    expect(tiles.map(({ left, top }) => [left >= first.right, top >= first.bottom])).toEqual([
      [false, false],
      [true, false],
      [false, true],
      [true, true],
    ]);
    expect(badges).toHaveLength(1);
    expect(badges[0].top).toBeGreaterThan(tiles[index % 4].top);
    expect(badges[0].bottom).toBeLessThan(emblem.top);
  }
  await expect(page.getByText('SELECTED', { exact: true })).toBeVisible();
  await expect(page.getByText(/LOCKED|Pill Box/)).toHaveCount(0);
  await audit(page, 360, 740);
  await audit(page, 844, 390);
  await page.evaluate(() => scrollTo(0, 0));
  await expect(page.getByRole('button', { name: 'Play against bots' })).toBeInViewport({ ratio: 1 });
});

test('the stats explain themselves, and the choice is remembered and taken to a table', async ({ visit, server }) => {
  const { page } = await visit({ hasTouch: true });
  await page.goto(`${server.url}/crucible`);
  const deck = builtIn('decks.json').decks.findLast(({ faction }) => faction === 'LIB_LEFT');
  await radio(page, 'Libertarian Left').check();
  await radio(page, deck.name).click();
  await page.keyboard.press('Tab');
  await expect(page.getByRole('button', { name: 'Vector Impact' })).toBeFocused();
  await expect(page.getByRole('tooltip')).toContainText('length');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('tooltip')).toHaveCount(0);
  await page.getByRole('button', { name: 'Coordinate Defense' }).tap();
  await expect(page.getByRole('tooltip')).toContainText('rivals');

  await page.reload();
  await expect(radio(page, 'Libertarian Left')).toBeChecked();
  await expect(radio(page, deck.name)).toBeChecked();
  await page.getByRole('button', { name: 'Play against bots', exact: true }).click();
  await expect(page.getByRole('region', { name: 'Tactical HUD' })).toContainText('Pronouns');
  await expect(page).toHaveURL(/\/crucible\/.+/);
});

test.describe('from a character', () => {
  const card = builtIn('cards.json').cards.find(({ price }) => price !== 0);
  test.use({
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from the pattern
    settings: async ({}, use, testInfo) => {
      const story = `=== start\nCards?\n+ [Deal]\n  Take this. # give_item:${card.id}\n  This way. # open_crucible\n  -> END\n`;
      await use({ content: writePack(testInfo.outputPath('content'), { 'stories/alex.ink': story }) });
    },
  });

  test('a card is given, and the last line leads to the entry unless one walks away', async ({ ada }) => {
    const { page } = ada;
    const prompt = await walkUpTo(ada, 'alex');
    await prompt.click();
    await say(page, 'Deal');
    await expect(page.getByText(`New Crucible card: ${card.name}`)).toBeVisible();
    await readOnTo(page, page.getByText('This way.'));
    await page.keyboard.press('Escape');

    await prompt.click();
    await say(page, 'Deal');
    await readOnTo(page, radio(page, FACTIONS[0]));
    await expect(page).toHaveURL(/\/crucible$/);
  });
});
