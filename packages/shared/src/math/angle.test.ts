import fc from 'fast-check';
import { expect, test } from 'vitest';
import { atan2, FULL_TURN, sinSteps, toRadians } from './angle.ts';

test('the table of sines is the true one, to 16 bits', () => {
  for (let step = 0; step < FULL_TURN; step++)
    expect(sinSteps(step)).toBe(Math.round(Math.sin(toRadians(step)) * 65536) / 65536 + 0);
});

test('atan2 agrees with the built-in one, on the axes and at the origin too', () => {
  const coordinate = fc.oneof(
    fc.integer({ min: -2, max: 2 }),
    fc.integer({ min: -1e6, max: 1e6 }).map((n) => n / 64),
  );
  const property = fc.property(coordinate, coordinate, (y, x) => Math.abs(atan2(y, x) - Math.atan2(y, x)) < 1e-10);
  fc.assert(property, { seed: 1, numRuns: 2000 });
});
