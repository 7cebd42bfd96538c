import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { addZombie } from '../../bench/virtual-room/staging.ts';
import { writePack } from '../support/pack.js';
import { circles, expect, poll, test } from './fixtures.js';

/** Runs in the page. */
function noteSounds() {
  window.heard = [];
  for (const [Kind, method] of [
    [AudioBufferSourceNode, 'start'],
    [HTMLMediaElement, 'play'],
  ]) {
    const original = Kind.prototype[method];
    Kind.prototype[method] = function (...args) {
      heard.push(this.src ?? this.buffer.duration.toFixed(2));
      return original.apply(this, args);
    };
  }
}

test.describe('the example pack', () => {
  test.use({ settings: { content: 'examples/reef' } });

  test('has its own name, pictures and sounds', async ({ visit, server }) => {
    const { pictures, music, logo } = (await (await fetch(`${server.url}/api/site`)).json()).theme;
    const ada = await visit();
    const { page } = ada;
    await page.addInitScript(noteSounds);
    await page.goto(server.url);
    await expect(page).toHaveTitle(/Reef Rumble/);
    await expect(page.locator(`img[src$="${logo}"]`).first()).toBeVisible();
    await expect(page.locator('body')).not.toContainText(/GunCircle|Crucible|Missions/);
    await page.goto(`${server.url}/maps`);
    await expect(page.getByRole('link', { name: /^Atoll/ })).toBeVisible();
    await page.getByRole('link', { name: 'Bunker' }).click();
    // No skin would show on its pictured guns.
    await expect(page.getByRole('region', { name: 'Shop' }).locator('legend')).toHaveText(['Circle', 'Name tag']);

    await ada.join('Ada');
    addZombie(ada.host, 0, { x: ada.body.x + 200, y: ada.body.y });
    await page.mouse.move(10, 10);
    await page.mouse.down();
    const drawn = new Set();
    const wanted = [pictures.bodies, pictures.guns, pictures.zombies, pictures.projectiles].map((it) => it.default);
    await poll(async () => {
      for (const { sheet } of (await ada.frame()).marks) drawn.add(sheet?.replace(`${server.url}/`, ''));
      return [...drawn];
    }).toEqual(expect.arrayContaining(wanted));
    // The bubble's file is this long.
    await poll(() => page.evaluate(() => heard)).toEqual(
      expect.arrayContaining(['0.11', `${server.url}/${music.arena}`]),
    );
  });
});

test('under --watch an edited gun is fired without a reload, and a broken edit shows its line', async ({
  visit,
  server,
}) => {
  const pistol = (bulletColor) => ({ 'guns.json': { change: [{ id: 'pistol', bulletColor }] } });
  const content = writePack(mkdtempSync(join(tmpdir(), 'guncircle-watch-')), pistol('#112233'));
  await server.restart({ content, watch: true });
  const ada = await (await visit()).join('Ada');
  const { page } = ada;
  await ada.moveTo(ada.clearing());
  await page.evaluate(() => (window.isFirstLoad = true));
  const fires = (colour) =>
    poll(async () => {
      await page.mouse.click(900, 360, { delay: 60 });
      return circles(await ada.frame(), colour).length;
    }).toBeGreaterThan(0);
  await fires('#112233');

  writePack(content, pistol('#00ff88'));
  await fires('#00ff88');
  expect(ada.world.players).toEqual([ada.body]);

  addZombie(ada.host, 0, { x: ada.body.x - 300, y: ada.body.y });
  for (const color of ['#123456', '#654321']) {
    writePack(content, { 'zombies.json': { change: [{ id: 'shambler', color, speed: 20, notice: 100 }] } });
    await poll(async () => (await ada.frame()).marks.map(({ colour }) => colour)).toContain(color);
  }

  writePack(content, { 'guns.json': '{ "change": [\n{ "id": "pistol", "damage": -5 }] }' });
  const fault = page.getByRole('alert').filter({ hasText: 'guns.json:2' });
  await expect(fault).toContainText('damage');
  await fires('#00ff88');

  writePack(content, pistol('#ff00aa'));
  await expect(fault).toBeHidden();
  await fires('#ff00aa');
  expect(await page.evaluate(() => window.isFirstLoad)).toBe(true);
  await server.stop();
  rmSync(content, { recursive: true });
});
