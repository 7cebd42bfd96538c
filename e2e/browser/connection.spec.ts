import { join, kill } from '../../bench/virtual-room/staging.ts';
import { expect, poll, test } from './fixtures.js';

test.use({ settings: { maxRooms: 1 } });

/** Holds back the page's requests for a seat. Gives a function that lets them through. */
async function delayMatchmaking(page) {
  let release = () => {};
  const released = new Promise((resolve) => (release = resolve));
  await page.route('**/matchmake/**', (route) => released.then(() => route.continue()), { times: 1 });
  return release;
}

async function expectControl({ page, body, world }) {
  const { x } = body;
  await page.keyboard.down('KeyD');
  await poll(() => body.x).toBeGreaterThan(x + 10);
  await page.keyboard.up('KeyD');
  expect(world.players.map(({ id }) => id)).toEqual([body.id]);
}

test('a seat outlasts what it can, and the page says when it has not', async ({ visit, server }) => {
  const ada = await visit();

  await test.step('connecting has a screen', async () => {
    const release = await delayMatchmaking(ada.page);
    await ada.pressPlay('Ada');
    await expect(ada.page.getByRole('status')).toContainText('Connecting');
    release();
    await expect(ada.page.getByRole('list', { name: 'Leaderboard' })).toContainText('Ada');
    await ada.findBody();
    await ada.moveTo(ada.clearing());
  });

  await test.step('a dropped connection says so, and comes back to the same body', async () => {
    const release = await delayMatchmaking(ada.page);
    ada.room.clients[0].ref.terminate();
    await expect(ada.page.getByRole('status')).toContainText('Reconnecting');
    release();
    await expect(ada.page.getByRole('status')).toBeHidden();
    await expectControl(ada);
  });

  await test.step('a full server says so, and lets one try again', async () => {
    await ada.room.lock();
    const bob = await visit();
    await bob.pressPlay('Bob');
    await expect(bob.page.getByRole('alert')).toContainText('Server full');
    await ada.room.unlock();
    await bob.page.getByRole('button', { name: 'Try again' }).click();
    await expect(bob.page.getByRole('list', { name: 'Leaderboard' })).toContainText('Bob');
    await bob.page.keyboard.press('Escape');
    await bob.page.getByRole('button', { name: 'Leave' }).click();
    await bob.page.close();
    await poll(() => ada.world.players.length).toBe(1);
  });

  await test.step('reloading the page resumes the body, and leaving gives it up', async () => {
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

  await test.step('a reload keeps who killed one, a copy of the tab takes nothing, and a link leads where it says', async () => {
    await ada.join('Ada');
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

  await test.step('a seat that timed out is said to have, with a reload or without', async () => {
    await ada.join('Ada');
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
    await ada.findBody();
  });

  await test.step('a player whose room fails is moved to another', async () => {
    await ada.room.disconnect(4001);
    await poll(() => [...server.rooms].filter((room) => room !== ada.room && room.clients.length === 1)).toHaveLength(
      1,
    );
    await expect(ada.page.getByRole('status')).toBeHidden();
    await ada.frame();
    await ada.findBody();
    await ada.moveTo(ada.clearing());
    await expectControl(ada);
  });

  await test.step('a server that stops gives warning, and the page rejoins by itself when it is back', async () => {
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
    await ada.findBody();
    await ada.moveTo(ada.clearing());
    await expectControl(ada);
  });

  await test.step('one can give up waiting for a server', async () => {
    const { page } = ada;
    await server.stop();
    await page.getByRole('button', { name: 'Menu', exact: true }).click();
    await page.getByRole('button', { name: 'PLAY' }).click();
    await expect(page.getByRole('alert')).toContainText('No GunCircle server answers');
  });

  await test.step('an idle player is warned, is removed, and can come back', async () => {
    await server.restart({ idleSeconds: 4 });
    const { page } = await ada.join('Ada');
    await expect(page.getByRole('alert')).toContainText('Move, or you leave the room');
    await page.getByRole('button', { name: 'Rejoin' }).click();
    await expect(page.getByRole('list', { name: 'Leaderboard' })).toContainText('Ada');
  });
});
