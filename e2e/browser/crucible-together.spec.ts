import { expect, poll, test } from './fixtures.js';
import { answer } from './naming.js';
import {
  button,
  DESKTOP,
  expectInView,
  held,
  link,
  PHONE,
  region,
  rows,
  SIDEWAYS,
  watchScenes,
  withRules,
} from './table.js';
import { endDebate, endReveal, finishMatch, holdReveals, runOut, stopClock, tableOf } from './table-clock.js';

async function playMeme(page) {
  await held(page, 'Memes').first().click();
  await button(page, 'Play face down').click();
  await button(page, 'Lock in').click();
}

async function openTable(page, server) {
  await page.goto(`${server.url}/crucible`);
  await button(page, 'Private table').click();
  await expect(region(page, 'Pill Box')).toBeVisible();
  stopClock(server);
}

test('two people and two bots play a whole match at a private table', async ({ visit, server }, testInfo) => {
  await server.restart(withRules(testInfo.outputPath('content')));
  const [host, guest] = [
    await visit({ ...SIDEWAYS, isAskedForName: true }),
    await visit({ ...PHONE, isAskedForName: true }),
  ];
  const watched = [await watchScenes(host.page), await watchScenes(guest.page)];
  const pages = [host.page, guest.page];
  const both = (act) => Promise.all(pages.map(act));
  await host.page.goto(`${server.url}/crucible`);
  await button(host.page, 'Private table').click();
  await answer(host.page, 'Ada');
  const address = await host.page.getByRole('textbox', { name: 'Link to this table' }).inputValue();
  // PLAY asks for no name, and a table with people at it does.
  expect((await guest.join('')).body.name).toBe('Player');
  await guest.page.goto(address);
  await answer(guest.page, 'Bích');
  await expect(host.page.getByText('Bích')).toBeVisible();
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
  expect(standings.reduce((sum, points) => sum + Number.parseFloat(points), 0)).toBeCloseTo(
    tableOf(server)
      .match.history.flatMap(({ outcomes }) => Object.values(outcomes))
      .reduce((sum, { points }) => sum + points, 0),
    1,
  );
  for (const page of pages) {
    const own = rows(page, 'Standings').filter({ has: page.getByText('You', { exact: true }) });
    const won = await own.locator('[data-won="true"]').count();
    await expect(region(page, 'Pill Box')).toContainText(String(won));
  }

  await guest.page.close();
  await expect(rows(host.page, 'Standings').getByText('Away', { exact: true })).toBeVisible();
});

test('two people keep their seats at a private table', async ({ visit, server }) => {
  const [{ page }, { page: guest }] = [await visit(DESKTOP), await visit(DESKTOP)];
  for (const each of [page, guest]) await holdReveals(each);

  await test.step('a time-out is announced, any round opens again, and a rematch leaves the unwilling their results', async () => {
    await openTable(page, server);
    await guest.goto(page.url());
    await expect(region(guest, 'Pill Box')).toBeVisible();
    await link(guest, 'Bunker').click();
    await button(page, 'Start').click();
    await expect(region(guest, 'Your table')).toContainText('has begun');
    await link(guest, 'Back to the table').click();
    await expect(region(guest, 'Your hand')).toBeVisible();
    const headline = await region(page, 'Active News Stub').getByRole('heading').textContent();
    await endDebate(server);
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
    await link(page, 'Leave').click();
    await button(page, 'Leave the table').click();
  });

  await test.step('a host keeps a private table through the Bunker and a reload, until they choose to leave', async () => {
    await openTable(page, server);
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
});
