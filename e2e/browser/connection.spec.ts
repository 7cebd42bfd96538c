import { join, kill } from '../../bench/virtual-room/staging.ts';
import { expect, poll, test } from './fixtures.js';

test.use({ settings: { maxRooms: 1 } });

/** Holds back the page's requests for a seat. Gives a function that lets them through. */
async function delayMatchmaking(page) {
  let release = () => {};
  const released = new Promise((resolve) => (release = resolve));
  await page.route('**/matchmake/**', (route) => released.then(() => route.continue()));
  return release;
}

async function expectControl({ page, body, world }) {
  const { x } = body;
  await page.keyboard.down('KeyD');
  await poll(() => body.x).toBeGreaterThan(x + 10);
  expect(world.players.map(({ id }) => id)).toEqual([body.id]);
}

test('reloading the page resumes the body, and leaving gives it up', async ({ ada }) => {
  const { page, world } = ada;
  ada.reachLevel(4);
  await page.reload();
  await expect(page.getByText('Level 4')).toBeVisible();
  await ada.frame();
  await expectControl(ada);

  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Leave' }).click();
  await poll(() => world.players.length).toBe(0);
  await page.reload();
  await expect(page.getByRole('textbox', { name: 'Name' })).toHaveValue('Ada');
});

test('a reload keeps who killed one, a copy of the tab takes nothing, and a link leads where it says', async ({
  ada,
  server,
}) => {
  const { page, world, body } = ada;
  const killer = join(ada.room.host, 'Gone');
  kill(ada.host, body, killer);
  ada.room.host.leave(killer);
  await page.reload();
  await expect(page.getByText('Killed by Gone')).toBeVisible();

  // Like a duplicate, it starts with a copy of the tab's own storage.
  const [copy] = await Promise.all([page.waitForEvent('popup'), page.evaluate(() => void open(location.href))]);
  await expect(copy.getByRole('button', { name: 'PLAY', exact: true })).toBeVisible();
  await copy.close();
  await page.getByRole('button', { name: 'Respawn' }).click();
  await poll(() => body.alive).toBe(true);

  await page.goto(`${server.url}/bunker`);
  await expect(page.getByRole('heading', { name: 'Ada' })).toBeVisible();
  await poll(() => world.players).toEqual([]);
});

test('a seat that timed out is said to have, with a reload or without', async ({ ada, server }) => {
  const { page, room } = ada;
  const allowReconnection = room.allowReconnection.bind(room);
  room.allowReconnection = (client) => allowReconnection(client, 0.001);
  room.clients[0].ref.terminate();
  await expect(page.getByRole('alert')).toHaveText(/Your circle was lost.*down for more than 20 seconds/);
  const release = await delayMatchmaking(page);
  await page.reload();
  await poll(() => room.host.world.players).toEqual([]);
  release();
  await expect(page.getByRole('alert')).toHaveText(/Your circle was lost.*down for more than 20 seconds/);
  await page.getByRole('button', { name: 'Play again' }).click();
  await poll(() => [...server.rooms][0].clients.length).toBe(1);
});

test('the limit on rooms offers a way forward', async ({ visit, server }) => {
  const { page } = await visit();
  for (let room = 0; room < 2; room++) {
    await page.goto(server.url);
    await page.getByRole('button', { name: 'Create a private room' }).click();
    await page.getByRole('button', { name: 'Create', exact: true }).click();
    if (room === 0) await page.waitForURL('**/r/*');
  }
  const [{ roomId }] = server.rooms;
  await expect(page.getByRole('button', { name: `Go to ${roomId}` })).toBeVisible();
  await page.getByRole('button', { name: `Close ${roomId}` }).click();
  await page.waitForURL('**/r/*');
  expect([...server.rooms].map((room) => room.roomId)).toEqual([page.url().slice(-6)]);
  expect(page.url()).not.toContain(roomId);
});

test('connecting has a screen', async ({ visit }) => {
  const ada = await visit();
  const release = await delayMatchmaking(ada.page);
  await ada.pressPlay('Ada');
  await expect(ada.page.getByRole('status')).toContainText('Connecting');
  release();
  await expect(ada.page.getByRole('list', { name: 'Leaderboard' })).toContainText('Ada');
});

test('a dropped connection says so, and comes back to the same body', async ({ ada }) => {
  const release = await delayMatchmaking(ada.page);
  ada.room.clients[0].ref.terminate();
  await expect(ada.page.getByRole('status')).toContainText('Reconnecting');
  release();
  await expect(ada.page.getByRole('status')).toBeHidden();
  await expectControl(ada);
});

test('a full server says so, and lets one try again', async ({ ada, visit }) => {
  await ada.room.lock();
  const bob = await visit();
  await bob.pressPlay('Bob');
  await expect(bob.page.getByRole('alert')).toContainText('Server full');
  await ada.room.unlock();
  await bob.page.getByRole('button', { name: 'Try again' }).click();
  await expect(bob.page.getByRole('list', { name: 'Leaderboard' })).toContainText('Bob');
});

test('a server that stops gives warning, and the page rejoins by itself when it is back', async ({ ada, server }) => {
  const { page } = ada;
  server.warn();
  await expect(page.getByRole('alert')).toContainText('The server is stopping');
  await server.stop();
  await expect(page.getByRole('status')).toContainText('You will rejoin as soon as it is back');
  await server.restart();
  await expect(page.getByRole('alert')).toContainText(
    'Your circle was lost, so you start again. The server was restarted',
  );
  await expect(page.getByRole('list', { name: 'Leaderboard' })).toContainText('Ada');
  const { world } = [...server.rooms][0].host;
  await expectControl({ page, world, body: world.players[0] });
});

test('a player whose room fails is moved to another', async ({ ada, server }) => {
  await ada.room.disconnect(4001);
  await poll(() => [...server.rooms].filter((room) => room !== ada.room && room.clients.length === 1)).toHaveLength(1);
  const { world } = [...server.rooms].at(-1).host;
  await expect(ada.page.getByRole('status')).toBeHidden();
  await ada.frame();
  await expectControl({ page: ada.page, world, body: world.players[0] });
});

test('one can give up waiting for a server', async ({ ada: { page }, server }) => {
  await server.stop();
  await page.getByRole('button', { name: 'Menu', exact: true }).click();
  await page.getByRole('button', { name: 'PLAY' }).click();
  await expect(page.getByRole('alert')).toContainText('No GunCircle server answers');
});

test.describe('with a short idle time', () => {
  test.use({ settings: { idleSeconds: 4 } });

  test('an idle player is warned, is removed, and can come back', async ({ visit }) => {
    const { page } = await (await visit()).join('Ada');
    await expect(page.getByRole('alert')).toContainText('Move, or you leave the room');
    await page.getByRole('button', { name: 'Rejoin' }).click();
    await expect(page.getByRole('list', { name: 'Leaderboard' })).toContainText('Ada');
  });
});

test('a key shows ping, frame rate, bytes a second and corrections', async ({ ada: { page } }) => {
  const reading = page.getByRole('region', { name: 'Network' });
  await expect(reading).toBeHidden();
  await page.keyboard.press('i');
  await expect(reading).toHaveText(/Ping \d+ ms · [1-9]\d* fps · [1-9]\d* B\/s · \d+ corrections/);
  await page.keyboard.press('i');
  await expect(reading).toBeHidden();
});
