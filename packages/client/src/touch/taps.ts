import { contains, type Rect } from '@guncircle/shared';
import { device } from '../controls/device.ts';

/** A finger may roll this far off a button, in CSS pixels, and still press it. */
const SLIP = 8;

/** Where each button was when a finger landed on it. It may move before the finger lifts. */
const boxes = new WeakMap<Element, Rect>();

/** A browser makes no click while another finger is down, and in a fight two are. Dialogs scroll, so are left to it. */
function pressButton(event: TouchEvent): void {
  const button = (event.target as Element).closest<HTMLButtonElement>('.arena button:not(dialog *)');
  if (!button || !event.cancelable) return;
  event.preventDefault();
  const box = boxes.get(button) ?? button.getBoundingClientRect();
  const isOnButton = ({ clientX, clientY }: Touch): boolean => contains(box, { x: clientX, y: clientY }, SLIP);
  if (Array.from(event.changedTouches).some(isOnButton)) button.click();
}

function noteTouch({ pointerType, target }: PointerEvent): void {
  if (pointerType !== 'touch') return;
  const button = (target as Element).closest('button');
  if (button) boxes.set(button, button.getBoundingClientRect());
  device.value = 'touch';
}

/** Lets any finger press the arena's buttons, and brings up the touch layout. Gives a function that stops it. */
export function listenForTaps(): () => void {
  const stopped = new AbortController();
  addEventListener('pointerdown', noteTouch, { signal: stopped.signal });
  addEventListener('touchend', pressButton, { signal: stopped.signal });
  return () => stopped.abort();
}
