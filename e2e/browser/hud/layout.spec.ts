import { adjust, join, kill } from '../../../bench/virtual-room/staging.ts';
import { overlaps } from '../../../packages/shared/src/index.ts';
import { expect, poll } from '../fixtures.js';
import { middleOf, phone, SIDEWAYS, setSafeArea, switchToTouch, UPRIGHT } from '../phone.js';
import { test } from './scene.js';

const PANELS = [
  '.bar.health, .purse > *, .level, .leaderboard, .feed, .notes, .mini-map',
  '.stats, .branches, .talk-prompt, .ammunition, .icon-button',
].join();
const NO_NOTCH = { top: 0, right: 0, bottom: 0, left: 0 };

async function fillEveryPanel(scene) {
  const { host, body, world } = scene;
  const rivals = Array.from({ length: 10 }, (_, rival) => join(host, `Long-named ${rival}`));
  await scene.walkUpTo('marta');
  scene.reachLevel(5);
  adjust(host, body, { medkits: 2, combo: 12, comboEndsAt: world.tick + 10_000 });
  for (let index = 0; index < 5; index++) kill(host, join(host, `Long-lost ${index}`), rivals[index]);
  await scene.show();
  await expect(scene.page.getByRole('button', { name: 'Medkit ×2' })).toBeVisible();
  return scene;
}

/** The panels that cover another, leave the safe area or spill their contents. */
async function misfits(page, { top, right, bottom, left }) {
  const { width, height } = page.viewportSize();
  const panels = await page
    .locator(PANELS)
    .filter({ visible: true })
    .evaluateAll((elements) =>
      elements.map((element) => ({
        ...element.getBoundingClientRect().toJSON(),
        name: element.className,
        spills: !element.matches('button') && element.scrollWidth > element.clientWidth + 1,
      })),
    );
  const isOutside = (box) =>
    box.left < left || box.top < top || box.right > width - right || box.bottom > height - bottom;
  const clashes = (box) => panels.some((other) => other !== box && overlaps(box, other, 0));
  return panels.filter((box) => box.spills || isOutside(box) || clashes(box)).map(({ name }) => name);
}

for (const hudScale of [0.8, 1.3]) {
  test(`on a phone, a busy HUD of size ${hudScale} fits the safe area, with buttons for fingers`, async ({ stage }) => {
    const { page } = await fillEveryPanel(await stage({ browser: phone(), stored: { hudScale } }));
    expect((await page.getByRole('img', { name: 'Mini-map' }).boundingBox()).width).toBe(100 * hudScale);
    await switchToTouch(page);
    await page.getByRole('button', { name: 'Upgrade:' }).tap();
    await expect(page.getByText('Pick a class')).toBeVisible();
    for (const [size, notch] of [
      [UPRIGHT, { ...NO_NOTCH, top: 24, bottom: 20 }],
      [SIDEWAYS, { top: 0, right: 47, bottom: 21, left: 47 }],
      [{ width: 667, height: 375 }, NO_NOTCH],
    ]) {
      await page.setViewportSize(size);
      await setSafeArea(page, notch);
      await poll(() => misfits(page, notch)).toEqual([]);
      const shortestSides = await page
        .getByRole('button')
        .evaluateAll((buttons) => buttons.map((button) => Math.min(button.offsetWidth, button.offsetHeight)));
      expect(Math.min(...shortestSides)).toBeGreaterThanOrEqual(44);
    }
  });
}

test('a panel fades and lets shots through while the player is under it', async ({ ada }) => {
  const { page } = ada;
  const panel = page.getByRole('heading', { name: 'upgrade points' }).locator('..');
  ada.reachLevel(3);
  await ada.show();
  await expect(panel).toHaveCSS('opacity', '1');
  await ada.moveTo({ x: 30, y: 30 });
  await expect(panel).toHaveCSS('opacity', '0.25');
  const spot = await middleOf(panel.getByRole('button', { name: 'Damage' }));
  expect(await page.evaluate(({ x, y }) => document.elementFromPoint(x, y).ariaLabel, spot)).toBe('Arena');
  await ada.moveTo(ada.clearing());
  await expect(panel).toHaveCSS('opacity', '1');
});
