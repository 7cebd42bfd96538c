import { expect, test } from 'vitest';
import { dragStick, pullsTrigger, STICK_RADIUS, type Stick, stickAngle } from './stick.ts';

const LANDED: Stick = { pointerId: 1, base: { x: 100, y: 100 }, knob: { x: 100, y: 100 } };

test.each([
  [5, null, false],
  [15, Math.PI / 2, false],
  [30, Math.PI / 2, true],
])('a thumb pushed %i px down has the angle %s, and fires: %s', (push, angle, fires) => {
  const stick = dragStick(LANDED, { x: 100, y: 100 + push });
  expect(stickAngle(stick)).toBe(angle);
  expect(pullsTrigger(stick)).toBe(fires);
});

test('after a long swipe, a short one turns back', () => {
  const swiped = dragStick(LANDED, { x: 400, y: 100 });
  expect(swiped.base.x).toBeCloseTo(400 - STICK_RADIUS);
  expect(Math.cos(stickAngle(dragStick(swiped, { x: 330, y: 100 })) ?? 0)).toBeCloseTo(-1);
});
