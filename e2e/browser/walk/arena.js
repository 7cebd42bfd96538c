import { expect } from '../fixtures.js';
import { UPRIGHT } from '../phone.js';
import { choices, readOnTo, say, speech, walkUpTo } from '../talking.js';
import { addRivals, OWN_NAME } from './rivals.js';

const button = (page, name) => page.getByRole('button', { name });

/** What lies over the arena, in a room that the visitor has made. The HUD's own states are in hud/every-state.spec.ts. */
export async function walkOverlays(visitor, look) {
  const { page, server } = visitor;
  const answer = await page.request.post(`${server.url}/api/rooms`, { data: { mode: 'teams', bots: 0 } });
  const { code, key } = await answer.json();
  await page.goto(`${server.url}/r/${code}`);
  await page.evaluate((entry) => localStorage.setItem('guncircle.roomKeys', entry), `${code}:${key}`);
  await visitor.join(OWN_NAME, `${server.url}/r/${code}`);
  addRivals(visitor);
  visitor.host.watch();

  await (await walkUpTo(visitor, 'okoro')).click();
  await readOnTo(page, choices(page).first());
  await look('conversation');
  await say(page, 'looking for work');
  await say(page, 'Put down 10 zombies');
  await expect(speech(page)).toContainText('any size');
  await button(page, 'Add to Notepad').click();
  await button(page, 'Close').click();
  await page.keyboard.press('KeyJ');
  await expect(page.getByRole('dialog', { name: 'Notepad' })).toContainText('any size');
  await look('notepad');
  await button(page, 'Close').click();
  await expect(page.getByText('Zombies 0 / 10')).toBeVisible();

  visitor.reachLevel(5);
  // In a small window the class cards come close to the player, and must still take a click.
  await page.setViewportSize(UPRIGHT);
  await button(page, 'Brawler').click();
  await expect(button(page, 'Brawler')).toBeHidden();

  visitor.room.warnOfShutdown();
  await page.keyboard.press('Escape');
  await expect(button(page, 'Remove').first()).toBeVisible();
  await look('pause menu of the creator', [page.getByText('The server is stopping')]);
  const { ownership } = visitor.room.privateRoom;
  ownership.update({ keyHash: 'that of another' });
  await expect(button(page, 'Remove')).toHaveCount(0);
  await look('pause menu', [page.getByRole('list', { name: 'People here' })]);
  await page.keyboard.press('Escape');
}

/** What takes the arena's place when the connection fails. The visitor must be in a room. It stops the server. */
export async function walkNotices({ page, server, room }, look) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route('**/matchmake/**', (route) => released.then(() => route.continue()));
  room.clients[0].ref.terminate();
  await expect(page.getByText('Reconnecting')).toBeVisible();
  await look('reconnecting');
  release();
  await expect(page.getByText('Reconnecting')).toBeHidden();
  await server.stop();
  await expect(page.getByText('as soon as it is back')).toBeVisible();
  await look('server gone');
  await button(page, 'Menu').click();
  await expect(page.getByRole('alert').first()).toBeVisible();
  await look('page with a warning');
  await page.getByRole('link', { name: 'Play' }).click();
  await button(page, 'PLAY').click();
  await expect(button(page, 'Try again')).toBeVisible();
  await look('failure');
}
