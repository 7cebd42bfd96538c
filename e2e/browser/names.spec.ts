import { join, kill } from '../../bench/virtual-room/staging.ts';
import { Connection } from '../../packages/sdk/src/index.ts';
import { expect, poll, test, texts } from './fixtures.js';

test('markup, emoji and every script stay text wherever a name is shown', async ({ visit }) => {
  const name = '<i>é&amp;名🦊</i>';
  const ada = await (await visit()).join(name);
  const { page, room, body } = ada;
  const others = ['<img src=x>', 'مرحبا', 'नमस्ते', '👩‍👩‍👧 Ира'].map((other) => join(room.host, other));
  const leaderboard = page.getByRole('list', { name: 'Leaderboard' });
  for (const player of [{ name }, ...others]) await expect(leaderboard).toContainText(player.name);
  await poll(async () => texts(await ada.frame())).toContain(name);

  kill(ada.host, body, others[0]);
  await expect(page.getByRole('list', { name: 'Kill feed' })).toHaveText(`<img src=x> killed ${name}`);
  await expect(page.getByRole('alert')).toContainText('Killed by <img src=x>');
  await expect(page.locator('i, img[src=x]')).toHaveCount(0);
});

test('the menu takes 16 characters, however many code points they have', async ({ visit, server }) => {
  const { page } = await visit();
  await page.goto(server.url);
  const field = page.getByRole('textbox', { name: 'Name' });
  await field.fill('👩‍👩‍👧'.repeat(20));
  await expect(field).toHaveValue('👩‍👩‍👧'.repeat(16));
});

test('a name that is not allowed is sent back to its field, with the reason', async ({ visit }) => {
  const ada = await visit();
  const { page } = ada;
  await ada.pressPlay('sh1thead');
  await expect(page.getByRole('alert')).toHaveText('That name is not allowed here. Pick another.');
  const field = page.getByRole('textbox', { name: 'Name' });
  await expect(field).toBeFocused();
  await field.fill('Ada');
  await expect(page.getByRole('alert')).toHaveCount(0);
  await field.press('Enter');
  await expect(page.getByRole('list', { name: 'Leaderboard' })).toContainText('Ada');
});

test("an input method's letters are left alone until they have become characters", async ({ visit, server }) => {
  const { page } = await visit();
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

const question = (page) => page.getByRole('dialog', { name: 'What is your name?' });

async function answer(page, name) {
  await expect(question(page).getByRole('textbox')).toBeFocused();
  await question(page).getByRole('textbox').fill(name);
  await page.keyboard.press('Enter');
}

test('a watcher and one who joins from the list are asked for a name, once', async ({ visit, server }) => {
  const ada = await Connection.open(server.url, { name: 'Ada' });
  const [room] = server.rooms;
  const { world } = room.host;
  const names = () => poll(() => world.players.map(({ name }) => name));
  const { page } = await visit({ isAskedForName: true });
  await page.goto(server.url);
  await page.getByRole('button', { name: /code/i }).click();
  await page.getByRole('textbox', { name: 'Room code' }).fill(`Come! ${server.url}/r/${room.roomId}?from=chat :)`);
  await page.keyboard.press('Enter');
  await page.getByRole('button', { name: 'Watch', exact: true }).click();
  await page.getByRole('button', { name: /Join the fight/ }).click();
  await question(page).getByRole('button', { name: 'Cancel' }).click();
  await expect(page.getByText('Watching Ada')).toBeVisible();
  await page.evaluate(() => document.activeElement.blur());
  await page.keyboard.press('Enter');
  await answer(page, 'sh1thead');
  await expect(question(page)).toContainText('That name is not allowed here.');
  await answer(page, 'Anushka');
  await names().toEqual(['Ada', 'Anushka']);

  const second = await page.context().newPage();
  await page.close();
  await second.goto(server.url);
  await second.getByRole('button', { name: `Join ${room.roomId}` }).click();
  await expect(second.getByLabel('Arena', { exact: true })).toBeVisible();
  expect(world.players.at(-1).name).toMatch(/^Anushka/);
  await second.close();

  const cy = await visit({ isAskedForName: true });
  await cy.page.goto(server.url);
  await cy.page.getByRole('button', { name: `Join ${room.roomId}` }).click();
  await answer(cy.page, 'Cy');
  await names().toContain('Cy');
  await ada.leave();
});

test('PLAY asks nothing, and a table with people at it asks for a name', async ({ visit, server }) => {
  const [host, guest] = [await visit({ isAskedForName: true }), await visit({ isAskedForName: true })];
  await host.page.goto(`${server.url}/crucible`);
  await host.page.getByRole('button', { name: 'Private table' }).click();
  await answer(host.page, 'Ada');
  const link = await host.page.getByRole('textbox', { name: 'Link to this table' }).inputValue();
  expect((await guest.join('')).body.name).toBe('Player');
  await guest.page.goto(link);
  await answer(guest.page, 'Bích');
  await expect(host.page.getByText('Bích')).toBeVisible();
});
