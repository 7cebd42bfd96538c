import { expect, poll, test } from './fixtures.js';

test('points are spent by key and by click, and the panel does not block play', async ({ ada }) => {
  const { page, body } = ada;
  const panel = page.getByRole('region', { name: 'Upgrades' });
  await expect(panel).toBeHidden();
  ada.reachLevel(3);
  await expect(panel).toContainText('2 upgrade points');

  await panel.getByRole('button', { name: 'Damage' }).click();
  await expect(panel.getByRole('button', { name: 'Damage 1 of 7' })).toBeVisible();
  expect(body.shots).toBe(0);
  await page.mouse.click(600, 270);
  await poll(() => body.shots).toBeGreaterThan(0);
  await page.keyboard.press('Digit1');
  await expect(panel).toBeHidden();
  await expect(page.getByRole('progressbar', { name: 'HP' })).toHaveText('112 / 112');
  expect(body.ranks).toEqual([1, 0, 0, 1, 0, 0, 0, 0]);
});

test('classes are picked by click and by key, and bring guns to switch between', async ({ ada }) => {
  const { page } = ada;
  const inHand = page.getByRole('region', { name: 'Ammunition' }).locator('[aria-current=true]');
  ada.reachLevel(15);
  await page.getByRole('button', { name: 'Soldier' }).click();
  await expect(inHand).toHaveText('Rifle');
  await expect(page.getByRole('button', { name: 'Z Marksman' })).toBeVisible();
  await page.keyboard.press('KeyZ');
  await expect(inHand).toHaveText('Sniper');
  await expect(page.getByText('Pick a class')).toBeHidden();

  await page.keyboard.press('KeyQ');
  await expect(inHand).toHaveText('Pistol');
  await page.mouse.move(600, 270);
  await page.mouse.wheel(0, 100);
  await expect(inHand).toHaveText('Rifle');
  await poll(() => ada.world.rules.guns[ada.body.gun].name).toBe('Rifle');
});

test('R reloads', async ({ ada: { page, body } }) => {
  const ammunition = page.getByRole('region', { name: 'Ammunition' });
  await page.mouse.click(600, 270);
  await expect(ammunition).toContainText(/\D\d \/ 10/);
  // The word shows only briefly, so the page itself watches for it.
  await ammunition.evaluate((panel) => {
    const note = () => (window.sawReloading ||= panel.textContent.includes('Reloading'));
    new MutationObserver(note).observe(panel, { childList: true, subtree: true });
  });
  await page.keyboard.press('KeyR');
  await expect(ammunition).toContainText('10 / 10');
  expect(await page.evaluate('window.sawReloading')).toBe(true);
  await poll(() => body.ammo[0]).toBe(10);
});
