import { readFileSync } from 'node:fs';
import { readReplay } from '@guncircle/shared/replay-file';
import { ALL_FORMATS, BufferSource, Input } from 'mediabunny';
import { harm, place } from '../../bench/virtual-room/staging.ts';
import { createRoom } from '../../packages/sdk/src/public.ts';
import { audit } from './audit.js';
import { editorOn } from './editing.js';
import { BLUE, circles, expect, poll, test } from './fixtures.js';
import { look } from './legibility.js';
import { phone } from './phone.js';

const button = (page, name) => page.getByRole('button', { name, exact: typeof name === 'string' });
const fixture = (name) => `e2e/netcode/replays/${name}.gcreplay`;
const open = (page, file) => page.locator('input[type=file]').setInputFiles(file);
const time = (page) => page.getByRole('slider', { name: 'Time' });

async function saved(page, name) {
  const download = page.waitForEvent('download');
  await button(page, name).click();
  return download;
}

test('a death is played again with who did what, and the life can be kept', async ({ ada, server }) => {
  const { page, host, body } = ada;
  const [bob, far] = ['Bob', 'Far'].map((name) => host.simulation.apply({ type: 'join', name }));
  place(host, far, body.x + 2500, body.y);
  const killCam = page.getByRole('region', { name: 'Kill-cam' });
  async function die() {
    place(host, bob, body.x + 200, body.y);
    await ada.ticks(200);
    body.shielded = false;
    harm(host, body, 1000, bob);
  }
  await die();
  await expect(killCam).toBeVisible();
  expect(circles(await ada.frame(), BLUE)).not.toEqual([]);
  await expect(page.getByRole('list', { name: 'Damage taken' })).toHaveText('100 Bob');
  await expect(killCam).toBeHidden();
  expect(circles(await ada.frame(), BLUE)).toEqual([]);
  const path = await (await saved(page, 'Keep replay')).path();
  const { tape } = readReplay(readFileSync(path));
  expect(tape.scenesAt(tape.lastTick - 60)[0].bodies.map(({ id }) => id)).toEqual([body.id, bob.id]);

  await button(page, /^Respawn/).click();
  await poll(() => body.alive).toBe(true);
  await die();
  await expect(killCam).toBeVisible();
  await page.keyboard.press('ArrowRight');
  await expect(killCam).toBeHidden();
  await look(page, 'death with its damage');

  await page.goto(`${server.url}/replay`);
  await open(page, path);
  await expect(page.getByRole('region', { name: 'Followed player' })).toContainText('Ada');
});

test('the results lead to the best moment, which is saved as a clip over plain HTTP', async ({ visit, server }) => {
  const { code } = await createRoom(server.url, { mode: 'ffa', scoreLimit: 2, lobby: true });
  const ada = await (await visit()).join('Ada', `${server.url.replace('127.0.0.1', 'guncircle.test')}/r/${code}`);
  const { host, body } = ada;
  const victims = ['<i>Bob', 'Cy'].map((name) => host.simulation.apply({ type: 'join', name }));
  host.lobby.obey({ type: 'start' });
  while (!(host.world.round && host.world.tick > host.world.round.startsAt + 200)) ada.room.tick();
  for (const victim of victims) {
    // Out of earshot.
    place(host, victim, (body.x + 1500) % 3000, (body.y + 1500) % 3000);
    harm(host, Object.assign(victim, { shielded: false }), 1000, body);
    for (let tick = 0; tick < 150; tick++) ada.room.tick();
  }
  const opening = ada.page.context().waitForEvent('page');
  await ada.page
    .getByRole('link', { name: /2 kills in a row by Ada/ })
    .first()
    .click();
  const page = await opening;
  await ada.page.close();
  await expect(page.getByRole('combobox', { name: 'Camera' })).toHaveValue(String(body.id));
  await expect(page.getByRole('region', { name: 'Results' })).toContainText('wins');
  await time(page).fill('10');
  await expect(page.getByRole('list', { name: 'Kill feed' })).toContainText('Ada killed <i>Bob');
  expect(await page.evaluate(() => isSecureContext)).toBe(false);

  await time(page).fill('4');
  await button(page, 'Start here').click();
  await time(page).fill('7');
  await button(page, 'End here').click();
  await expect(page.getByRole('textbox', { name: 'Link to this moment' })).toHaveValue(new RegExp(`t=7&p=${body.id}$`));
  const download = saved(page, 'Save clip');
  await expect(page.getByRole('progressbar', { name: 'Making the clip' })).toBeVisible();
  const video = new Input({
    source: new BufferSource(readFileSync(await (await download).path())),
    formats: ALL_FORMATS,
  });
  expect(await video.getPrimaryVideoTrack()).toMatchObject({ displayWidth: 1280, displayHeight: 720 });
  expect(await video.computeDuration()).toBeGreaterThan(2);

  const link = page.url();
  await page.goto(new URL('/bunker?tab=matches', link).href);
  await page.getByRole('link', { name: 'Replay' }).click();
  await expect(time(page)).toBeVisible();
  await editorOn(page).open(new URL(link).origin);
  await page.getByRole('textbox', { name: 'A replay’s link' }).fill(link);
  await expect(button(page, 'Take it off')).toBeVisible();
});

test('files open on a phone, and a bad one says what is wrong', async ({ visit, server }) => {
  const { page } = await visit(phone());
  await page.goto(`${server.url}/replay/${'0'.repeat(32)}`);
  await expect(page.getByRole('alert')).toContainText('has gone');
  const whole = readFileSync(fixture('format-1'));
  const file = (buffer) => ({ name: 'a.gcreplay', mimeType: 'application/octet-stream', buffer });
  await open(page, file(Buffer.concat([whole.subarray(0, 200), whole.subarray(300)])));
  await expect(page.getByRole('alert')).toContainText('damaged');
  await look(page, 'replay that did not open');
  await open(page, file(whole.subarray(0, -5)));
  await expect(page.getByRole('status').filter({ hasText: 'cut short' })).toBeVisible();
  await page.getByRole('region', { name: 'Highlights' }).getByRole('button').first().tap();
  await button(page, 'Pause').tap();
  await time(page).fill('15');
  await look(page, 'replay');
  await audit(page, 360, 740);
  await button(page, 'A frame back').tap();
  await expect(page.locator('.replay-time output')).toContainText('0:14');
  await page.getByRole('combobox', { name: 'Camera' }).selectOption('whole');
  await button(page, 'Heat map').tap();
  await look(page, 'replay with its heat map');
  await page.getByRole('combobox', { name: 'Speed' }).selectOption('8');
  await page.getByRole('button', { name: 'Play', exact: true }).tap();
  await expect(time(page)).toHaveValue(/^(?!1[45]$)/);

  await page.reload();
  await open(page, fixture('format-1-crucible'));
  await page.getByRole('radio', { name: 'Round 3' }).check();
  await expect(page.getByRole('table', { name: 'The secret vector' })).toContainText(/\d/);
  await look(page, 'replay of the Crucible');
});
