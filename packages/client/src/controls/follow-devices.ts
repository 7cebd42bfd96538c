import type { Point } from '@guncircle/shared';
import { isTyping } from './attention.ts';
import { device } from './device.ts';
import { followGamepads } from './gamepad.ts';
import { followLayout } from './layout.ts';
import { guardPresses } from './press-guard.ts';

/** In CSS pixels. A knock on the desk moves the mouse less. */
const DELIBERATE_MOVE = 12;

/** Listens to the keyboard, the mouse and gamepads on every page, and keeps `device` up to date. */
export function followDevices(): void {
  let rest: Point | undefined;
  const onMouse = ({ type, pointerType, clientX: x, clientY: y }: PointerEvent): void => {
    if (pointerType !== 'mouse') return;
    rest ??= { x, y };
    if (type === 'pointermove' && Math.hypot(x - rest.x, y - rest.y) < DELIBERATE_MOVE) return;
    rest = { x, y };
    device.value = 'keyboard';
  };
  const onKey = ({ code }: KeyboardEvent): void => {
    // A phone's own keyboard and its volume buttons send keys too.
    // Not for players: a key's code.
    if (code && !code.startsWith('Audio') && !(device.value === 'touch' && isTyping())) device.value = 'keyboard';
  };
  addEventListener('pointerdown', onMouse, true);
  addEventListener('pointermove', onMouse, true);
  addEventListener('keydown', onKey, true);
  device.subscribe((used) => document.documentElement.classList.toggle('with-gamepad', used === 'gamepad'));
  guardPresses();
  followLayout();
  followGamepads();
}
