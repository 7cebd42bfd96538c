import { adjust } from '../../bench/virtual-room/staging.ts';
import { joinArena } from '../../packages/sdk/src/public.ts';
import { classOf } from '../../packages/shared/src/index.ts';
import { expect, poll, test } from './fixtures.js';
import { gamepadFor } from './gamepad.js';
import { middleOf, phone, switchToTouch } from './phone.js';

const button = (page, name) => page.getByRole('button', { name });
const tierOf = ({ world, body }) => classOf(world.rules, body).tier;

/** Real input, stamped with made-up times: a press follows the last by `gap` ms, however slow the machine is. */
async function handsOn(page) {
  const devtools = await page.context().newCDPSession(page);
  let timestamp = Date.now() / 1000;
  const send = async (method, gap, types, details) => {
    timestamp += gap / 1000;
    for (const type of types) await devtools.send(`Input.${method}`, { type, timestamp, ...details(type) });
  };
  const mouse = ['mousePressed', 'mouseReleased'];
  return {
    click: (at, gap) =>
      send('dispatchMouseEvent', gap, mouse, () => ({ ...at, button: 'left', clickCount: gap < 500 ? 2 : 1 })),
    tap: (at, gap) =>
      send('dispatchTouchEvent', gap, ['touchStart', 'touchEnd'], (type) => ({
        touchPoints: type === 'touchEnd' ? [] : [at],
      })),
    key: (key, gap) => send('dispatchKeyEvent', gap, ['keyDown', 'keyUp'], () => key),
  };
}
const [QUICKLY, LATER] = [150, 1000];
const Z = { code: 'KeyZ', key: 'z' };
const ENTER = { code: 'Enter', key: 'Enter', text: '\r', windowsVirtualKeyCode: 13 };

for (const way of ['click', 'tap', 'key']) {
  test(`a doubled ${way} picks one class, and spends two points`, async ({ visit }) => {
    const ada = await (await visit(way === 'tap' ? phone() : {})).join('Ada');
    const { page, body } = ada;
    await ada.moveTo(ada.clearing());
    ada.reachLevel(15);
    if (way === 'tap') {
      await switchToTouch(page);
      await button(page, 'Upgrade: 15').tap();
    }
    const hands = await handsOn(page);
    const card = way === 'key' ? Z : await middleOf(button(page, 'Soldier'));
    if (way === 'key') await button(page, 'Soldier').waitFor();
    await hands[way](card, LATER);
    await expect(button(page, 'Marksman')).toBeVisible();
    await hands[way](card, QUICKLY);

    const stat = way === 'key' ? { code: 'Digit1', key: '1' } : await middleOf(button(page, /Health \d of/));
    await hands[way](stat, LATER);
    await expect(button(page, 'Health 1 of')).toBeVisible();
    await hands[way](stat, QUICKLY);
    await poll(() => body.ranks[0]).toBe(2);
    expect(tierOf(ada)).toBe(1);
    await hands[way](card, LATER);
    await poll(() => tierOf(ada)).toBe(2);
  });
}

test("a gamepad's doubled button picks one class, and closes a menu without using a medkit", async ({ visit }) => {
  const ada = await visit();
  const pad = await gamepadFor(ada.page);
  const { page, body } = await ada.join('Ada');
  ada.reachLevel(15);
  adjust(ada.host, body, { medkits: 1, hp: 10 });
  await expect(button(page, 'Soldier')).toBeVisible();
  await pad.press('X');
  // The pad is read at each frame's time. Slowing that keeps these presses quick on any machine.
  await page.evaluate(() => {
    const [request, start] = [requestAnimationFrame, performance.now()];
    window.requestAnimationFrame = (callback) => request((now) => callback(start + (now - start) / 5));
  });
  await pad.press('Start', 'B', 'B', 'up', 'RB');
  await expect(button(page, 'Soldier')).toBeHidden();
  await pad.press('RB', 'down', 'RB');
  await poll(() => Math.max(...body.ranks)).toBe(1);
  expect([tierOf(ada), body.medkits]).toEqual([1, 1]);
});

test('Remove takes no press that was meant for the row before, whether it was removed or left', async ({
  visit,
  server,
  request,
}) => {
  const { code, key } = await (
    await request.post(`${server.url}/api/rooms`, { data: { mode: 'ffa', bots: 0, skill: 'easy' } })
  ).json();
  const link = `${server.url}/r/${code}`;
  const ada = await visit({ hasTouch: true, viewport: { width: 800, height: 800 } });
  const { page } = ada;
  await page.goto(server.url);
  await page.evaluate((entry) => localStorage.setItem('guncircle.roomKeys', entry), `${code}:${key}`);
  await ada.join('Ada', link);
  const guests = {};
  for (const name of ['Bob', 'Cy', 'Di', 'Eve']) guests[name] = await joinArena(link, { name });
  const people = () => ada.world.players.map(({ name }) => name).join();
  await page.keyboard.press('Escape');
  const hands = await handsOn(page);
  await expect(button(page, 'Remove Eve')).toBeVisible();
  const spot = await middleOf(button(page, 'Remove Bob'));
  await hands.tap(spot, LATER);
  await expect(button(page, 'Let Bob back in')).toBeAttached();
  await hands.tap(spot, QUICKLY);

  await ada.ticks(30);
  // The press comes in the moment that Cy's row goes.
  const pressed = button(page, 'Remove Cy').evaluate(async (gone, { x, y }) => {
    window.isReady = true;
    await new Promise((resolve) => new MutationObserver(resolve).observe(gone.closest('ul'), { childList: true }));
    const target = document.elementFromPoint(x, y);
    const details = { bubbles: true, cancelable: true, clientX: x, clientY: y, pointerType: 'mouse', detail: 1 };
    for (const type of ['pointerdown', 'mousedown', 'click']) target.dispatchEvent(new PointerEvent(type, details));
    return target.ariaLabel;
  }, spot);
  await poll(() => page.evaluate(() => window.isReady)).toBe(true);
  await guests.Cy.leave();
  expect(await pressed).toBe('Remove Di');
  await ada.ticks(60);
  await button(page, 'Remove Eve').click();
  await poll(people).toBe('Ada,Di');
  await guests.Di.leave();
});

test('a dialog does not take the second half of the double click or the doubled Enter that opened it', async ({
  visit,
  server,
}) => {
  const { page } = await visit();
  await page.goto(server.url);
  const hands = await handsOn(page);
  const dialog = page.getByRole('dialog');
  // Done, which has the focus, closes it again.
  await button(page, 'Settings').focus();
  await hands.key(ENTER, LATER);
  await expect(button(page, 'Done')).toBeFocused();
  await hands.key(ENTER, QUICKLY);
  await expect(dialog).toBeVisible();
  await hands.key(ENTER, LATER);
  await expect(dialog).toBeHidden();

  const opener = button(page, 'Create a private room');
  const spot = await middleOf(opener);
  await hands.click(spot, LATER);
  const create = dialog.getByRole('button', { name: 'Create' });
  await create.evaluate(
    (it, { x, y }) => Object.assign(it.style, { position: 'fixed', left: `${x - 9}px`, top: `${y - 9}px` }),
    spot,
  );
  await hands.click(spot, QUICKLY);
  await expect(create).toHaveAttribute('aria-disabled', 'false');
  expect([...server.rooms]).toEqual([]);
  await hands.click(spot, LATER);
  await page.waitForURL('**/r/*');
});

test('the pause menu and the reconnecting notice take the focus, and keep keys from the game', async ({ ada }) => {
  const { page, body } = ada;
  const { x } = body;
  ada.reachLevel(3);
  await expect(button(page, 'Damage')).toBeVisible();
  const holdsTheKeys = async () => {
    for (const key of ['Digit1', 'KeyJ', 'KeyM', 'KeyN']) await page.keyboard.press(key);
    await page.keyboard.down('KeyD');
    await ada.ticks(20);
    await page.keyboard.up('KeyD');
    expect([body.x, body.ranks[0]]).toEqual([x, 0]);
    expect(await page.evaluate(() => [localStorage['guncircle.muted'], localStorage['guncircle.miniMap']])).toEqual([
      undefined,
      undefined,
    ]);
    await expect(page.getByRole('dialog')).toBeHidden();
    for (let stop = 0; stop < 9; stop++) {
      await page.keyboard.press('Tab');
      await expect(page.locator('.hud :focus')).toHaveCount(0);
    }
  };
  await page.keyboard.press('Escape');
  await expect(button(page, 'Stay')).toBeFocused();
  await holdsTheKeys();
  await page.keyboard.press('Escape');
  await page.keyboard.press('KeyJ');
  await page.getByRole('dialog').waitFor();
  await page.goBack();
  await expect(page.locator('dialog, .veil')).toHaveCount(0);

  let release = () => {};
  const released = new Promise((resolve) => (release = resolve));
  await page.route('**/matchmake/**', (route) => released.then(() => route.continue()));
  ada.room.clients[0].ref.terminate();
  await expect(page.getByRole('status')).toBeFocused();
  await page.keyboard.press('Escape');
  await holdsTheKeys();
  release();
  await expect(page.locator('.veil')).toHaveCount(0);
  await page.keyboard.press('Digit2');
  await poll(() => body.ranks.slice(0, 2)).toEqual([0, 1]);
});
