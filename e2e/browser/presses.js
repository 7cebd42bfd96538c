import { classOf } from '../../packages/shared/src/index.ts';
import { expect, poll } from './fixtures.js';
import { middleOf, switchToTouch } from './phone.js';

const button = (page, name) => page.getByRole('button', { name });
export const tierOf = ({ world, body }) => classOf(world.rules, body).tier;

/** Real input, stamped with made-up times: a press follows the last by `gap` ms, however slow the machine is. */
export async function handsOn(page) {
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
export const [QUICKLY, LATER] = [150, 1000];
const Z = { code: 'KeyZ', key: 'z' };
export const ENTER = { code: 'Enter', key: 'Enter', text: '\r', windowsVirtualKeyCode: 13 };

/** `way` is 'click', 'tap' or 'key'. */
export async function expectOneClassAndTwoPoints(ada, way) {
  const { page, body } = ada;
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

  await ada.ticks(30);
  expect(tierOf(ada)).toBe(1);
  await hands[way](way === 'key' ? Z : await middleOf(button(page, 'Marksman')), LATER);
  await poll(() => tierOf(ada)).toBe(2);
  await expect(button(page, 'Marksman')).toBeHidden();
  const stat = way === 'key' ? { code: 'Digit1', key: '1' } : await middleOf(button(page, /Health \d of/));
  await hands[way](stat, LATER);
  await expect(button(page, 'Health 1 of')).toBeVisible();
  await hands[way](stat, QUICKLY);
  await poll(() => body.ranks[0]).toBe(2);
}
