import { addZombie, adjust, adjustMode, clear, kill } from '../../bench/virtual-room/staging.ts';
import { createRoom } from '../../packages/sdk/src/public.ts';
import { expect, poll, test, texts } from './fixtures.js';

const button = ({ page }, name) => page.getByRole('button', { name, exact: true });
const namesSeenBy = async (visitor) => texts(await visitor.frame());

test('in a Horde one friend revives another, and the Bunker shows the best wave', async ({ visit, server }) => {
  const { link } = await createRoom(server.url, { mode: 'horde' });
  const ada = await (await visit()).join('Ada', link);
  // The first wave waits until both are in place.
  adjustMode(ada.host, { until: ada.world.tick + 60 * 200 });
  const bob = await (await visit()).join('Bob', link);
  const wave = ada.page.getByRole('region', { name: 'Wave' });
  await expect(wave).toContainText('Wave 1');
  const { x, y } = ada.clearing();
  await ada.moveTo({ x, y });
  await bob.moveTo({ x: x + 200, y });
  // A wave of one zombie, which does not bite.
  adjustMode(ada.host, { phase: 'playing', waiting: 0 });
  clear(ada.host, 'zombie');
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
