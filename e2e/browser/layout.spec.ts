import { overlaps } from '../../packages/shared/src/index.ts';
import { expect, test } from './fixtures.js';

test('panels keep clear of each other and of the bottom left corner', async ({ ada }) => {
  const { page } = ada;
  ada.reachLevel(5);
  await expect(page.getByText('Pick a class')).toBeVisible();
  for (const [width, height] of [
    [1280, 720],
    [360, 740],
    [844, 390],
    [667, 375],
  ]) {
    await page.setViewportSize({ width, height });
    const panels = [
      page.getByRole('heading', { name: 'upgrade points' }).locator('..'),
      page.getByRole('heading', { name: 'Pick a class' }).locator('..'),
      page.getByRole('list', { name: 'Leaderboard' }),
      page.getByRole('region', { name: 'Ammunition' }),
    ];
    const boxes = await Promise.all(panels.map((panel) => panel.boundingBox()));
    boxes.push({ x: 0, y: height - 170, width: 170, height: 170 });
    const clashes = boxes.filter((box) => boxes.some((other) => other !== box && overlaps(box, other, 0)));
    expect(clashes, `${width} x ${height}`).toEqual([]);
  }

  // Here the class cards come close to the player, and must still take a click.
  await page.setViewportSize({ width: 360, height: 640 });
  await ada.ticks(20);
  await page.getByRole('button', { name: 'Brawler' }).click();
  await expect(page.getByText('Pick a class')).toBeHidden();
});

test('a panel fades and lets shots through while the player is under it', async ({ ada }) => {
  const { page, body } = ada;
  const panel = page.getByRole('heading', { name: 'upgrade points' }).locator('..');
  ada.reachLevel(3);
  await expect(panel).toHaveCSS('opacity', '1');
  await ada.moveTo({ x: 30, y: 30 });
  await expect(panel).toHaveCSS('opacity', '0.25');
  await panel.getByRole('button', { name: 'Damage' }).click({ force: true });
  await expect.poll(() => body.shots).toBeGreaterThan(0);
  await ada.moveTo(ada.clearing());
  await expect(panel).toHaveCSS('opacity', '1');
});
