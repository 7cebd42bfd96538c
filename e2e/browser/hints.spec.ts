import { clear, dropOrbs } from '../../bench/virtual-room/staging.ts';
import { expect, poll, test } from './fixtures.js';

const hintOn = (page) => page.locator('.play-hint');

/** Reaching the first character ends the arrow, which the later hints wait for. */
async function followArrow(ada) {
  const { x, y } = ada.world.terrain.npcSpawns.find(({ npc }) => npc === 0);
  await poll(() => Math.hypot(ada.body.vx, ada.body.vy)).toBe(0);
  await ada.moveTo({ x: x + 40, y });
  await expect(ada.page.getByText('Follow the arrow')).toBeHidden();
  await ada.moveTo(ada.clearing());
}

test('hints come one at a time, go when followed, stay away, and can be had again', async ({ ada }) => {
  const { page, body } = ada;
  const hint = hintOn(page);
  // So that none is collected before its turn.
  clear(ada.host, 'orb');
  await expect(hint).toContainText('Move with');
  await page.keyboard.down('d');
  await expect(hint.filter({ hasText: 'Move' })).toBeHidden();
  await page.keyboard.up('d');
  await followArrow(ada);

  await expect(hint).toContainText('Aim with the mouse');
  await page.mouse.move(700, 270);
  await page.mouse.down();
  await expect(hint).toContainText('Collect');
  await page.mouse.up();

  const orbsDrawn = async () => (await ada.frame()).marks.filter(({ colour }) => colour === '#b980f0');
  dropOrbs(ada.host, { x: body.x + 140, y: body.y }, 400);
  await poll(orbsDrawn).not.toEqual([]);
  await page.keyboard.down('d');
  await expect(hint).toContainText('Spend your upgrade point');
  await page.keyboard.up('d');
  await page.keyboard.press('1');
  await expect(hint).toBeHidden();

  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Leave' }).click();
  await ada.join('Ada');
  await expect(hint).toBeHidden();
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Settings' }).click();
  await page.getByRole('button', { name: 'Show the hints again' }).click();
  await expect(hint).toContainText('Move with');
});

test('a touch screen gets its own words', async ({ visit }) => {
  const phone = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
  const ada = await visit(phone);
  await ada.page.goto(ada.server.url);
  await ada.page.getByRole('button', { name: 'PLAY', exact: true }).tap();
  await expect(hintOn(ada.page)).toHaveText('Drag on the left to move');
});
