import { addZombie, harm, join, kill, place } from '../../bench/virtual-room/staging.ts';
import { keyOf } from '../../packages/shared/src/words/catalogue.ts';
import { expect, poll, test } from './fixtures.js';
import { illegible } from './legibility.js';
import { UPRIGHT } from './phone.js';
import { DESKTOP } from './table.js';
import { endReveal, holdReveals, stopClock, tableOf } from './table-clock.js';
import { placesOf, readOnTo } from './talking.js';

/** The game's, the language's, the players' and the keys' names. */
const NAMES = /GunCircle|English \(Pseudo-Accents\)|Ada|Bob|WASD|Shift|Esc|Tab|Enter/g;

/** Runs in the page: all that is shown, drawn, or read out by a screen reader. */
async function wordsOnScreen() {
  spy.paintsAll = true;
  for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  spy.paintsAll = false;
  const shown = [...document.body.querySelectorAll('*')].filter((it) => it.checkVisibility());
  const labels = shown.flatMap((it) =>
    ['aria-label', 'title', 'placeholder', 'alt'].map((name) => it.getAttribute(name)),
  );
  const drawn = shown.flatMap((it) => (it.matches('canvas') ? spy.lettersOn(it).map(({ text }) => text) : []));
  // biome-ignore lint/performance/useDomNodeTextContent: only what is rendered counts.
  return [document.title, document.body.innerText, ...labels, ...drawn].join('\n');
}

for (const [tag, direction] of [
  ['ar', 'rtl'],
  ['ja', 'ltr'],
  ['en-XA', 'ltr'],
]) {
  test(`a fight, a conversation and a Crucible round in ${tag} show no English but names`, async ({
    visit,
    server,
  }) => {
    const { catalogue } = (await (await fetch(`${server.url}/api/site?lang=${tag}`)).json()).language;
    const say = (english, context = '') => catalogue[keyOf(context, english)];
    const ada = await visit({ ...DESKTOP, locale: tag });
    const { page } = ada;
    const named = (role, ...words) => page.getByRole(role, { name: say(...words), exact: true });
    async function expectTranslated(screen) {
      for (const size of [UPRIGHT, DESKTOP.viewport]) {
        await page.setViewportSize(size);
        const english = (await page.evaluate(wordsOnScreen)).replace(NAMES, '').match(/[A-Za-z]{2,}/g);
        expect.soft(english, screen).toBeNull();
        expect.soft(await illegible(page), screen).toEqual([]);
        const folder = process.env.SCREENSHOTS;
        if (folder) await page.screenshot({ path: `${folder}/${tag}-${screen}-${size.width}.png` });
      }
    }

    await holdReveals(page);
    await page.goto(server.url);
    await expect(page.locator('html')).toHaveAttribute('dir', direction);
    await named('textbox', 'Name').fill('Ada');
    await expectTranslated('menu');
    await named('button', 'PLAY').click();
    const { host, body } = await ada.findBody();

    await test.step('the fight', async () => {
      const { x, y } = ada.clearing();
      await ada.moveTo({ x, y });
      // Right is right in every language.
      await page.keyboard.down('KeyD');
      await poll(() => body.x).toBeGreaterThan(x + 5);
      await page.keyboard.up('KeyD');
      const bob = join(host, 'Bob');
      place(host, bob, body.x + 150, body.y);
      await ada.aimAt(bob);
      await page.mouse.down();
      await poll(() => bob.alive).toBe(false);
      await page.mouse.up();
      ada.reachLevel(5);
      await expect(named('list', 'Kill feed')).toContainText('Bob');
      await expect(page.getByRole('button', { name: say('Brawler', 'content') })).toBeVisible();
      await expectTranslated('fight');
    });

    await test.step('the conversation', async () => {
      const { spawn } = placesOf(ada, 'marta');
      await ada.moveTo({ x: spawn.x + 80, y: spawn.y + 30 });
      await page.getByRole('button', { name: say('Sergeant Marta', 'content') }).click();
      const choices = named('list', 'Choices').getByRole('button');
      await readOnTo(page, choices.first());
      await expectTranslated('greeting');
      const greeting = await named('region', 'Dialogue').textContent();
      await choices.first().click();
      await expect(named('region', 'Dialogue')).not.toHaveText(greeting);
      await readOnTo(page, choices.first());
      await expectTranslated('answer');
      await page.keyboard.press('Escape');
      await expect(page.getByRole('dialog')).toBeHidden();
      await ada.moveTo(ada.clearing());
      const zombie = addZombie(host, 0, { x: body.x + 300, y: body.y });
      harm(host, body, 10, zombie);
      kill(host, body, zombie);
      await expect(named('list', 'Damage taken')).toContainText(say('Shambler', 'content'));
      await expectTranslated('death');
    });

    await test.step('the Crucible', async () => {
      await page.goto(`${server.url}/crucible`);
      const againstBots = page.getByRole('button', { name: say('Play against bots') });
      await expect(againstBots).toBeVisible();
      await expectTranslated('crucible');
      await againstBots.click();
      const hand = named('region', 'Your hand');
      await expect(hand).toBeVisible();
      stopClock(server);
      await hand.getByRole('button').first().click();
      await expectTranslated('debate');
      await named('button', 'Play face down').click();
      await named('button', 'Lock in').click();
      await poll(() => tableOf(server).status).toBe('RESOLVED');
      await endReveal(page);
      await expect(named('region', 'Result board')).toBeVisible();
      await expectTranslated('report');
    });

    await test.step('a phone changes its language at the table, and keeps the seat', async () => {
      await page.setViewportSize(UPRIGHT);
      await named('button', 'Rules').click();
      await page.getByRole('button', { name: say('Language') }).click();
      await page.getByRole('button', { name: 'English', exact: true }).click();
      await expect(page.getByRole('region', { name: 'Result board' })).toContainText('You');
    });

    await test.step("a built-in map's copy has the name that the player knows", async () => {
      await page.goto(`${server.url}/m/pit?lang=${tag}`);
      await named('link', 'Edit a copy').click();
      await expect(page.getByLabel(say('Map name'))).toHaveValue(say('The Pit', 'content'));
    });
  });
}
