import { expect, poll, test } from './fixtures.js';
import { endReveal, finishMatch, holdReveals, runOut, stopClock, tableOf } from './table-clock.js';

const STILL = { viewport: { width: 1280, height: 720 }, reducedMotion: 'reduce' };
const button = (page, name) => page.getByRole('button', { name, exact: true });
const link = (page, name) => page.getByRole('link', { name, exact: true });
const region = (page, name) => page.getByRole('region', { name, exact: true });

async function openTable({ page, server }, kind) {
  await holdReveals(page);
  await page.goto(`${server.url}/crucible`);
  await button(page, kind).click();
  await expect(region(page, 'Pill Box')).toBeVisible();
  stopClock(server);
  return page;
}

test('every way out of a match asks first, and staying loses nothing', async ({ visit, server }) => {
  const page = await openTable(await visit({ ...STILL, viewport: { width: 1280, height: 800 } }), 'Play against bots');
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

test('a host keeps a private table through the Bunker and a reload, until they choose to leave', async ({
  visit,
  server,
}) => {
  const page = await openTable(await visit(STILL), 'Private table');
  const { page: guest } = await visit(STILL);
  await guest.goto(page.url());
  await poll(() => tableOf(server).seating.people.length).toBe(2);
  const [host] = tableOf(server).seating.people;
  await link(page, 'Bunker').click();
  await expect(region(page, 'Your table')).toContainText('is kept');
  expect(host.awaySince).toBeNull();
  await page.reload();
  await expect(region(page, 'Your table')).toContainText('is kept');
  await poll(() => host.awaySince).toBeNull();
  await link(page, 'Back to the table').click();
  await expect(button(page, 'Start')).toBeVisible();
  await expect(region(page, 'Your table')).toHaveCount(0);

  await link(guest, 'Bunker').click();
  await link(page, 'Crucible').click();
  await button(page, 'Play against bots').click();
  await button(page, 'Cancel').click();
  await link(page, 'Back to the table').click();
  expect(tableOf(server).host).toBe(host);
  await link(page, 'Leave').click();
  await button(page, 'Leave the table').click();
  await expect(button(page, 'Play against bots')).toBeVisible();
  await expect(region(page, 'Your table')).toHaveCount(0);
  await poll(() => tableOf(server).seating.people.length).toBe(1);
  await link(guest, 'Back to the table').click();
  await button(guest, 'Start').click();
  await expect(region(guest, 'Your hand')).toBeVisible();
});

test('a time-out is announced, any round opens again, and a rematch leaves the unwilling their results', async ({
  visit,
  server,
}) => {
  const page = await openTable(await visit(STILL), 'Private table');
  const { page: guest } = await visit(STILL);
  await holdReveals(guest);
  await guest.goto(page.url());
  await expect(region(guest, 'Pill Box')).toBeVisible();
  await link(guest, 'Bunker').click();
  await button(page, 'Start').click();
  await expect(region(guest, 'Your table')).toContainText('has begun');
  await link(guest, 'Back to the table').click();
  await expect(region(guest, 'Your hand')).toBeVisible();
  const headline = await region(page, 'Active News Stub').getByRole('heading').textContent();
  runOut(server);
  await expect(region(page, 'Resolving round 1')).toContainText('Time ran out, so the first Meme');
  await expect(button(page, 'Results')).toHaveCount(0);
  await Promise.all([page, guest].map(endReveal));
  await expect(region(page, 'Result board')).toContainText('Time ran out, so the first Meme');
  const firstRound = await page.getByRole('list', { name: 'Plays' }).textContent();
  runOut(server);
  await expect(region(page, 'Your hand')).toBeVisible();
  await button(page, 'Results').click();
  await expect(page.getByRole('dialog')).toContainText(headline);
  await expect(page.getByRole('dialog').getByRole('timer')).toContainText('Time left');
  await button(page, 'Back to the table').click();

  await finishMatch(server, page, guest);
  await page.getByRole('radio', { name: 'Round 1' }).check();
  await expect(page.getByRole('list', { name: 'Plays' })).toHaveText(firstRound);
  await button(page, 'Rematch').click();
  await expect(region(guest, 'Match summary')).toContainText('Join in, or a bot takes your seat');
  runOut(server);
  await expect(region(page, 'Your hand')).toBeVisible();
  await expect(guest.getByRole('alert')).toContainText('gone on without you');
  await expect(region(guest, 'Match summary')).toBeVisible();
  await link(guest, 'Find another table').click();
  await expect(button(guest, 'Play against bots')).toBeVisible();
});
