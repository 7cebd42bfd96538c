import { killPlayer } from '../../packages/server/src/arena/damage.ts';
import { expect, poll, test, texts } from './fixtures.js';

test('markup, emoji and every script stay text wherever a name is shown', async ({ visit }) => {
  const name = '<i>é&amp;名🦊</i>';
  const ada = await (await visit()).join(name);
  const { page, world, room, body } = ada;
  const others = ['<img src=x>', 'مرحبا', 'नमस्ते', '👩‍👩‍👧 Ира'].map((other) => room.host.join(other));
  const leaderboard = page.getByRole('list', { name: 'Leaderboard' });
  for (const player of [{ name }, ...others]) await expect(leaderboard).toContainText(player.name);
  await poll(async () => texts(await ada.frame())).toContain(name);

  killPlayer(world, body, others[0]);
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
