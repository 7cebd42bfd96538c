import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { adjustRound, place } from '../../bench/virtual-room/staging.ts';
import { audit } from './audit.js';
import { editorOn } from './editing.js';
import { expect, poll, test } from './fixtures.js';
import { gamepadFor } from './gamepad.js';
import { fingersOn, phone } from './phone.js';

const TILED = join(import.meta.dirname, '../../packages/shared/src/files/tiled/fixtures/objects.tmx');
const wall = (x, y, width, height) => ({ kind: 'wall', x, y, width, height });

test('a map is drawn, play-tested and shared, and a second browser scores on it after a restart', async ({
  visit,
  server,
}) => {
  const ada = await visit({ viewport: { width: 1280, height: 720 } });
  const { page } = ada;
  const { open, button, map, draw, drag, pick, problems } = editorOn(page);
  const walls = async () => (await map()).obstacles;
  let link = '';

  await test.step('things are drawn, moved, resized, rotated and undone', async () => {
    await open(server.url);
    await page.getByLabel('Map name').fill('<b>Yard</b> 庭');
    await draw('Wall', [505, 395], [700, 600]);
    expect(await map()).toMatchObject({ name: '<b>Yard</b> 庭', obstacles: [wall(500, 400, 200, 200)] });
    await pick('Select');
    await drag([600, 500], [700, 500]);
    await drag([800, 600], [900, 700]);
    expect(await walls()).toEqual([wall(600, 400, 300, 300)]);
    await drag([750, 285], [1000, 300]);
    expect(await walls()).toEqual([{ ...wall(600, 400, 300, 300), angle: 45 }]);
    await page.keyboard.press('KeyM');
    expect((await walls())[1]).toEqual({ ...wall(1100, 400, 300, 300), angle: 135 });
    await drag([300, 200], [1700, 900]);
    await page.keyboard.press('Control+KeyD');
    expect(await walls()).toHaveLength(4);
    await page.keyboard.press('Delete');
    await page.keyboard.press('Control+KeyZ');
    expect(await walls()).toHaveLength(4);
    await page.keyboard.press('Control+Shift+KeyZ');
    expect(await walls()).toHaveLength(2);
  });

  await test.step('problems show as they are made, and stop a play-test', async () => {
    await page.getByLabel('Symmetry').selectOption('Left and right');
    await draw('Flag', [300, 1200]);
    await expect(page.getByRole('region', { name: 'Modes' })).not.toContainText('needs two flags');
    await pick('Spawn');
    await page.getByLabel('New ones are for').selectOption('Sun');
    await drag([750, 550]);
    await expect(problems).toContainText('This spawn is inside a wall.');
    await button('Play-test').click();
    await expect(page.getByRole('alert')).toContainText('2 errors');
    await audit(page, 1280, 720);
    await button('Undo').click();
    await draw('Spawn', [150, 1200]);
    await expect(problems).toHaveText('No problems');
  });

  await test.step('a play-test leaves the editor as it was, and a reload keeps the work', async () => {
    const drawn = await map();
    await button('Play-test').click();
    await expect(page.getByRole('region', { name: 'Team score' })).toBeVisible();
    await ada.findBody();
    expect([ada.world.mode.id, ada.world.players.length, ada.world.map.obstacles.length]).toEqual(['ctf', 4, 2]);
    await page.keyboard.press('Escape');
    await button('Back to the editor').click();
    await button('Undo').click();
    expect((await map()).spawns).toEqual([]);
    await button('Redo').click();
    await page.reload();
    const [download] = await Promise.all([page.waitForEvent('download'), button('Save file').click()]);
    expect(JSON.parse(readFileSync(await download.path(), 'utf8'))).toEqual(drawn);
    await button('Share').click();
    link = await page.getByRole('textbox', { name: 'The map’s link' }).inputValue();
    await button('Done').click();
    await draw('Wall', [900, 1100], [1100, 1300]);
  });

  await server.restart();
  const bob = await visit();
  const press = (name) => bob.page.getByRole('button', { name, exact: true }).click();

  await test.step('the link gives the map as it was shared, and a flag is captured on it', async () => {
    await bob.page.goto(link);
    await expect(bob.page.getByRole('heading', { level: 1 })).toHaveText('<b>Yard</b> 庭');
    await press('Play it');
    await bob.page.getByRole('radio', { name: 'Capture the Flag' }).check();
    await bob.page.getByRole('slider', { name: 'Bots' }).fill('0');
    await press('Create');
    await bob.join('Bob', await bob.page.getByRole('textbox', { name: 'Link to this room' }).inputValue());
    const settings = bob.page.getByRole('region', { name: 'Match settings' });
    await press('Change the map');
    await bob.page.getByRole('button', { name: /^Twin Forts/ }).click();
    await poll(() => bob.host.lobby.settings.map).toBe('twin-forts');
    await press('Change the map');
    await bob.page.getByRole('textbox', { name: 'A map’s link' }).fill(`Try this: ${link}!`);
    await press('Use');
    await expect(settings).toContainText('<b>Yard</b> 庭');
    await press('Start');
    await expect(bob.page.getByRole('region', { name: 'Countdown' })).toBeVisible();
    await bob.findBody();
    expect(bob.world.map.obstacles).toHaveLength(2);
    adjustRound(bob.host, { startsAt: bob.world.tick });
    place(bob.host, bob.body, 1700, 1200);
    await bob.ticks(10);
    place(bob.host, bob.body, 420, 1200);
    await bob.page.keyboard.down('KeyA');
    await expect(bob.page.getByRole('region', { name: 'Team score' })).toContainText('Sun 1');
    await bob.page.keyboard.up('KeyA');
  });

  await test.step('anyone can edit a copy, and its maker can take it down', async () => {
    await bob.page.goto(link);
    await bob.page.getByRole('link', { name: 'Edit a copy' }).click();
    await expect(bob.page.getByLabel('Map name')).toHaveValue('<b>Yard</b> 庭');
    await page.getByRole('link', { name: 'Maps' }).click();
    await button('Delete <b>Yard</b> 庭').click();
    await button('Delete').click();
    await expect(page.getByRole('list', { name: 'Your maps' })).toBeHidden();
    await bob.page.goto(link);
    await expect(bob.page.getByRole('alert')).toContainText('The map did not open');
  });
});

test('the editor works by fingers and by gamepad, opens files, and loses no draft', async ({ openPage, server }) => {
  const page = await openPage(phone({ width: 820, height: 1180 }));
  const pad = await gamepadFor(page);
  const { open, button, map, pixel, pick } = editorOn(page);
  const fingers = await fingersOn(page);
  const stroke = async (from, to) => {
    const [start, end] = [await pixel(from), await pixel(to)];
    const finger = await fingers.press(start);
    await finger.slide(end.x - start.x, end.y - start.y);
    await finger.lift();
  };
  await open(server.url);
  await pick('Wall');
  await stroke([400, 400], [800, 600]);
  await poll(async () => (await map()).obstacles).toEqual([wall(400, 400, 400, 200)]);

  // A pinch draws nothing, and the same stroke then covers half as much.
  const [left, right] = [await pixel([800, 1000]), await pixel([1200, 1000])];
  const pinch = [await fingers.press(left), await fingers.press(right)];
  for (const [index, finger] of pinch.entries()) await finger.slide((index - 0.5) * (right.x - left.x), 0);
  for (const finger of pinch) await finger.lift();
  await stroke([400, 400], [800, 600]);
  await poll(async () => (await map()).obstacles).toMatchObject([{ width: 400 }, { width: 200, height: 100 }]);

  await button('Add one in the middle').focus();
  await pad.press('A');
  await page.getByLabel('X', { exact: true }).focus();
  const { x } = (await map()).obstacles[2];
  await pad.press('right');
  await poll(async () => (await map()).obstacles[2].x).toBe(x + 25);

  await button('Open').click();
  const picker = page.locator('input[type=file]');
  await picker.setInputFiles({ name: 'broken.json', mimeType: 'text/plain', buffer: Buffer.from('{"size": "big"}') });
  await expect(page.getByRole('alert')).toContainText('broken.json: line 1: size');
  await picker.setInputFiles(TILED);
  await expect(page.getByRole('region', { name: 'From the file' })).toContainText('"Ramp": is left out');
  expect((await map()).name).toBe('Café & Yard');
  await button('Open').click();
  await button('A generated map').click();
  await poll(async () => (await map()).obstacles.length).toBeGreaterThan(10);
  await button('Open').click();
  await page
    .getByRole('list', { name: 'Drafts' })
    .getByRole('button', { name: /^Untitled map/ })
    .click();
  await poll(async () => (await map()).obstacles).toHaveLength(3);
});
