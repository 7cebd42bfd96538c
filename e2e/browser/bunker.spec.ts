import { readFileSync } from 'node:fs';
import { setFields } from '../../packages/server/src/profiles/profile-store.ts';
import { api } from '../support/api.js';
import { audit } from './audit.js';
import { expect, poll, test } from './fixtures.js';
import { tokenOf } from './token.js';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const balance = (page) => page.getByRole('region', { name: 'Balance' });

/** Opens the Bunker from the menu, for a new profile with these fields. */
async function openBunker({ page, server }, fields) {
  await page.goto(server.url);
  await expect(balance(page)).toBeVisible();
  const id = await server.profiles.identify(await tokenOf(page, server));
  await server.profiles.change(id, (db) => setFields(db, id, fields));
  await page.getByRole('link', { name: 'Bunker' }).click();
  await expect(balance(page)).toHaveText(`${fields.coins} coins`);
  return page;
}

test('a profile is spent, carried to another browser and deleted', async ({ visit, server }) => {
  const visitor = await visit();
  await visitor.page.clock.install();

  await test.step('a skin is tried on, bought once and worn, and the Bunker survives a reload and Back', async () => {
    const page = await openBunker(visitor, { coins: 100 });
    const preview = page.getByRole('img', { name: 'Preview' });
    const picture = () => preview.evaluate((canvas) => canvas.toDataURL());
    await expect(preview).toBeVisible();
    const plain = await picture();
    await page.getByRole('radio', { name: 'Hazard' }).check();
    await poll(picture).not.toBe(plain);
    await expect(button(page, 'Buy Hazard for 120 coins')).toBeDisabled();
    await expect(page.getByText('You are 20 coins short')).toBeVisible();

    await page.keyboard.press('ArrowLeft');
    await page.keyboard.press('Tab');
    await expect(button(page, 'Buy Jawbreaker for 60 coins')).toBeFocused();
    const purchases = [];
    page.on('request', (request) => request.method() === 'PUT' && purchases.push(request));
    await button(page, 'Buy Jawbreaker for 60 coins').click();
    await button(page, 'Pay 60 coins').dblclick();
    await expect(button(page, 'Wearing Jawbreaker')).toBeFocused();
    expect(purchases).toHaveLength(1);
    await page.getByRole('radio', { name: 'Root Access Found in the arena' }).check();
    await expect(button(page, 'Root Access is not for sale')).toBeDisabled();

    await button(page, 'Rename').click();
    await page.getByRole('textbox', { name: 'New name' }).fill('<i>Ada');
    await page.keyboard.press('Enter');
    await expect(page.getByRole('heading', { name: '<i>Ada' })).toBeVisible();
    await page.reload();
    await expect(page.getByRole('radio', { name: 'Jawbreaker Worn' })).toBeChecked();
    await expect(balance(page)).toHaveText('40 coins');
    await page.goBack();
    await expect(page.getByRole('textbox', { name: 'Name' })).toHaveValue('<i>Ada');
  });

  await test.step('the menu and the Bunker fit a desktop and a phone, with no serious axe finding', async () => {
    const page = await openBunker(visitor, { name: 'W'.repeat(16), coins: 100, best_score: 1234 });
    await expect(page.getByRole('listitem')).toContainText('1,234');
    await audit(page, 1280, 720);
    await audit(page, 360, 740);
    await page.getByRole('link', { name: 'Play' }).click();
    await expect(button(page, 'PLAY')).toBeVisible();
    await audit(page, 1280, 720);
    await audit(page, 360, 740);
    await page.setViewportSize({ width: 960, height: 540 });
  });

  await test.step('a code is replaced only when that is confirmed, and what another device voids or deletes leaves the page', async () => {
    const page = await openBunker(visitor, { coins: 7, best_level: 5, best_score: 0 });
    await expect(page.getByText('Best score counts only public rooms')).toBeVisible();
    await expect(page.getByText('inner state stays secret, and is left out')).toBeVisible();
    const shown = page.getByRole('textbox', { name: 'Your recovery code' });
    await button(page, 'Make a recovery code').click();
    const code = await shown.inputValue();
    await button(page, 'Make a recovery code').click();
    await button(page, 'Cancel').click();
    const { token } = (await api(server.url, 'POST', 'profile/recover', { body: { code } })).body;
    expect(token).toBeDefined();
    await button(page, 'Make a recovery code').click();
    await button(page, 'Replace it').click();
    await expect(shown).not.toHaveValue(code);

    await api(server.url, 'POST', 'profile/recovery-code', { token });
    await page.clock.fastForward(5000);
    await expect(page.getByRole('alert')).toContainText('has been replaced');
    await expect(shown).toHaveCount(0);
    await api(server.url, 'DELETE', 'profile', { token });
    await page.clock.fastForward(30_000);
    await expect(balance(page)).toHaveText('0 coins');
  });

  await test.step('a code carries a profile to another browser, where it is exported and deleted', async () => {
    const home = await openBunker(visitor, { name: 'Ada', coins: 7 });
    // As over plain HTTP.
    await home.evaluate(() => delete Navigator.prototype.clipboard);
    await button(home, 'Make a recovery code').click();
    await button(home, 'Copy').click();
    await expect(home.getByText('Copied.')).toBeVisible();
    const code = await home.getByRole('textbox', { name: 'Your recovery code' }).inputValue();

    const away = await openBunker(await visit(), { coins: 2 });
    await button(away, 'Enter a code').click();
    await expect(away.getByRole('dialog')).toContainText('Player, with 2 coins, stays on this device');
    await away.getByRole('textbox', { name: 'Recovery code' }).fill('WRONG');
    await away.keyboard.press('Enter');
    await expect(away.getByRole('dialog').getByRole('alert')).toBeVisible();
    await away.getByRole('textbox', { name: 'Recovery code' }).fill(code);
    await away.keyboard.press('Enter');
    await expect(balance(away)).toHaveText('7 coins');

    // The profile that was left is still there, even once the browser has lost its own storage.
    await away.evaluate(() => localStorage.clear());
    await away.reload();
    await expect(balance(away)).toHaveText('7 coins');
    await button(away, 'Switch to Player').click();
    await expect(balance(away)).toHaveText('2 coins');
    await button(away, 'Switch to Ada').click();
    await button(away, 'Forget Player').click();
    await button(away, 'Forget it').click();
    await expect(away.getByRole('list', { name: 'Other profiles' })).toBeHidden();
    expect((await away.context().cookies())[0].value).toBe(await tokenOf(away, server));

    const [download] = await Promise.all([away.waitForEvent('download'), button(away, 'Export my data').click()]);
    expect(readFileSync(await download.path(), 'utf8')).toContain('"name": "Ada"');
    await button(away, 'Delete my profile').click();
    await button(away, 'Delete for good').click();
    await expect(balance(away)).toHaveText('0 coins');

    // The first browser still holds a token of the deleted profile.
    await home.getByRole('link', { name: 'Play' }).click();
    await button(home, 'PLAY').click();
    await expect(home.getByRole('list', { name: 'Leaderboard' })).toContainText('Player');
  });
});
