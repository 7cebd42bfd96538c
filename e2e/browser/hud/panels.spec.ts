import { adjust, adjustRound, join, kill } from '../../../bench/virtual-room/staging.ts';
import { audit } from '../audit.js';
import { expect, texts } from '../fixtures.js';
import { test } from './scene.js';

test('markup, emoji and every script stay text wherever a name is shown', async ({ stage }) => {
  const name = '<i>é&amp;名🦊</i>';
  const ada = await stage({ name });
  const { page, host, body } = ada;
  const others = ['<img src=x>', 'مرحبا', 'नमस्ते', '👩‍👩‍👧 Ира'].map((other) => join(host, other));
  await ada.show();
  const leaderboard = page.getByRole('list', { name: 'Leaderboard' });
  for (const player of [{ name }, ...others]) await expect(leaderboard).toContainText(player.name);
  expect(texts(await ada.frame())).toContain(name);

  kill(host, body, others[0]);
  await ada.show();
  await expect(page.getByRole('list', { name: 'Kill feed' })).toHaveText(`<img src=x> killed ${name}`);
  await expect(page.getByRole('alert')).toContainText('Killed by <img src=x>');
  await expect(page.locator('i, img[src=x]')).toHaveCount(0);
});

test('the feed keeps the last five kills for six seconds, and Respawn asks for a new life', async ({ ada }) => {
  const { page, host, body } = ada;
  const feed = page.getByRole('list', { name: 'Kill feed' }).locator('li');
  for (let count = 1; count <= 5; count++) kill(host, join(host, `Victim ${count}`), body);
  kill(host, body, join(host, 'Bob'));
  await ada.show();
  await expect(feed).toHaveText([2, 3, 4, 5].map((count) => `Ada killed Victim ${count}`).concat('Bob killed Ada'));
  await ada.show(6);
  await expect(feed).toHaveCount(0);
  await page.getByRole('button', { name: 'Respawn' }).click();
  expect(await page.evaluate(() => canned.actions)).toEqual([{ type: 'confirm' }]);
});

test('each change to health, XP, rounds and medkits is shown', async ({ ada }) => {
  const { page, host, body, world } = ada;
  const [ammunition, bar] = [
    page.getByRole('region', { name: 'Ammunition' }),
    (name) => page.getByRole('progressbar', { name }),
  ];
  for (const [changes, part, text] of [
    [{ hp: 40, hurtAt: world.tick }, bar('HP'), '40 / 100'],
    [{ xp: 7 }, bar('XP'), '7 / 50 XP'],
    [{ ammo: body.ammo.with(0, 3) }, ammunition, '3 / 10'],
    [{ medkits: 2 }, ammunition, 'Medkit ×2'],
    [{ reloading: 60 }, ammunition, 'Reloading'],
  ]) {
    adjust(host, body, changes);
    await ada.show();
    await expect(part).toContainText(text);
  }
  await ada.show(1);
  await expect(ammunition).toContainText('10 / 10');
  await expect(ammunition).not.toContainText('Reloading');
});

test('Teams shows the score and the winner', async ({ stage }) => {
  const ada = await stage({ mode: 'teams' });
  const { page, host, body } = ada;
  const enemy = join(host, 'Bob');
  await ada.show();
  const score = page.getByRole('region', { name: 'Team score' });
  await expect(score).toContainText('With Sun');
  adjustRound(host, { scores: [29, 0] });
  await ada.show(0.5);
  await expect(score).toContainText('Sun 29');
  kill(host, enemy, body);
  await ada.show(0.5);
  await expect(page.getByRole('heading', { name: 'Sun wins' })).toBeVisible();
  await audit(page, 960, 540);
});

test('a choice that prediction makes in place is shown', async ({ ada }) => {
  const { page } = ada;
  ada.reachLevel(5);
  await ada.show();
  await expect(page.getByText('Pick a class')).toBeVisible();
  await page.evaluate(() => Object.assign(canned.source.frame.self.state, { branch: 1 }));
  await expect(page.getByText('Pick a class')).toBeHidden();
});

test('the HUD follows rules that change during play', async ({ ada: { page } }) => {
  const needed = page.getByRole('progressbar', { name: 'XP' });
  await expect(needed).toContainText('/ 50 XP');
  await page.evaluate(() => {
    const { frame } = canned.source;
    const { arena } = frame.rules;
    frame.rules = { ...frame.rules, arena: { ...arena, xp: { ...arena.xp, firstLevel: 1200 } } };
  });
  await expect(needed).toContainText('/ 1,200 XP');
});

test('right to left, the words turn and the panels keep their sides', async ({ ada: { page } }) => {
  const panels = page.locator('.mini-map, .vitals, .ammunition');
  const boxes = () => panels.evaluateAll((all) => all.map((it) => it.getBoundingClientRect().x));
  const before = await boxes();
  await page.evaluate(() => (document.documentElement.dir = 'rtl'));
  expect(await boxes()).toEqual(before);
  await expect(page.getByRole('list', { name: 'Leaderboard' })).toHaveCSS('direction', 'rtl');
});
