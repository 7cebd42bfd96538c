import { encode } from 'uqr';
import { addZombie, adjust, adjustMode, clear, kill } from '../../bench/virtual-room/staging.ts';
import { TEAM_TARGET } from '../../packages/engine/src/modes/teams.ts';
import { createRoom } from '../../packages/sdk/src/public.ts';
import { contains } from '../../packages/shared/src/index.ts';
import { audit } from './audit.js';
import { expect, poll, test, texts } from './fixtures.js';
import { fingersOn, phone, switchToTouch } from './phone.js';

const button = ({ page }, name) => page.getByRole('button', { name, exact: true });
const namesSeenBy = async (visitor) => texts(await visitor.frame());

test('a desktop and a phone meet through an invite link, and the creator can remove the guest', async ({
  visit,
  server,
}) => {
  const ada = await visit({ permissions: ['clipboard-read', 'clipboard-write'] });
  await ada.page.goto(server.url);
  await button(ada, 'Create a private room').click();
  await ada.page.getByRole('slider', { name: 'Bots' }).fill('0');
  await audit(ada.page, 960, 540);
  await button(ada, 'Create').click();
  await button(ada, 'Copy link').click();
  const link = await ada.page.evaluate(() => navigator.clipboard.readText());
  expect(link).toBe(`${server.url}/r/${[...server.rooms][0].roomId}`);
  const squares = await ada.page.getByRole('img', { name: 'QR code of the link' }).locator('path').getAttribute('d');
  const wanted = encode(link, { border: 3, ecc: 'M' }).data.flatMap((row, y) =>
    row.flatMap((isDark, x) => (isDark ? `M${x} ${y}` : [])),
  );
  expect(squares.match(/M\d+ \d+/g)).toEqual(wanted);
  await audit(ada.page, 960, 540);
  await ada.join('Ada', link);
  const bob = await (await visit(phone())).join('Bob', link);
  await switchToTouch(bob.page);

  const { x, y } = ada.clearing();
  await ada.moveTo({ x, y });
  await bob.moveTo({ x: x + 150, y });
  await poll(() => namesSeenBy(ada)).toContain('Bob');
  const thumb = await (await fingersOn(bob.page)).push('right', -60, 0);
  await poll(() => ada.body.lastAttacker?.name).toBe('Bob');
  await thumb.lift();

  await button(bob, 'Pause menu').tap();
  await expect(bob.page.getByRole('list', { name: 'People here' })).toHaveText('AdaBob');
  await audit(bob.page, 360, 740);
  await ada.page.keyboard.press('Escape');
  await button(ada, 'Remove Bob').click();
  await expect(bob.page.getByRole('alert')).toContainText("The room's creator removed you.");
  expect(ada.world.players).toEqual([ada.body]);
});

test('a wrong code says so, in a link and when typed, and a right one is found', async ({ visit, server }) => {
  const { page } = await visit();
  await page.goto(`${server.url}/r/NOSUCH`);
  await expect(page.getByRole('alert')).toContainText('There is no room with that code');
  await page.getByRole('link', { name: 'Go to the menu' }).click();
  await button({ page }, 'Enter a code').click();
  await page.getByRole('textbox', { name: 'Room code' }).fill('NOSUCH');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toContainText('There is no room with that code');
  const { code } = await createRoom(server.url);
  await page.getByRole('textbox', { name: 'Room code' }).fill(` ${code.toLowerCase()}`);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { name: `Room ${code}` })).toBeVisible();
});

test('a watcher picks a public room from the menu, switches players and joins; the dead follow their killer', async ({
  ada,
  visit,
  server,
}) => {
  const bob = await (await visit()).join('Bob');
  await bob.moveTo({ x: 4900, y: 4900 });
  const cy = await visit();
  await cy.page.goto(server.url);
  await expect(cy.page.getByRole('list', { name: 'Public rooms' })).toContainText('2 of 50 players');
  await button(cy, `Watch ${ada.room.roomId}`).click();
  await expect(cy.page.getByText('Watching Ada')).toBeVisible();
  await poll(() => namesSeenBy(cy)).toContain('Ada');
  await audit(cy.page, 960, 540);
  await cy.page.keyboard.press('KeyD');
  await poll(async () => contains((await cy.frame()).view, bob.body)).toBe(true);
  await cy.page.keyboard.press('Space');
  await poll(() => [ada.world.players.length, ada.host.watcherCount]).toEqual([3, 0]);
  await cy.page.close();

  kill(ada.host, ada.body, bob.body);
  await expect(ada.page.getByText('Watching Bob')).toBeVisible();
  await poll(() => namesSeenBy(ada)).toContain('Bob');
});

test('Teams shows the score and the winner', async ({ visit, server }) => {
  const { link } = await createRoom(server.url, { mode: 'teams', bots: 3, skill: 'easy' });
  const ada = await (await visit()).join('Ada', link);
  const score = ada.page.getByRole('region', { name: 'Team score' });
  await expect(score).toContainText('With Moon');
  const enemy = ada.world.players.find(({ team }) => team !== ada.body.team);
  adjustMode(ada.host, { scores: [0, TEAM_TARGET - 1] });
  kill(ada.host, enemy, ada.body);
  await expect(score).toContainText(`Moon ${TEAM_TARGET}`);
  await expect(score).toContainText('Moon wins!');
  await audit(ada.page, 960, 540);
  adjust(ada.host, ada.body, { team: 1 });
  await expect(ada.page.getByText('You were moved to Sun')).toBeVisible();
});

test('in a Horde one friend revives another, and the Bunker shows the best wave', async ({ visit, server }) => {
  const { link } = await createRoom(server.url, { mode: 'horde' });
  const ada = await (await visit()).join('Ada', link);
  const bob = await (await visit()).join('Bob', link);
  const wave = ada.page.getByRole('region', { name: 'Wave' });
  await expect(wave).toContainText('Wave 1');
  const { x, y } = ada.clearing();
  await ada.moveTo({ x, y });
  await bob.moveTo({ x: x + 200, y });
  // A wave of one zombie, which does not bite.
  adjustMode(ada.host, { phase: 'playing' });
  adjust(ada.host, addZombie(ada.host, 0, { x: 50, y: 50 }), { goalUntil: Infinity, canBiteAt: Infinity });
  await expect(wave).toContainText('zombie left');

  kill(ada.host, ada.body);
  await expect(ada.page.getByRole('alert')).toContainText('You are down');
  await expect(ada.page.getByRole('alert')).toContainText('You took the place of a player who left');
  await expect(ada.page.getByText('Watching Bob')).toBeVisible();
  await poll(() => namesSeenBy(bob)).toContain('Ada');
  await bob.moveTo({ x: x + 60, y });
  await expect(ada.page.getByRole('alert')).toBeHidden();
  expect(ada.body.alive).toBe(true);

  clear(ada.host, 'zombie');
  await expect(wave).toContainText('Wave 2');
  await ada.page.keyboard.press('Escape');
  await button(ada, 'Leave').click();
  await ada.page.getByRole('link', { name: 'Bunker' }).click();
  await expect(ada.page.getByText('Best wave').locator('..')).toHaveText('Best wave1');
});

test('Back opens the pause menu, and an invitation outranks the seat that the tab already has', async ({
  ada,
  server,
}) => {
  const { page, world } = ada;
  await page.goBack();
  await expect(page.getByRole('region', { name: 'Room menu' })).toBeVisible();
  const { code, link } = await createRoom(server.url);
  await page.goto(link);
  await expect(page.getByRole('heading', { name: `Room ${code}` })).toBeVisible();
  await poll(() => world.players).toEqual([]);
});
