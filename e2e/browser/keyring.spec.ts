import { once } from 'node:events';
import { createServer } from 'node:http';
import { sql } from 'kysely';
import { addZombie, harm } from '../../bench/virtual-room/staging.ts';
import { signUp } from '../support/api.js';
import { expect, test } from './fixtures.js';

const nameField = (page) => page.getByRole('textbox', { name: 'Name', exact: true });
const balance = (page) => page.getByRole('region', { name: 'Balance' });

async function expectName(page, name) {
  await page.reload();
  await expect(balance(page)).toBeVisible();
  await expect(nameField(page)).toHaveValue(name);
}

test("the release's token outlasts a start in the wrong folder, and the loss of localStorage", async ({
  visit,
  server,
}, testInfo) => {
  const { token } = await signUp(server.url, 'Ada');
  const { page } = await visit();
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

test("another port's server is not sent the cookie, and its page cannot use it", async ({ visit, server }) => {
  const { page } = await visit();
  await page.goto(server.url);
  await expect(balance(page)).toBeVisible();
  const cookies = await page.context().cookies();
  expect(cookies).toMatchObject([{ httpOnly: true, path: `/api/database/${await server.profiles.databaseId()}` }]);

  const seen = [];
  const neighbour = createServer((request, response) => {
    seen.push(request.headers.cookie);
    response.setHeader('content-type', 'text/html').end('<title>Neighbour</title>');
  });
  await once(neighbour.listen(0, '127.0.0.1'), 'listening');
  try {
    for (const path of ['/', '/api/profile', '/api/database'])
      await page.goto(`http://127.0.0.1:${neighbour.address().port}${path}`);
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
    expect(await page.context().cookies()).toEqual(cookies);
  } finally {
    neighbour.close();
    neighbour.closeAllConnections();
  }
});

test('coins that the database has not taken are shown apart from the balance', async ({ ada, server }) => {
  const { page, body } = ada;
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
});
