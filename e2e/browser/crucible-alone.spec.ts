import { magnitude, NO_FORCE, project } from '../../packages/shared/src/index.ts';
import { builtIn } from '../support/pack.js';
import { audit } from './audit.js';
import { expect, poll, test } from './fixtures.js';
import { button, DESKTOP, expectInView, held, link, PHONE, region, rows, watchScenes, withRules } from './table.js';
import { tableOf } from './table-clock.js';

const FACTIONS = ['Authoritarian Left', 'Authoritarian Right', 'Libertarian Left', 'Libertarian Right'];
const radio = (page, name) => page.getByRole('radio', { name, exact: true });
const stack = (page) => region(page, 'Tactical HUD').getByRole('list', { name: 'Stack' }).getByRole('listitem');
const figures = (page) => region(page, 'Tactical HUD').getByRole('definition');
const nameOn = (card) => card.locator('.card-name').textContent();

async function openTable({ page, server }, kind = 'Play against bots') {
  await page.goto(`${server.url}/crucible`);
  await page.getByRole('button', { name: kind }).click();
  await expect(region(page, 'Pill Box')).toBeVisible();
  return page;
}

test('one person plays the Crucible against bots', async ({ visit, server }, testInfo) => {
  await server.restart(withRules(testInfo.outputPath('rich'), { startingCurrency: 9, maxItems: 2 }));
  const ada = await visit({ ...DESKTOP, hasTouch: true });
  const { page } = ada;

  await test.step('the factions lie as on the compass, and the badge keeps clear of its emblem', async () => {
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

  await test.step('the stats explain themselves, and the choice is remembered and taken to a table', async () => {
    await page.setViewportSize(DESKTOP.viewport);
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

  await test.step('every way out of a match asks first, and staying loses nothing', async () => {
    await page.setViewportSize({ width: 1280, height: 800 });
    const address = page.url();
    const [person] = tableOf(server).seating.people;
    for (const goAway of [() => link(page, 'Leave').click(), () => link(page, 'Bunker').click(), () => page.goBack()]) {
      await goAway();
      await expect(page.getByRole('dialog')).toContainText('a bot plays for you');
      await button(page, 'Cancel').click();
      await expect(page.getByRole('dialog')).toHaveCount(0);
      await expect(page).toHaveURL(address);
      expect(person.awaySince).toBeNull();
    }
    await page.goBack();
    await button(page, 'Leave the table').click();
    await expect(button(page, 'Play against bots')).toBeVisible();
    await poll(() => person.awaySince).not.toBeNull();
    await page.goForward();
    await expect(region(page, 'Your hand')).toBeVisible();
    await link(page, 'Bunker').click();
    await button(page, 'Leave the table').click();
    await expect(link(page, 'Locker')).toBeVisible();
  });

  await test.step('Items stack on a Meme, the HUD adds them up, the Stub shows no vector, and a reload loses nothing', async () => {
    await page.setViewportSize(DESKTOP.viewport);
    await openTable(ada);
    const stub = region(page, 'Active News Stub');
    await expect(stub).toContainText('Classified');
    await expect(stub.locator('.vector-footer')).toHaveCount(0);
    await expect(stub.locator('.news-stub-watermark')).not.toContainText(/\d/);
    await expect(region(page, 'Your hand').getByRole('img', { name: /^(Pushes|No push)/ })).toHaveCount(9);

    const [meme, items] = [held(page, 'Memes').last(), held(page, 'Items')];
    await expect(items.first()).toBeDisabled();
    await expect(items.first()).toHaveAccessibleDescription('Items go on a Meme. Stage one first.');
    await expect(button(page, 'Play face down')).toBeDisabled();

    const content = await (await page.request.get(new URL('/api/content', page.url()).href)).json();
    const expectStacked = async (...cards) => {
      const names = await Promise.all(cards.map(nameOn));
      await expect(stack(page).locator('.card-name')).toHaveText(names);
      const [first, ...rest] = names.map((name) => content.cards.find((card) => card.name === name).id);
      const { push, defense, cost } = project(
        content,
        { faction: 'LIB_LEFT', lasting: NO_FORCE },
        { meme: first, items: rest },
      );
      await expect(figures(page)).toContainText([magnitude(push).toFixed(1), `${defense}%`, `${cost} of 9`]);
    };
    await meme.press('Enter');
    await expectStacked(meme);
    await items.nth(0).click();
    await items.nth(1).click();
    await expectStacked(meme, items.nth(0), items.nth(1));
    await expect(items.nth(2)).toHaveAccessibleDescription('A Meme takes at most 2 Items.');
    await items.nth(0).click();
    await items.nth(2).click();
    await expectStacked(meme, items.nth(1), items.nth(2));
    const tops = await stack(page).evaluateAll((cards) => cards.map((card) => card.getBoundingClientRect().top));
    expect(tops[1]).toBeLessThan(tops[0]);
    expect(tops[2]).toBeLessThan(tops[1]);
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(720);
    await audit(page, 1280, 720);

    await page.setViewportSize({ width: 375, height: 667 });
    await expectInView(region(page, 'Tactical HUD'));
    const [cost, play] = [await figures(page).last().boundingBox(), await button(page, 'Play face down').boundingBox()];
    expect(play.y).toBeGreaterThanOrEqual(cost.y + cost.height);
    await audit(page, 844, 390);
    const cards = await held(page, 'Memes').all();
    await expectInView(stub, ...cards, region(page, 'Tactical HUD'), button(page, 'Play face down'));
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(390);

    const headline = await stub.getByRole('heading').textContent();
    await page.setViewportSize(DESKTOP.viewport);
    await page.reload();
    await expect(stub.getByRole('heading')).toHaveText(headline);
    await expectStacked(meme, items.nth(1), items.nth(2));

    await link(page, 'Leave').click();
    await button(page, 'Leave the table').click();
    await expect(button(page, 'Play against bots')).toBeVisible();
  });

  await test.step('each faction has one shape of its own, from the entry to the plot', async () => {
    await page.setViewportSize(DESKTOP.viewport);
    await page.evaluate(() => localStorage.setItem('guncircle.colourBlind', 'true'));
    const outlines = (selector) =>
      page.locator(selector).evaluateAll((paths) => paths.map((path) => path.getAttribute('d')));
    await page.goto(`${server.url}/crucible`);
    await expect(page.getByRole('radio', { name: 'Libertarian Left' })).toBeVisible();
    const shapes = new Set(await outlines('.faction-picker .emblem path:first-child'));
    expect(shapes.size).toBe(4);
    await page.getByRole('button', { name: 'Play against bots' }).click();
    await page.getByRole('list', { name: 'Memes' }).getByRole('button').first().click();
    expect(new Set(await outlines('.compass-seats .emblem path:first-child'))).toEqual(shapes);
    await page.getByRole('button', { name: 'Play face down' }).click();
    await button(page, 'Lock in').click();
    for (const selector of ['.plot-blip', '.plot-tag path', '.plot-owner path'])
      await poll(async () => new Set(await outlines(selector))).toEqual(shapes);
    await page.close();
  });

  await test.step('a round whose timer expires is animated in full before the summary, once, and again in a rematch', async () => {
    await server.restart(withRules(testInfo.outputPath('short'), { rounds: 1, debateSeconds: 1, itemSeconds: 1 }));
    const visitor = await visit({ ...PHONE, reducedMotion: 'no-preference' });
    const seen = await watchScenes(visitor.page);
    const page = await openTable(visitor);
    await poll(() => rows(page, 'Standings').count()).toBe(4);
    await expect(rows(page, 'Plays').filter({ has: page.getByText('You', { exact: true }) })).toHaveCount(1);
    await page.reload();
    await expect(region(page, 'Match summary')).toBeVisible();
    await audit(page, 360, 740);

    await page.emulateMedia({ reducedMotion: 'reduce' });
    await button(page, 'Rematch').click();
    const match = ['Resolving round 1', 'Match summary'];
    // On a slow machine the short debate may be over before the page shows it.
    await poll(() => seen.scenes.filter((scene) => scene !== 'Active News Stub')).toEqual([
      ...match,
      'Match summary',
      ...match,
    ]);
    const [moving, still] = seen.animations;
    expect(moving.first.distances).toEqual([]);
    expect(moving.last).toEqual({ pills: expect.stringMatching(/\b0/), distances: ['1', '1', '1', '1'] });
    expect(still.first.distances).toEqual(['1', '1', '1', '1']);
  });
});
