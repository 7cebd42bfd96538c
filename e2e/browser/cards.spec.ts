import { setFields } from '../../packages/server/src/profiles/profile-store.ts';
import { builtIn, writePack } from '../support/pack.js';
import { audit } from './audit.js';
import { expect, test } from './fixtures.js';
import { readOnTo, say, walkUpTo } from './talking.js';
import { tokenOf } from './token.js';

const { cards } = builtIn('cards.json');
const { decks } = builtIn('decks.json');
const { skins } = builtIn('skins.json');
const meme = cards.find(
  ({ id, type, price }) => type === 'meme' && price > 0 && !decks.some((deck) => deck.cards.includes(id)),
);
const gift = cards.find((card) => card.price !== 0 && card !== meme);

const button = (page, name) => page.getByRole('button', { name, exact: true });
const follow = (page, name) => page.getByRole('link', { name, exact: true }).click();
const pillBox = (page) => page.getByRole('region', { name: 'Pill Box' });

test.use({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from the pattern
  settings: async ({}, use, testInfo) => {
    const placebo = { ...skins[0], id: 'test-placebo', name: 'Test Placebo', price: 2, currency: 'pills' };
    const story = `=== start\nCards?\n+ [Deal]\n  Take this. # give_item:${gift.id}\n  This way. # open_crucible\n  -> END\n`;
    const files = { 'skins.json': { skins: [...skins, placebo] }, 'stories/alex.ink': story };
    await use({ content: writePack(testInfo.outputPath('content'), files) });
  },
});

test('cards are bought, built into a deck and given', async ({ visit, server }) => {
  const ada = await visit();
  const { page } = ada;

  await test.step('Pills buy a skin and a card, which goes into a deck that the entry offers', async () => {
    await page.goto(`${server.url}/bunker`);
    await expect(pillBox(page)).toHaveText('Pill Box 0 Pills');
    await page.getByRole('radio', { name: 'Test Placebo 2 Pills' }).check();
    await expect(page.getByText('You are 2 Pills short')).toBeVisible();
    const id = await server.profiles.identify(await tokenOf(page, server));
    await server.profiles.change(id, (db) => setFields(db, id, { pills: meme.price + 2, coins: 9 }));
    await page.reload();
    await page.getByRole('radio', { name: 'Test Placebo' }).check();
    await button(page, 'Buy Test Placebo for 2 Pills').click();
    await button(page, 'Pay 2 Pills').click();
    await expect(pillBox(page)).toHaveText(`Pill Box ${meme.price} Pills`);
    await expect(page.getByRole('region', { name: 'Balance' })).toHaveText('9 coins');

    await follow(page, 'Decks');
    await button(page, `Copy ${decks[0].name}`).click();
    await page.getByRole('textbox', { name: 'Deck name' }).fill('<i>Spin');
    await expect(button(page, `Add ${meme.name}`)).toHaveCount(0);

    // The draft outlasts a reload and a slip, and waits while one shops.
    await page.reload();
    await button(page, 'Discard').click();
    await button(page, 'Cancel').click();
    await expect(page.getByRole('textbox', { name: 'Deck name' })).toHaveValue('<i>Spin');
    await follow(page, 'Cards');
    await button(page, `Buy for ${meme.price} Pills: ${meme.name}`).click();
    await button(page, `Pay ${meme.price} Pills`).click();
    await expect(button(page, `Owned: ${meme.name}`)).toBeFocused();
    await expect(pillBox(page)).toHaveText('Pill Box 0 Pills');
    await page.getByRole('combobox', { name: 'Show' }).selectOption('For sale');
    await expect(page.getByText(meme.name, { exact: true })).toHaveCount(0);

    await follow(page, 'Decks');
    await button(page, `Add ${meme.name}`).click();
    await expect(page.getByText('this has 13 and 8')).toBeVisible();
    await expect(button(page, 'Save deck')).toBeDisabled();
    const spare = cards.find((card) => card.type === 'meme' && decks[0].cards.includes(card.id));
    await button(page, `Remove ${spare.name}`).click();
    await page.getByRole('combobox', { name: 'Show' }).selectOption('In the deck');
    await page.getByRole('combobox', { name: 'Pushes' }).selectOption('Populist');
    await audit(page, 360, 740);
    await button(page, 'Save deck').click();
    await expect(page.getByText('Saved.')).toBeFocused();
    expect((await server.profiles.change(id, async () => {}))[0].decks[0].cards).toContain(meme.id);

    await follow(page, 'Crucible');
    await page.getByRole('radio', { name: '<i>Spin' }).check();
    await page.getByRole('radio', { name: 'Libertarian Right' }).check();
    // It has cards of the first faction's own.
    await expect(page.getByRole('radio', { name: '<i>Spin' })).toHaveCount(0);
    await page.getByRole('radio', { name: 'Authoritarian Left' }).check();
    await expect(page.getByRole('radio', { name: '<i>Spin' })).toBeChecked();

    await follow(page, 'Build your own');
    await button(page, 'Edit <i>Spin').click();
    await button(page, `Remove ${meme.name}`).click();
    await button(page, 'Discard').click();
    await button(page, 'Discard it').click();
    await expect(page.getByText('Nothing was changed.')).toBeFocused();
    await page.reload();
    await button(page, 'Delete <i>Spin').click();
    await button(page, 'Delete').click();
    await expect(page.getByText('Deleted.')).toBeVisible();
    await follow(page, 'Matches');
    await expect(page.getByText('No matches yet')).toBeVisible();
    await follow(page, 'Take a seat');
    await expect(
      page.getByRole('radio', { name: decks.find(({ faction }) => faction === 'AUTH_LEFT').name }),
    ).toBeChecked();
  });

  await test.step('a card is given, and the last line leads to the entry unless one walks away', async () => {
    await page.setViewportSize({ width: 960, height: 540 });
    await ada.join('Ada');
    const prompt = await walkUpTo(ada, 'alex');
    await prompt.click();
    await say(page, 'Deal');
    await expect(page.getByText(`New Crucible card: ${gift.name}`)).toBeVisible();
    await readOnTo(page, page.getByText('This way.'));
    await page.keyboard.press('Escape');

    await prompt.click();
    await say(page, 'Deal');
    await readOnTo(page, page.getByRole('radio', { name: 'Authoritarian Left', exact: true }));
    await expect(page).toHaveURL(/\/crucible$/);
  });
});
