import { adjust, clear, pauseBots, place } from '../../bench/virtual-room/staging.ts';
import { BLUE, circles, expect, poll, RED, test, texts } from './fixtures.js';

test.use({ settings: { bots: 4 } });

test('two browsers and bots fight in one room', async ({ visit, server }) => {
  const ada = await (await visit()).join('Ada');
  const { host } = ada;
  // The bots wait, far off, so that they cannot decide the duel.
  pauseBots(host);
  for (const { player } of ada.world.bots) place(host, player, 4970, 4970);
  clear(host, 'bullet');

  const bob = await (await visit()).join('Bob');
  const feed = ({ page }) => page.getByRole('list', { name: 'Kill feed' });
  const leaderboard = ada.page.getByRole('list', { name: 'Leaderboard' });
  expect(server.rooms.size).toBe(1);
  await expect(leaderboard.getByRole('listitem')).toHaveCount(4);
  await expect(leaderboard.getByText('BOT', { exact: true })).toHaveCount(2);

  const { x, y } = ada.clearing();
  await ada.moveTo({ x, y });
  await bob.moveTo({ x: x + 150, y });
  await poll(async () => texts(await ada.frame())).toContain('Bob');
  await poll(async () => texts(await bob.frame())).toContain('Ada');
  await poll(async () => circles(await ada.frame(), RED).map((body) => Math.round(body.x))).toEqual([x + 150]);

  await ada.aimAt(bob.body);
  await ada.page.mouse.down();
  await expect(bob.page.getByRole('progressbar', { name: 'HP' })).not.toHaveText('100 / 100');
  await Promise.all([ada, bob].map((visitor) => expect(feed(visitor)).toContainText('Ada killed Bob')));
  await ada.page.mouse.up();
  await expect(bob.page.getByRole('alert')).toHaveText(/You died.*Killed by Ada.*Time alive\d+:\d\d.*Kills0.*Level\d/);
  expect(ada.body.kills).toBe(1);

  await bob.page.getByRole('button', { name: 'Respawn' }).click();
  await expect(bob.page.getByRole('alert')).toBeHidden();
  await expect(bob.page.getByRole('progressbar', { name: 'HP' })).toHaveText('100 / 100');
  expect(circles(await bob.frame(), BLUE)).toHaveLength(1);
  await bob.page.close();
  place(host, bob.body, 30, 4970);

  const [bot, other] = ada.world.bots;
  await ada.moveTo({ x, y });
  place(host, bot.player, x - 200, y);
  await poll(async () => texts(await ada.frame())).toEqual(expect.arrayContaining([bot.player.name, 'BOT']));
  // Bots spare a wounded beginner.
  ada.reachLevel(20);
  pauseBots(host, false);
  await poll(() => {
    // One bot is kept near, and the other far.
    adjust(host, bot.player, { x: x - 200, y });
    place(host, other.player, 4970, 4970);
    if (ada.body.alive) adjust(host, ada.body, { hp: 1 });
    return ada.body.alive;
  }).toBe(false);
  await expect(ada.page.getByRole('alert')).toContainText(`Killed by ${bot.player.name}`);
  await ada.page.keyboard.press('Space');
  await expect(ada.page.getByRole('alert')).toBeHidden();
});
