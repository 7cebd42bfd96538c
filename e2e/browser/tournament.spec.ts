import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { runCommand } from '../support/command.js';
import { audit } from './audit.js';
import { expect, test } from './fixtures.js';
import { look } from './legibility.js';

test('a report and a recorded page open from a folder, and show a bot’s log', async ({ visit }) => {
  const { page } = await visit();
  const cwd = test.info().outputDir;
  mkdirSync(`${cwd}/bots`, { recursive: true });
  cpSync('examples/bots/python', `${cwd}/bots/ada`, { recursive: true });
  for (const skill of ['easy', 'hard']) writeFileSync(`${cwd}/bots/${skill}.bot`, skill);
  writeFileSync(`${cwd}/bots/broken.py`, 'print("<b>hello")');
  await runCommand(['tournament', 'bots', '--rounds=1', '--seconds=30'], { cwd }).ended;
  await runCommand(['match', 'bots/ada/bot.py', 'easy', '--seconds=20', '--record=fight.html'], { cwd }).ended;

  await page.goto(pathToFileURL(`${cwd}/tournament-report/index.html`).href);
  await expect(page.getByRole('region', { name: 'Ratings' }).getByRole('row')).toHaveCount(5);
  await expect(page.getByText('printed "<b>hello"')).toBeVisible();
  await look(page, 'tournament report');
  await audit(page, 360, 740);
  await page
    .locator('section', { has: page.getByRole('heading', { name: 'ada' }) })
    .getByRole('link', { name: 'v easy' })
    .first()
    .click();
  await expect(page.getByRole('region', { name: 'Bot’s log' })).toContainText('playing ffa');
  await page.getByRole('slider', { name: 'Time' }).fill('6');
  await look(page, 'replay of a bot');

  await page.goto(pathToFileURL(`${cwd}/fight.html`).href);
  await page.getByRole('combobox', { name: 'Camera' }).selectOption({ label: 'ada' });
  await expect(page.getByRole('region', { name: 'Bot’s log' })).toContainText('playing ffa');
});
