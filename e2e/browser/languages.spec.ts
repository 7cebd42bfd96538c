import { writePack } from '../support/pack.js';
import { expect, test } from './fixtures.js';
import { gamepadFor } from './gamepad.js';

const catalogue = (play, language) => `msgid "PLAY"\nmsgstr "${play}"\n\nmsgid "Language"\nmsgstr "${language}"\n`;
const FILES = { 'languages/fi.po': catalogue('PELAA', 'Kieli'), 'languages/he.po': catalogue('שחק', 'שפה') };

test.use({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the pattern.
  settings: ({}, use, testInfo) => use({ content: writePack(testInfo.outputPath('content'), FILES) }),
});

const button = (page, name) => page.getByRole('button', { name, exact: true });

async function expectLanguage(page, tag, play, direction = 'ltr') {
  await expect(button(page, play)).toBeVisible();
  await expect(page.locator('html')).toHaveAttribute('lang', tag);
  await expect(page.locator('html')).toHaveAttribute('dir', direction);
}

test("a page speaks the browser's language, unless its link or the player asks for another", async ({
  visit,
  server,
}) => {
  const { page } = await visit({ locale: 'fi-FI', hasTouch: true });
  await page.goto(server.url);
  await expectLanguage(page, 'fi', 'PELAA');
  await page.goto(`${server.url}/?lang=he`);
  await expectLanguage(page, 'he', 'שחק', 'rtl');

  await button(page, 'שפה עברית').tap();
  await expect(page.getByRole('dialog').getByText('Suomi')).toHaveAttribute('lang', 'fi');
  await button(page, 'English').tap();
  await expectLanguage(page, 'en', 'PLAY');
  const otherTab = await page.context().newPage();
  await otherTab.goto(server.url);
  await expectLanguage(otherTab, 'en', 'PLAY');
});

test('a keyboard picks a language on an invitation, and a gamepad in the settings', async ({ visit, server }) => {
  const { page } = await visit();
  const pad = await gamepadFor(page);
  await page.goto(server.url);
  await button(page, 'Create a private room').click();
  await button(page, 'Create').click();
  await expect(button(page, 'Copy link')).toBeVisible();
  await button(page, 'Language English').press('Enter');
  await button(page, 'Suomi').press('Space');
  await expectLanguage(page, 'fi', 'PELAA');
  await expect(button(page, 'Copy link')).toBeVisible();

  await button(page, 'Settings').click();
  await expect(button(page, 'Done')).toBeFocused();
  await pad.press('down', 'A');
  const english = button(page.getByRole('dialog', { name: 'Kieli' }), 'English');
  await expect(async () => {
    await pad.press('down');
    expect(await english.evaluate((it) => it === document.activeElement)).toBe(true);
  }).toPass({ intervals: [0] });
  await pad.hold({ button: 'A' }).catch(() => {});
  await expectLanguage(page, 'en', 'PLAY');
});

test('a server with one language has no picker', async ({ visit, server }) => {
  const { page } = await visit();
  await page.route('**/api/site?*', (route) => route.fulfill({ json: { languages: ['en'] } }));
  await page.goto(server.url);
  await expect(button(page, 'PLAY')).toBeVisible();
  await expect(page.getByRole('button', { name: /^Language/ })).toHaveCount(0);
});
