import { contains } from '@guncircle/shared';
import { device } from '../controls/device.ts';

/** A finger may roll this far off a button, in CSS pixels, and still press it. */
const SLIP = 8;

/** A browser makes no click while another finger is down, and in a fight two are. Dialogs scroll, so are left to it. */
function pressButton(event: TouchEvent): void {
  const button = (event.target as Element).closest<HTMLButtonElement>('.arena button:not(dialog *)');
  if (!button || !event.cancelable) return;
  event.preventDefault();
  const box = button.getBoundingClientRect();
  const isOnButton = ({ clientX, clientY }: Touch): boolean => contains(box, { x: clientX, y: clientY }, SLIP);
  if (Array.from(event.changedTouches).some(isOnButton)) button.click();
}

function noteTouch({ pointerType }: PointerEvent): void {
  if (pointerType === 'touch') device.value = 'touch';
}

/** Lets any finger press the arena's buttons, and brings up the touch layout. Gives a function that stops it. */
export function listenForTaps(): () => void {
  const stopped = new AbortController();
  addEventListener('pointerdown', noteTouch, { signal: stopped.signal });
  addEventListener('touchend', pressButton, { signal: stopped.signal });
  return () => stopped.abort();
}
