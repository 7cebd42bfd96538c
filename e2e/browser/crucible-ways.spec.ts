import { FACTION_NAMES } from '../../packages/shared/src/index.ts';
import { expect, poll, test } from './fixtures.js';
import { gamepadFor } from './gamepad.js';
import { look } from './legibility.js';
import { phone } from './phone.js';
import { button, DESKTOP, held, link, region, rows } from './table.js';
import { endDebate, endReveal, holdReveals, stopClock, tableOf } from './table-clock.js';

/** A press on what has only just appeared is ignored. */
const pressUntil = (press, isDone) =>
  expect(async () => {
    if (!(await isDone())) await press();
    await expect.poll(isDone, { timeout: 1500 }).toBe(true);
  }).toPass();

const pick = (target) =>
  pressUntil(
    () => target.tap(),
    async () => (await target.getAttribute('aria-pressed')) === 'true',
  );

test('each faction plays the lesson on a phone', async ({ visit, server }) => {
  const { page } = await visit({ ...phone(), reducedMotion: 'reduce' });
  await holdReveals(page);
  await page.goto(`${server.url}/crucible`);
  const coach = page.getByRole('complementary', { name: 'Lesson' });
  for (const [faction, { name }] of Object.entries(FACTION_NAMES)) {
    await page.getByRole('radio', { name, exact: true }).tap();
    await button(page, 'Learn to play').tap();
    for (let round = 1; round <= 3; round++) {
      await expect(coach).toContainText('leans');
      await pick(held(page, 'Memes').first());
      if (round === 3) await pick(button(page, 'Raise'));
      if (round === 2) await look(page, `lesson of ${faction}`);
      await button(page, 'Play face down').tap();
      await pick(page.getByRole('button', { name: /^Face / }).last());
      if (round === 1) await pick(held(page, 'Items').first());
      if (round === 3) await look(page, `second step of ${faction}`);
      await button(page, 'Lock in').tap();
      if (round === 3) await expect(page.getByRole('list', { name: 'Effects' })).toContainText('You, Raise');
      await endReveal(page);
      tableOf(server).revealedAt = Number.NEGATIVE_INFINITY;
      if (round < 3) await button(page, 'Ready').tap();
    }
    const { play } = tableOf(server).match.history[0].outcomes[faction];
    expect(play).toMatchObject({ items: { length: 1 }, target: faction === 'LIB_RIGHT' ? 'LIB_LEFT' : 'LIB_RIGHT' });
    await expect(region(page, 'Match summary')).toBeVisible();
    await link(page, 'Play a whole match').tap();
  }
});

test('a host sets up a draft and plays it with a gamepad, while a friend watches', async ({ visit, server }) => {
  const [{ page }, { page: friend }] = [await visit(DESKTOP), await visit(DESKTOP)];
  const pad = await gamepadFor(page);
  await page.goto(`${server.url}/crucible`);
  await button(page, 'Draft table').click();
  await page.getByLabel('Rounds').selectOption('3');
  await page.getByLabel('Bots').selectOption('hard');
  stopClock(server);
  await friend.goto(page.url());
  await expect(friend.getByLabel('Rounds')).toHaveValue('3');
  await expect(friend.getByLabel('Rounds')).toBeDisabled();
  await button(friend, 'Just watch').click();
  await expect(page.getByText('Watching:')).toBeVisible();
  await button(page, 'Start').click();
  const offered = region(page, 'Cards on offer').getByRole('button');
  for (let picked = 0; picked < 20; picked++) {
    await expect(region(page, 'Your deck')).toContainText(`${picked} of 20`);
    if (picked === 12) await look(page, 'draft');
    if (picked === 12) await expect(friend.locator('.card-face')).toHaveCount(0);
    if (picked > 0) await offered.first().click();
    else await pad.press('down', 'A');
  }
  await expect(page.getByRole('heading', { name: 'Round 1 of 3' })).toBeVisible();
  const { debate } = tableOf(server);
  for (const [target, isDone] of [
    [held(page, 'Memes').first(), () => Boolean(debate.staged.AUTH_LEFT)],
    [button(page, 'Play face down'), () => debate.step === 'items'],
  ])
    await pressUntil(() => target.focus().then(() => pad.press('A')), isDone);
  await expect(friend.locator('.seat-tell')).toHaveCount(4);
  await expect(friend.locator('.card-face')).toHaveCount(0);
  await look(friend, 'watching a table');
  await endDebate(server);
  await poll(() => rows(friend, 'Plays').count()).toBe(4);
});
