import { expect, test } from 'vitest';
import { BUTTONS, type Button, type Pad, PadReader } from './pad-reader.ts';
import { StickAim } from './stick-aim.ts';
import { type Offer, UpgradeCursor } from './upgrade-cursor.ts';

const pad = (axes: number[], ...held: Button[]): Pad => ({
  axes,
  buttons: BUTTONS.map((button) => ({ pressed: held.includes(button), value: Number(held.includes(button)) })),
});

test('dead zones are round, and bend no angle', () => {
  const read = (...axes: number[]) => new PadReader().read([pad(axes)], 0);
  expect(read(0.24, 0, 0, -0.34)).toMatchObject({ moveAngle: null, aimAngle: null });
  expect(read(0.2, 0.2, 1, 0.1)).toMatchObject({ moveAngle: Math.PI / 4, aimAngle: Math.atan2(0.1, 1) });
});

test('a held button is one press, a held direction repeats, and a pad that has gone holds nothing', () => {
  const reader = new PadReader();
  const pads = [pad([]), pad([1, 0], 'RT', 'down')];
  expect([0, 100, 400, 450].map((now) => reader.read(pads, now).presses)).toEqual([['RT', 'down'], [], ['down'], []]);
  expect(reader.read(pads, 460)).toMatchObject({ moveAngle: 0, firing: true });
  expect(reader.read([], 470)).toMatchObject({ moveAngle: null, firing: false });
});

test('the aim stays when its stick is let go, and later follows the movement unless firing', () => {
  const aim = new StickAim();
  const angleAfter = (now: number, aimAngle: number | null, firing: boolean = false): number | null => {
    aim.update({ moveAngle: 2, aimAngle, firing }, now);
    return aim.angle;
  };
  expect([angleAfter(0, 1), angleAfter(500, null), angleAfter(2000, null, true), angleAfter(2000, null)]).toEqual([
    1, 1, 1, 2,
  ]);
  aim.yieldToMouse(2000);
  expect(angleAfter(2100, null)).toBeNull();
});

test('one press too many for the last point picks no class', () => {
  const stat: Offer = { type: 'upgrade', slot: 3 };
  const branch: Offer = { type: 'branch', slot: 0 };
  const cursor = new UpgradeCursor();
  cursor.offer([stat, branch]);
  expect(cursor.take(0)).toBe(stat);
  cursor.offer([branch]);
  expect([cursor.take(300), cursor.take(700), cursor.take(2000)]).toEqual([undefined, undefined, branch]);
});
