import { magnitude, project } from '../../packages/shared/src/index.ts';
import { builtIn, writePack } from '../support/pack.js';
import { audit } from './audit.js';
import { test as base, expect, poll } from './fixtures.js';

/** Stillness is far cheaper to draw without a graphics card. */
const DESKTOP = { viewport: { width: 1280, height: 720 }, reducedMotion: 'reduce' };
const PHONE = { viewport: { width: 360, height: 740 }, reducedMotion: 'reduce' };
const SIDEWAYS = { viewport: { width: 844, height: 390 }, reducedMotion: 'reduce' };

/** Unless a test says otherwise, no clock runs out, however slow the machine. */
const test = base.extend({
  rules: [{}, { option: true }],
  settings: async ({ rules }, use, testInfo) => {
    const crucible = { ...builtIn('crucible.json').crucible, debateSeconds: 120, boardSeconds: 60, ...rules };
    await use({ content: writePack(testInfo.outputPath('content'), { 'crucible.json': { crucible } }) });
  },
});

const region = (page, name) => page.getByRole('region', { name, exact: true });
const button = (page, name) => page.getByRole('button', { name, exact: true });
const held = (page, kind) => region(page, 'Your hand').getByRole('list', { name: kind }).getByRole('button');
const stack = (page) => region(page, 'Tactical HUD').getByRole('list', { name: 'Stack' }).getByRole('listitem');
const figures = (page) => region(page, 'Tactical HUD').getByRole('definition');
const rows = (page, name) => page.getByRole('list', { name, exact: true }).locator('> li');
const nameOn = (card) => card.locator('.card-name').textContent();

async function openTable({ page, server }, kind = 'Play against bots') {
  await page.goto(`${server.url}/crucible`);
  await page.getByRole('button', { name: kind }).click();
  await expect(region(page, 'Pill Box')).toBeVisible();
  return page;
}

async function expectInView(...parts) {
  for (const part of parts) await expect(part).toBeInViewport({ ratio: 0.99 });
}

async function playMeme(page) {
  await held(page, 'Memes').first().click();
  await button(page, 'Play face down').click();
}

/** Notes each scene that the page shows, across reloads, and what the page said as each animation began and ended. */
async function watchScenes(page) {
  const seen = { scenes: [], animations: [] };
  await page.exposeFunction('noteScene', (scene, animation) => {
    if (animation) seen.animations.push(animation);
    seen.scenes.push(scene);
  });
  await page.addInitScript(() => {
    const SCENES = /^(Active News Stub|Resolving round \d|Result board|Match summary)$/;
    let last = '';
    let animation = null;
    new MutationObserver(() => {
      const labels = [...document.querySelectorAll('section')].map(({ ariaLabel }) => ariaLabel);
      const scene = labels.filter((label) => SCENES.test(label)).join();
      const frame = scene.startsWith('Resolving') && {
        pills: document.querySelector('.pill-box').textContent,
        distances: [...document.querySelectorAll('.plot-tag')].map((tag) => tag.getAttribute('opacity')),
      };
      if (scene && scene !== last) {
        noteScene(scene, animation);
        animation = frame ? { first: frame } : null;
        last = scene;
      }
      if (frame) animation.last = frame;
    }).observe(document, { subtree: true, childList: true, attributes: true });
  });
  return seen;
}

test.describe('with plenty to spend', () => {
  test.use({ rules: { startingCurrency: 9, maxItems: 2 } });

  test('Items stack on a Meme, the HUD adds them up, the Stub shows no vector, and a reload loses nothing', async ({
    visit,
  }) => {
    const page = await openTable(await visit(DESKTOP));
    const stub = region(page, 'Active News Stub');
    await expect(stub).toContainText('Classified');
    await expect(stub.locator('.vector-footer')).toHaveCount(0);
    await expect(stub.locator('.news-stub-watermark')).not.toContainText(/\d/);
    await expect(region(page, 'Your hand').getByRole('img', { name: /^(Pushes|No push)/ })).toHaveCount(8);

    const [meme, items] = [held(page, 'Memes').last(), held(page, 'Items')];
    await expect(items.first()).toBeDisabled();
    await expect(items.first()).toHaveAccessibleDescription('Items go on a Meme. Stage one first.');
    await expect(button(page, 'Play face down')).toBeDisabled();

    const content = await (await page.request.get(new URL('/api/content', page.url()).href)).json();
    const expectStacked = async (...cards) => {
      const names = await Promise.all(cards.map(nameOn));
      await expect(stack(page).locator('.card-name')).toHaveText(names);
      const [first, ...rest] = names.map((name) => content.cards.find((card) => card.name === name).id);
      const { push, defense, cost } = project(content, { meme: first, items: rest });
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
    const cards = await region(page, 'Your hand').getByRole('button').all();
    await expectInView(stub, ...cards, region(page, 'Tactical HUD'), button(page, 'Play face down'));
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(390);

    const headline = await stub.getByRole('heading').textContent();
    await page.reload();
    await expect(stub.getByRole('heading')).toHaveText(headline);
    await expectStacked(meme, items.nth(1), items.nth(2));

    await page.getByRole('link', { name: 'Leave' }).click();
    await button(page, 'Leave the table').click();
    await expect(button(page, 'Play against bots')).toBeVisible();
  });
});

test.describe('with one short round', () => {
  test.use({ rules: { rounds: 1, debateSeconds: 1 } });

  test('a round whose timer expires is animated in full before the summary, once, and again in a rematch', async ({
    visit,
  }) => {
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

test('two people and two bots play a whole match at a private table', async ({ visit }) => {
  const [host, guest] = [await visit(SIDEWAYS), await visit(PHONE)];
  const watched = [await watchScenes(host.page), await watchScenes(guest.page)];
  const pages = [host.page, guest.page];
  const both = (act) => Promise.all(pages.map(act));
  await openTable(host, 'Private table');
  await guest.page.goto(await host.page.getByRole('textbox', { name: 'Link to this table' }).inputValue());
  await guest.page.getByRole('button', { name: 'Sit here: Libertarian Right' }).click();
  await expect(rows(host.page, 'Seats').last()).not.toContainText('Free seat');
  await expect(button(guest.page, 'Start')).toHaveCount(0);
  await expectInView(button(host.page, 'Start'));
  await button(host.page, 'Start').click();

  const expected = [];
  for (let round = 1; round <= 5; round++) {
    await both((page) => expect(page.getByRole('heading', { name: `Round ${round} of 5` })).toBeVisible());
    await both(playMeme);
    await both((page) => poll(() => rows(page, 'Plays').count()).toBe(4));
    expected.push('Active News Stub', `Resolving round ${round}`, round < 5 ? 'Result board' : 'Match summary');
    if (round < 5) await both((page) => button(page, 'Ready').click());
  }
  expect(watched.map(({ scenes }) => scenes)).toEqual([expected, expected]);
  const [standings, asGuestSees] = await both((page) => page.locator('.summary-points').allTextContents());
  expect(asGuestSees).toEqual(standings);
  expect(standings.reduce((sum, points) => sum + Number.parseFloat(points), 0)).toBeCloseTo(30, 1);
  for (const page of pages) {
    const own = rows(page, 'Standings').filter({ has: page.getByText('You', { exact: true }) });
    const won = await own.locator('[data-won="true"]').count();
    await expect(region(page, 'Pill Box')).toContainText(String(won));
  }

  await guest.page.close();
  await expect(rows(host.page, 'Standings').getByText('Away', { exact: true })).toBeVisible();
});
