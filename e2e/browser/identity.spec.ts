import { once } from 'node:events';
import { createServer } from 'node:http';
import { sql } from 'kysely';
import { addZombie, harm } from '../../bench/virtual-room/staging.ts';
import { signUp } from '../support/api.js';
import { expect, poll, test } from './fixtures.js';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const nameField = (page) => page.getByRole('textbox', { name: 'Name', exact: true });
const balance = (page) => page.getByRole('region', { name: 'Balance' });

async function expectName(page, name) {
  await page.reload();
  await expect(balance(page)).toBeVisible();
  await expect(nameField(page)).toHaveValue(name);
}

test('a browser keeps its profile, whatever befalls its storage or the database', async ({
  visit,
  server,
}, testInfo) => {
  const ada = await visit();
  const { page } = ada;

  await test.step("the release's token outlasts a start in the wrong folder, and the loss of localStorage", async () => {
    const { token } = await signUp(server.url, 'Ada');
    await page.goto(`${server.url}/healthz`);
    await page.evaluate((token) => localStorage.setItem('guncircle.token', token), token);
    const wrongFolder = { data: testInfo.outputPath('wrong') };

    await server.restart(wrongFolder);
    await page.goto(server.url);
    await expectName(page, '');
    await server.restart();
    await expectName(page, 'Ada');

    await page.evaluate(() => localStorage.clear());
    await server.restart(wrongFolder);
    await expectName(page, '');
    await server.restart();
    await expectName(page, 'Ada');
  });

  await test.step("another port's server is not sent the cookie, and its page cannot use it", async () => {
    await page.goto(server.url);
    await expect(balance(page)).toBeVisible();
    const path = `/api/database/${await server.profiles.databaseId()}`;
    const cookiesOf = () => page.context().cookies(`${server.url}${path}`);
    const cookies = await cookiesOf();
    expect(cookies).toMatchObject([{ httpOnly: true, path }]);

    const seen = [];
    const neighbour = createServer((request, response) => {
      seen.push(request.headers.cookie);
      response.setHeader('content-type', 'text/html').end('<title>Neighbour</title>');
    });
    await once(neighbour.listen(0, '127.0.0.1'), 'listening');
    try {
      for (const other of ['/', '/api/profile', '/api/database'])
        await page.goto(`http://127.0.0.1:${neighbour.address().port}${other}`);
      expect(new Set(seen)).toEqual(new Set([undefined]));
      const outcomes = await page.evaluate(
        ({ address, body }) =>
          Promise.all(
            ['application/json', 'text/plain'].map((type) =>
              fetch(address, { method: 'POST', credentials: 'include', headers: { 'content-type': type }, body }).then(
                () => 'read',
                () => 'refused',
              ),
            ),
          ),
        { address: `${server.url}${cookies[0].path}/keyring`, body: JSON.stringify({ forget: [cookies[0].value] }) },
      );
      expect(outcomes).toEqual(['refused', 'refused']);
      expect(await cookiesOf()).toEqual(cookies);
    } finally {
      neighbour.close();
      neighbour.closeAllConnections();
    }
  });

  await test.step('coins that the database has not taken are shown apart from the balance', async () => {
    const { body } = await ada.join('Ada');
    const { db } = server.profiles.storage;
    await sql`pragma query_only = on`.execute(db);
    const victim = addZombie(ada.host, 0, { x: 50, y: 50 });
    harm(ada.host, victim, victim.hp, body);
    await expect(page.getByText('1 coin not saved yet')).toBeVisible();
    await expect(page.getByRole('region', { name: 'Coins' })).toHaveText('0');
    await page.keyboard.press('Escape');
    await page.getByRole('button', { name: 'Leave' }).click();
    await expect(page.getByText('Not saved yet: 1 coin.')).toBeVisible();
    await page.getByRole('button', { name: 'PLAY', exact: true }).click();
    await expect(page.getByText('1 coin not saved yet')).toBeVisible();
    await sql`pragma query_only = off`.execute(db);
    await expect(page.getByRole('region', { name: 'Coins' })).toHaveText('1');
    await expect(page.getByText('not saved yet')).toBeHidden();
    await page.keyboard.press('Escape');
    await button(page, 'Leave').click();
  });

  await test.step('with the database away one can play without saving', async () => {
    await expect(balance(page)).toBeVisible();
    await page.route('**/matchmake/**', (route) =>
      route.request().postDataJSON().token
        ? route.fulfill({ status: 507, json: { message: 'Away.' } })
        : route.continue(),
    );
    await button(page, 'PLAY').click();
    await button(page, 'Play without saving').click();
    await expect(page.getByText('Progress will not be kept')).toBeVisible();
    await page.close();
  });

  await test.step('two tabs on a first visit share a profile, and its late answer leaves typing alone', async () => {
    const { page } = await visit();
    const tabs = [page, await page.context().newPage()];
    const held = [];
    await page
      .context()
      .route('**/api/profile', (route) => (route.request().method() === 'POST' ? held.push(route) : route.continue()));
    for (const tab of tabs) await tab.goto(server.url);
    await page.getByRole('textbox', { name: 'Name' }).fill('Ada');
    await poll(() => held.length).toBe(2);
    await Promise.all(held.map((route) => route.continue()));
    for (const tab of tabs) await expect(balance(tab)).toBeVisible();
    await expect(page.getByRole('textbox', { name: 'Name' })).toHaveValue('Ada');
    await button(page, 'PLAY').click();
    await expect(page.getByRole('list', { name: 'Leaderboard' })).toContainText('Ada');
    await tabs[1].getByRole('link', { name: 'Bunker' }).click();
    await expect(tabs[1].getByRole('heading', { name: 'Ada' })).toBeVisible();
  });
});
