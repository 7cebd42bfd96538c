import { expect, test } from 'vitest';
import { BUTTONS, type Button, type Pad, PadReader } from './pad-reader.ts';
import { Repeats } from './repeats.ts';
import { StickAim } from './stick-aim.ts';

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

test('a quick repeat may do the same again, but nothing else until a pause or another button', () => {
  const repeats = new Repeats();
  const press = (meaning: string, now: number): boolean => repeats.allows('RB', [meaning], now);
  expect([press('stat', 0), press('stat', 100)]).toEqual([true, true]);
  expect([press('class', 300), press('class', 700), press('class', 2000)]).toEqual([false, false, true]);
  repeats.interrupt('RB');
  expect(press('next class', 2100)).toBe(false);
  repeats.interrupt('down');
  expect(press('next class', 2200)).toBe(true);
  expect(repeats.allows('RB', ['last class'], 5000, true)).toBe(false);
});
