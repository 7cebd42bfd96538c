import { cpSync, writeFileSync } from 'node:fs';
import { AxeBuilder } from '@axe-core/playwright';
import { adjust } from '../../bench/virtual-room/staging.ts';
import { expect, poll, test } from './fixtures.js';
import { chatWith, choices, placesOf, readOnTo, say, speech, walkUpTo } from './talking.js';

const STORY = `
VAR picks = 0
=== start
<b>Hello</b>.
- (menu) Picks: {picks}.
+ [Count]
  ~ picks++
+ [Pay me]
  Here. # give_item:coins:7
+ [Ramble]
  ${'On and on it goes. '.repeat(25)}
${Array.from({ length: 6 }, (_, index) => `+ [Filler ${index}, which has a few more words]`).join('\n')}
+ [Leave]
  Goodbye.
  -> END
- -> menu
`;

test.use({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from the pattern
  settings: async ({}, use, testInfo) => {
    const content = testInfo.outputPath('content');
    cpSync('content', content, { recursive: true });
    writeFileSync(`${content}/stories/alex.ink`, STORY);
    await use({ content });
  },
});

/** Runs in the page. Which frames of the sheet the portrait shows exactly: their top 40 rows, centred, at 4x. */
async function framesShown(canvas) {
  window.sheet ??= await createImageBitmap(await (await fetch('api/sprites/alex.png')).blob());
  const ctx = new OffscreenCanvas(sheet.width, sheet.height).getContext('2d');
  ctx.drawImage(sheet, 0, 0);
  const pixelsOf = (context, ...area) => new Uint32Array(context.getImageData(...area).data.buffer);
  const shown = pixelsOf(canvas.getContext('2d'), 0, 0, 256, 256);
  const columns = sheet.width / 64;
  return [...Array((columns * sheet.height) / 64).keys()].filter((frame) => {
    const face = pixelsOf(ctx, (frame % columns) * 64, Math.floor(frame / columns) * 64, 64, 40);
    return shown.every((pixel, at) => pixel === (face[((at >> 10) - 12) * 64 + ((at & 255) >> 2)] ?? 0));
  });
}

/** Runs in the page. Each text in the element that is small, or of which a corner is cut off or covered. */
function unreadableTexts(root) {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const faulty = [];
  while (walker.nextNode()) {
    const { parentElement: holder, data } = walker.currentNode;
    const range = new Range();
    range.selectNodeContents(walker.currentNode);
    const shows = (x, y) => holder.contains(document.elementFromPoint(x, y));
    const isWhole = [...range.getClientRects()].every(
      ({ left, top, right, bottom, width }) => width < 8 || (shows(left + 2, top + 3) && shows(right - 6, bottom - 3)),
    );
    if (data.trim() && (!isWhole || Number.parseFloat(getComputedStyle(holder).fontSize) < 11)) faulty.push(data);
  }
  return faulty;
}

async function expectReadable(chat) {
  for (const [width, height] of [
    [360, 740],
    [844, 340],
    [1280, 720],
  ]) {
    await chat.page().setViewportSize({ width, height });
    expect(await chat.evaluate(unreadableTexts), `at ${width} x ${height}`).toEqual([]);
  }
}

test('a character is talked to', async ({ visit }) => {
  const ada = await (await visit({ viewport: { width: 1280, height: 720 } })).join('Ada');

  await test.step('the overlay has its sizes, an exact face that talks, and fits small screens', async () => {
    const { page } = ada;
    const { idle, talk } = placesOf(ada, 'alex').npc;
    const chat = chatWith(page, 'Alex');
    const face = chat.getByRole('img', { name: 'Alex' });
    const inPortrait = () => face.evaluate(framesShown);
    const inWorld = async () =>
      (await ada.frame()).marks.flatMap((it) => (it.sheet?.endsWith('alex.png') ? it.frame : []));
    const expectAnimation = (wanted, other) => {
      const isTelling = (frame) => wanted.frames.includes(frame) && !other.frames.includes(frame);
      return Promise.all(
        [inPortrait, inWorld].map((read) => poll(async () => (await read()).some(isTelling)).toBe(true)),
      );
    };
    await (await walkUpTo(ada, 'alex')).click();
    await expect(speech(page)).toContainText('<b>Hello</b>');
    await say(page, 'Ramble');
    await expectAnimation(talk, idle);
    await readOnTo(page, choices(page).first());
    await expectAnimation(idle, talk);

    // In a lower window, the portraits would give way to so many choices.
    await page.setViewportSize({ width: 1280, height: 900 });
    const parts = ['header', '.portraits', '.dialogue', 'footer'].map((part) => chat.locator(part));
    const boxes = await Promise.all(parts.map((part) => part.boundingBox()));
    expect(boxes.map(({ height }) => height)).toEqual([60, 300, 150, 60]);
    expect((await chat.boundingBox()).width).toBe(900);
    const [left, right] = await Promise.all((await chat.getByRole('img').all()).map((image) => image.boundingBox()));
    expect([left, right]).toMatchObject(Array(2).fill({ y: left.y, width: 256, height: 256 }));
    expect(left.x).toBeLessThan(right.x);
    await expect(chat.locator('figcaption')).toHaveText(['Alex', 'You']);
    const fontOf = (element) => ['fontWeight', 'fontSize', 'lineHeight'].map((name) => getComputedStyle(element)[name]);
    expect(await chat.locator('figcaption').first().evaluate(fontOf)).toEqual(['700', '18px', 'normal']);
    expect(await speech(page).evaluate(fontOf)).toEqual(['400', '16px', '24px']);
    await expect(chat.getByRole('figure', { name: 'You' })).toHaveClass('lit');
    await expect(choices(page).first()).toHaveText('[1] Count');
    expect((await new AxeBuilder({ page }).include('dialog').analyze()).violations).toEqual([]);

    await expect(choices(page)).toHaveCount(10);
    await expectReadable(chat);
    await page.keyboard.press('Escape');
  });

  await test.step('keys and clicks act once and stay in the overlay, which ends with one event', async () => {
    await ada.page.emulateMedia({ reducedMotion: 'reduce' });
    const { page, body } = ada;
    const { keyboard } = page;
    const chat = chatWith(page, 'Alex');
    await page.evaluate(() => {
      window.ended = [];
      addEventListener('npc_conversation_ended', ({ detail }) => ended.push(detail));
    });
    const ended = () => page.evaluate(() => window.ended);
    ada.reachLevel(2);
    const prompt = await walkUpTo(ada, 'alex');
    await prompt.focus();
    await keyboard.down('KeyA');
    await keyboard.press('e');
    await expect(speech(page)).toBeFocused();
    await keyboard.down('KeyA');
    await poll(() => Math.abs(body.vx)).toBeLessThan(0.01);
    await expect(prompt).toBeAttached();
    await keyboard.up('KeyA');

    await readOnTo(page, choices(page).first());
    await keyboard.down('1');
    await expect(speech(page)).toContainText('Picks: 1.');
    await keyboard.down('1');
    await keyboard.up('1');
    // A slow double click, whose second half finds the next passage's choices.
    await choices(page).first().click();
    await expect(speech(page)).toContainText('Picks: 2.');
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });
    await keyboard.press('2');
    await expect(chat.getByText('+7 coins')).toBeVisible();
    await expect(chat.getByRole('figure', { name: 'You' }).locator('.flash')).toBeAttached();
    await speech(page).click();
    await expect(speech(page)).toContainText('Picks: 2.');
    expect([body.ranks[0], body.ranks[1]]).toEqual([0, 0]);

    for (const name of ['Back to the arena', 'Close', 'Add to Notepad', '[0] Leave']) {
      await keyboard.press('Shift+Tab');
      await expect(chat.getByRole('button', { name })).toBeFocused();
    }
    await keyboard.press('Enter');
    await expect(speech(page)).toContainText('Goodbye.');
    expect(await ended()).toEqual([]);
    await keyboard.press('Space');
    await expect(chat).toBeHidden();
    await expect(prompt).toBeFocused();
    expect(await ended()).toEqual([{ npcId: 'alex', npcName: 'Alex' }]);

    await keyboard.press('e');
    await readOnTo(page, choices(page).first());
    await keyboard.press('0');
    await expect(speech(page)).toContainText('Goodbye.');
    await keyboard.press('Escape');
    await expect(chat).toBeHidden();
    await expect(page.getByRole('region', { name: 'Room menu' })).toBeHidden();

    await keyboard.press('e');
    await expect(speech(page)).toContainText('Alex');
    ada.room.clients[0].ref.terminate();
    await expect(chat).toBeHidden();
    expect(await ended()).toHaveLength(3);
    await page.close();
  });

  await test.step('on a touch screen Marta names no key, and a task is shown in the arena', async () => {
    const phone = { reducedMotion: 'reduce', hasTouch: true, isMobile: true, viewport: { width: 844, height: 340 } };
    const ada = await visit(phone);
    const { page } = await ada.join('Ada');
    // A second tap on one spot within half a second would be taken for the end of a double tap.
    const tap = (control) => ada.ticks(40).then(() => control.tap());
    const tapOn = async (words) => {
      const choice = choices(page).filter({ hasText: words });
      await poll(async () => (await choice.isVisible()) || speech(page).tap()).toBe(true);
      await tap(choice);
    };
    await (await walkUpTo(ada, 'marta')).tap();
    await tapOn('Got anything');
    await expect(speech(page)).toContainText('Tap Medkit and it heals');
    await expectReadable(chatWith(page, 'Sergeant Marta'));
    await tapOn('Teach me');
    await expect(choices(page)).toHaveCount(5);
    await expectReadable(chatWith(page, 'Sergeant Marta'));
    await tap(page.getByRole('button', { name: 'Close' }));

    await page.setViewportSize(phone.viewport);
    await tap(await walkUpTo(ada, 'okoro'));
    await tapOn('looking for work');
    await tapOn('Put down 10 zombies');
    await expect(speech(page)).toContainText('any size');
    await tap(page.getByRole('button', { name: 'Close' }));
    adjust(ada.host, ada.body, { zombieKills: ada.body.zombieKills + 3 });
    await expect(page.getByText('Zombies 3 / 10 for Marshal Okoro')).toBeVisible();
    adjust(ada.host, ada.body, { zombieKills: ada.body.zombieKills + 7 });
    await expect(page.getByText('Task done. Go back to Marshal Okoro')).toBeVisible();
  });
});
