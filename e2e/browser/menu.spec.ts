import { audit } from './audit.js';
import { expect, test } from './fixtures.js';
import { middleOf } from './phone.js';
import { ENTER, handsOn, LATER, QUICKLY } from './presses.js';
import { keyFor, openSettings, rebind } from './settings.js';

const button = (page, name) => page.getByRole('button', { name, exact: true });

test.use({ settings: { maxRooms: 1 } });

test('the menu is set up, and takes names and codes', async ({ visit, server }) => {
  const ada = await visit();
  const { page } = ada;
  await page.goto(server.url);

  await test.step('the menu takes 16 characters, however many code points they have', async () => {
    const field = page.getByRole('textbox', { name: 'Name' });
    await field.fill('👩‍👩‍👧'.repeat(20));
    await expect(field).toHaveValue('👩‍👩‍👧'.repeat(16));
  });

  await test.step('settings are remembered, and damaged ones fall back', async () => {
    const dialog = await openSettings(page);
    const slider = (name) => dialog.getByRole('slider', { name });
    await slider('Volume').fill('0');
    await slider('HUD size').fill('130');
    for (const name of ['Mute', 'north up', 'Colour-blind mode']) await dialog.getByRole('checkbox', { name }).check();
    await audit(page, 360, 740);
    await dialog.getByRole('button', { name: 'Done' }).click();
    await expect(page.getByRole('button', { name: 'Settings' })).toBeFocused();

    await page.reload();
    await openSettings(page);
    await expect(slider('Volume')).toHaveValue('0');
    await expect(slider('HUD size')).toHaveValue('130');
    await expect(dialog.getByRole('checkbox', { checked: true })).toHaveCount(3);

    await page.evaluate(() => {
      const damage = { volume: ' ', hudScale: '40', muted: '{', colourBlind: 'null', miniMap: '7' };
      for (const [name, text] of Object.entries(damage)) localStorage.setItem(`guncircle.${name}`, text);
    });
    await page.reload();
    await openSettings(page);
    await expect(slider('Volume')).toHaveValue('60');
    await expect(slider('HUD size')).toHaveValue('100');
    await expect(dialog.getByRole('checkbox', { checked: true })).toHaveCount(0);
  });

  await test.step('a conflict is shown until it is fixed, Esc cancels, and the keys can be reset', async () => {
    await page.evaluate(() => localStorage.setItem('guncircle.keys', '{"reload":[7'));
    await page.goto(server.url);
    await page.getByRole('button', { name: 'Settings' }).click();
    const keys = page.getByRole('region', { name: 'Keys' });
    await rebind(page, 'Reload', 'Escape');
    await expect(keyFor(page, 'Reload')).toHaveText('R');
    await rebind(page, 'Reload', 'Control');
    await expect(keys).toContainText('That key cannot be used');
    await page.keyboard.press('Space');
    await expect(keys.getByText('Conflict')).toHaveText([
      'Conflict: Space is also for Respawn.',
      'Conflict: Space is also for Reload.',
    ]);
    await audit(page, 360, 740);

    await rebind(page, 'Respawn', 'Delete');
    await expect(keys).not.toContainText('Conflict');
    await expect(page.getByLabel('Controls')).toContainText('ReloadSpace');
    await page.getByRole('button', { name: 'Reset keys' }).click();
    await expect(keyFor(page, 'Reload')).toHaveText('R');
    await page.keyboard.press('Escape');
    await expect(keys).toBeHidden();
  });

  await test.step('the controls are labelled with the letters on this keyboard', async () => {
    await page.addInitScript(() => {
      navigator.keyboard.getLayoutMap = async () => new Map(Object.entries({ KeyW: 'z', KeyA: 'q' }));
    });
    await page.goto(server.url);
    await expect(page.getByLabel('Controls')).toContainText('MoveZQSD');
  });

  await test.step('where the browser does not tell the layout, labels are learned from the keys', async () => {
    await page.setViewportSize({ width: 960, height: 540 });
    await page.addInitScript(() => delete Navigator.prototype.keyboard);
    await page.evaluate(() => localStorage.clear());
    await page.goto(server.url);
    await expect(page.getByLabel('Controls')).toContainText('MoveWASD');
    await page.dispatchEvent('body', 'keydown', { key: 'z', code: 'KeyW' });
    await page.reload();
    await expect(page.getByLabel('Controls')).toContainText('MoveZASD');
  });

  await test.step('a dialog does not take the second half of the double click or the doubled Enter that opened it', async () => {
    const hands = await handsOn(page);
    const dialog = page.getByRole('dialog');
    // Done, which has the focus, closes it again.
    await button(page, 'Settings').focus();
    await hands.key(ENTER, LATER);
    await expect(button(page, 'Done')).toBeFocused();
    await hands.key(ENTER, QUICKLY);
    await expect(dialog).toBeVisible();
    await hands.key(ENTER, LATER);
    await expect(dialog).toBeHidden();

    const opener = button(page, 'Create a private room');
    const spot = await middleOf(opener);
    await hands.click(spot, LATER);
    const create = dialog.getByRole('button', { name: 'Create' });
    await create.evaluate(
      (it, { x, y }) => Object.assign(it.style, { position: 'fixed', left: `${x - 9}px`, top: `${y - 9}px` }),
      spot,
    );
    await hands.click(spot, QUICKLY);
    await expect(create).toHaveAttribute('aria-disabled', 'false');
    expect([...server.rooms]).toEqual([]);
    await hands.click(spot, LATER);
    await page.waitForURL('**/r/*');
  });

  await test.step('the limit on rooms offers a way forward', async () => {
    await page.goto(server.url);
    await button(page, 'Create a private room').click();
    await button(page, 'Create').click();
    const [{ roomId }] = server.rooms;
    await expect(page.getByRole('button', { name: `Go to ${roomId}` })).toBeVisible();
    await page.getByRole('button', { name: `Close ${roomId}` }).click();
    await page.waitForURL('**/r/*');
    expect([...server.rooms].map((room) => room.roomId)).toEqual([page.url().slice(-6)]);
    expect(page.url()).not.toContain(roomId);
  });

  await test.step("an input method's letters are left alone until they have become characters", async () => {
    const devTools = await page.context().newCDPSession(page);
    const expectComposing = async (field) => {
      await field.fill('');
      const text = "ou'yang'xiang'xiang'zhuang";
      await devTools.send('Input.imeSetComposition', { text, selectionStart: text.length, selectionEnd: text.length });
      await expect(field).toHaveValue(text);
      await devTools.send('Input.insertText', { text: '欧阳香香' });
      await expect(field).toHaveValue('欧阳香香');
      await devTools.send('Input.imeSetComposition', { text: 'zhuang', selectionStart: 6, selectionEnd: 6 });
      await devTools.send('Input.insertText', { text: '𠮷'.repeat(20) });
      await expect(field).toHaveValue(`欧阳香香${'𠮷'.repeat(12)}`);
    };
    await page.goto(server.url);
    await expectComposing(page.getByRole('textbox', { name: 'Name' }));
    await page.goto(`${server.url}/bunker?tab=decks`);
    await page.getByRole('button', { name: 'Start an empty deck' }).first().click();
    await expectComposing(page.getByRole('textbox', { name: 'Deck name' }));
  });

  await test.step('a wrong code says so, in a link and when typed, and a right one is found', async () => {
    await page.goto(`${server.url}/r/NOSUCH`);
    await expect(page.getByRole('alert')).toContainText('There is no room with that code');
    await page.getByRole('link', { name: 'Go to the menu' }).click();
    await button(page, 'Enter a code').click();
    await page.getByRole('textbox', { name: 'Room code' }).fill('NOSUCH');
    await page.keyboard.press('Enter');
    await expect(page.getByRole('alert')).toContainText('There is no room with that code');
    const [{ roomId: code }] = server.rooms;
    await page.getByRole('textbox', { name: 'Room code' }).fill(` ${code.toLowerCase()}`);
    await page.keyboard.press('Enter');
    await expect(page.getByRole('heading', { name: `Room ${code}` })).toBeVisible();
  });

  await test.step('a name that is not allowed is sent back to its field, with the reason', async () => {
    await server.restart();
    await ada.pressPlay('sh1thead');
    await expect(page.getByRole('alert')).toHaveText('That name is not allowed here. Pick another.');
    const field = page.getByRole('textbox', { name: 'Name' });
    await expect(field).toBeFocused();
    await field.fill('Ada');
    await expect(page.getByRole('alert')).toHaveCount(0);
    await field.press('Enter');
    await expect(page.getByRole('list', { name: 'Leaderboard' })).toContainText('Ada');
  });
});
