import { adjustRound, harm, pauseBots } from '../../../bench/virtual-room/staging.ts';
import { Connection } from '../../../packages/sdk/src/index.ts';
import { ADMIN_TOKEN, expect } from '../fixtures.js';
import { addRivals, OWN_NAME } from './rivals.js';

const button = (page, name) => page.getByRole('button', { name, exact: true });

/** A lobby, its big screen and the host's page. */
export async function walkGameNight(visitor, look) {
  const { page, server } = visitor;
  const answer = await page.request.post(`${server.url}/api/rooms`, {
    data: { mode: 'hill', teams: 4, bots: 4, lobby: true },
  });
  const { code, key } = await answer.json();
  const link = `${server.url}/r/${code}`;
  await page.goto(link);
  await page.evaluate((entry) => localStorage.setItem('guncircle.roomKeys', entry), `${code}:${key}`);
  await visitor.join(OWN_NAME, link);
  const { host } = visitor;
  const guest = await Connection.open(link, { name: 'Montgomery Major' });
  const rivals = addRivals(visitor);
  host.lobby.obey({ type: 'shuffle' });
  guest.order({ type: 'ready', isReady: true });
  for (const text of ['Who is on my team?', 'W'.repeat(160)]) guest.say({ type: 'say', text, to: 'room' });
  await expect(page.getByRole('log')).toContainText('WWW');
  await button(page, 'Change the map').click();
  const tile = page.getByRole('button', { name: /^Orbital/ });
  await expect(tile).toBeVisible();
  await look('map picker');
  await tile.click();
  await expect(page.getByRole('region', { name: 'Match settings' })).toContainText('Orbital');
  await look('lobby of the owner');
  await button(page, 'More for Montgomery Major').click();
  await button(page, 'Report').click();
  await expect(page.getByRole('dialog')).toContainText('The host has your report.');
  await look('person dialog');
  await button(page, 'Done').click();

  await button(page, 'Start').click();
  await expect(page.getByRole('region', { name: 'Countdown' })).toBeVisible();
  pauseBots(host);
  adjustRound(host, { startsAt: host.world.tick, scores: [42, 17, 99, 5] });
  await page.keyboard.press('KeyB');
  await expect(button(page, 'Ping')).toBeVisible();
  await look('talk menu');
  await page.keyboard.press('Escape');
  await page.keyboard.press('Escape');
  await expect(button(page, 'End match')).toBeVisible();
  await look('pause menu in a match');
  const [screen] = await Promise.all([
    page.context().waitForEvent('page'),
    page.getByRole('link', { name: 'Big screen' }).click(),
  ]);
  await expect(screen.getByRole('table', { name: 'Scoreboard' })).toContainText('Montgomery Major');
  await expect(screen.getByRole('img', { name: 'QR code of the link' })).toBeVisible();
  await look('big screen', [], screen);
  await screen.close();

  for (const victim of rivals.filter(({ team }) => team !== rivals[0].team)) harm(host, victim, 1000, rivals[0]);
  await visitor.ticks(2);
  await button(page, 'End match').click();
  await button(page, 'End it').click();
  await expect(page.getByRole('region', { name: 'Results' })).toBeVisible();
  while (!host.lobby.isOpen) host.tick(performance.now());
  await expect(page.getByRole('region', { name: 'Vote' })).toBeVisible();
  await look('lobby with results');
  await button(page, 'Standings').click();
  await look('lobby with standings');
  await button(page, 'Leave').click();

  await page.goto(`${server.url}/admin`);
  await page.getByLabel('Admin token').fill('wrong');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toContainText('wrong');
  await page.getByLabel('Admin token').fill(ADMIN_TOKEN);
  await button(page, 'Sign in').click();
  const room = page.getByRole('region', { name: `Room ${code}` });
  await room.getByRole('button', { name: 'Mute Montgomery Major' }).click();
  await button(page, 'Mute').click();
  await page.reload();
  await expect(page.getByRole('region', { name: 'Log' })).toContainText('muted');
  await expect(page.getByRole('region', { name: 'Reports' })).toContainText('Who is on my team?');
  await look('admin');
  await button(page, `Close room ${code}`).click();
  await button(page, 'Close').click();
  await expect(room).toBeHidden();
  await guest.leave();
}
