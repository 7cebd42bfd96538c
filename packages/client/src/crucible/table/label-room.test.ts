import fc from 'fast-check';
import { expect, test } from 'vitest';
import { axisLabels } from './axis-labels.ts';
import { FRAME } from './isometric.ts';
import { findRoom, sizeOf } from './label-room.ts';

const isApart = (a, b) =>
  Math.abs(a.x - b.x) >= (a.width + b.width) / 2 - 0.01 || Math.abs(a.y - b.y) >= (a.height + b.height) / 2 - 0.01;

test('labels stay in the frame and off each other, even when all name one point', () => {
  const point = fc.record({ x: fc.integer({ min: -255, max: 255 }), y: fc.integer({ min: -175, max: 175 }) });
  const property = fc.property(point, fc.integer({ min: 16, max: 28 }), (at, textSize) => {
    const labels = axisLabels(textSize);
    for (const text of ['Stub', 'You 10.00', '10.00', '10.00', '10.00']) {
      const box = findRoom({ ...at, ...sizeOf(text, textSize) }, labels, []);
      expect(labels.filter((other) => !isApart(box, other))).toEqual([]);
      labels.push(box);
    }
    for (const { x, y, width, height } of labels) {
      expect(Math.abs(x) + width / 2).toBeLessThan(FRAME.width / 2 + 0.01);
      expect(Math.abs(y) + height / 2).toBeLessThan(FRAME.height / 2 + 0.01);
    }
  });
  fc.assert(property, { seed: 1 });
});
