import { adjust, adjustMode, adjustRound, clear, join, kill, place } from '../../../bench/virtual-room/staging.ts';
import { expect } from '../fixtures.js';
import { look } from '../legibility.js';
import { switchToTouch } from '../phone.js';
import { addRivals, OWN_NAME, ownRow } from '../walk/rivals.js';
import { test } from './scene.js';

const browser = { hasTouch: true, reducedMotion: 'reduce' };
const button = (page, name) => page.getByRole('button', { name });
const leader = (page) => page.getByRole('list', { name: 'Leaderboard' }).getByRole('listitem').first();
const branchCalled = ({ rules }, name) => rules.branches.findIndex((branch) => branch.name === name) + 1;

async function fillFeed(scene, killers) {
  for (const killer of killers.slice(0, 5).reverse()) kill(scene.host, join(scene.host, 'Montgomery Major'), killer);
  await scene.show(1);
  await expect(scene.page.getByRole('list', { name: 'Kill feed' })).toContainText('killed');
}

test('no text of the free-for-all is cut, covered or too small', async ({ stage }) => {
  const scene = await stage({ name: OWN_NAME, browser });
  const { page, host, body, world } = scene;
  const rivals = addRivals(scene);
  await scene.moveTo(scene.clearing());
  await page.mouse.click(480, 270);
  await page.evaluate((map) => canned.hud.outposts.showTheWay(map, Infinity), { npcSpawns: world.map.npcSpawns });
  await expect(page.getByText('New here?')).toBeVisible();
  await look(page, 'newcomer', [ownRow(page), leader(page)]);

  await scene.walkUpTo('okoro');
  await page.evaluate(() => {
    canned.hud.outposts.tasks.value = [{ npc: 'okoro', kind: 'zombies', count: 0, goal: 10 }];
  });
  const task = page.getByText('Zombies 0 / 10');
  scene.reachLevel(10);
  adjust(host, body, { branch: branchCalled(world, 'Brawler'), medkits: 2, combo: 12, comboEndsAt: world.tick + 1e5 });
  await fillFeed(scene, rivals);
  await look(page, 'upgrades by mouse', [ownRow(page), task, button(page, 'Talk to'), button(page, 'Juggernaut')]);
  await switchToTouch(page);
  await button(page, 'Upgrade:').tap();
  await look(page, 'upgrades by touch', [ownRow(page), task, button(page, 'Juggernaut')]);
  await button(page, 'Upgrade:').tap();

  adjust(host, body, { branch: branchCalled(world, 'Juggernaut') });
  await scene.moveTo(scene.clearing());
  await scene.show(5);
  place(host, rivals[1], body.x + 200, body.y);
  adjustMode(host, { swarm: { phase: 'gathering', until: Infinity, rally: { x: 4900, y: body.y } } });
  await fillFeed(scene, rivals);
  await expect(ownRow(page)).toContainText(/^12/);
  await look(page, 'fight by touch', [ownRow(page), leader(page), task, page.getByText('Juggernaut')]);

  scene.notice = 'The server is stopping. You will rejoin as soon as you can.';
  await page.evaluate(() => {
    canned.hud.net.shown.value = true;
    canned.hud.net.reading.value = { ping: 120, framesPerSecond: 60, bytesPerSecond: 1234, corrections: 12, delay: 53 };
  });
  await fillFeed(scene, rivals);
  const warning = page.getByText(scene.notice);
  await look(page, 'warning', [ownRow(page), warning]);

  await page.evaluate(() => {
    canned.hud.net.shown.value = false;
  });
  kill(host, body, rivals[0]);
  await scene.show(1.5);
  await expect(page.getByText('Killed by')).toBeVisible();
  await look(page, 'dead', [warning]);
});

test('nor is any of Teams, for a watcher or a player', async ({ stage }) => {
  const watcher = await stage({ mode: 'teams', watches: true, browser });
  const scoreOn = ({ page }) => page.getByRole('region', { name: 'Team score' });
  addRivals(watcher);
  await watcher.show(1);
  await look(watcher.page, 'watching', [scoreOn(watcher), button(watcher.page, 'Next player')]);
  await watcher.page.close();

  const scene = await stage({ mode: 'teams', name: OWN_NAME, browser });
  const { page, host, body } = scene;
  const enemy = addRivals(scene).find(({ team }) => team !== body.team);
  await scene.show(1);
  await switchToTouch(page);
  await look(page, 'teams', [scoreOn(scene), ownRow(page)]);
  adjustRound(host, { scores: [29, 0] });
  kill(host, enemy, body);
  await scene.show(1);
  await look(page, 'results', [page.getByRole('heading', { name: 'Sun wins' })]);
  await scene.show(8);
  await look(page, 'countdown', [page.getByRole('region', { name: 'Countdown' })]);
});

test('nor is any of the modes with an objective, or of the chat', async ({ stage }) => {
  const scene = await stage({ mode: 'ctf', name: OWN_NAME, arenaSize: 3000, browser });
  const { page, host, world } = scene;
  const enemy = addRivals(scene).find(({ team }) => team === 2);
  const [ours, theirs] = world.map.objectives;
  place(host, enemy, ours.x, ours.y);
  await scene.moveTo(theirs);
  await scene.moveTo({ x: theirs.x - 200, y: theirs.y });
  await page.evaluate(() => {
    const { chat } = canned.hud;
    chat.receive({ type: 'history', allowsText: true, lines: [] });
    chat.receive({
      type: 'line',
      id: 1,
      name: 'Maximiliana Wolf',
      to: 'team',
      text: 'I will take the left, you go right',
    });
  });
  await look(page, 'flag', [page.getByRole('region', { name: 'Team score' }), page.getByText('You have their flag')]);
  await page.close();

  const last = await stage({ mode: 'last', matchRules: { squad: 2 }, name: OWN_NAME, arenaSize: 3000, browser });
  const rivals = addRivals(last);
  await last.show(0.1);
  adjustRound(last.host, { endsAt: last.world.tick + 60 * 100 });
  kill(last.host, last.body, rivals[1]);
  await last.show(1.5);
  await switchToTouch(last.page);
  await look(last.page, 'down in a squad', [
    last.page.getByText('You are down'),
    last.page.getByRole('region', { name: 'Match' }),
  ]);
});

test('nor is any of a Horde', async ({ stage }) => {
  const scene = await stage({ mode: 'horde', name: OWN_NAME, browser });
  const { page, host, body } = scene;
  addRivals(scene);
  adjustMode(host, { phase: 'playing', waiting: 9999 });
  await scene.moveTo(scene.clearing());
  const wave = page.getByRole('region', { name: 'Wave' });
  await expect(wave).toContainText('zombies left');
  await look(page, 'horde', [wave]);
  adjustMode(host, { waiting: 0 });
  clear(host, 'zombie');
  await scene.show(1);
  await look(page, 'perks', [wave, page.getByText('Pick a perk')]);
  await page
    .getByRole('button', { name: /\+\d+%/ })
    .last()
    .click();
  expect(await page.evaluate(() => canned.actions)).toEqual([{ type: 'branch', slot: 2 }]);
  place(host, body, 60, 60);
  kill(host, body);
  await scene.show(1.5);
  await expect(page.getByText('You are down')).toBeVisible();
  await look(page, 'down', [wave]);
});
