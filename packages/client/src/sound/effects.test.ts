import { expect, test } from 'vitest';
import { loadContent } from '../../../server/src/content/load-content.ts';
import { shotOf } from './effects.ts';

test('any two built-in guns differ in their voices, or by a fifth in a pitch or in length', () => {
  const { guns } = loadContent();
  const areFarApart = (a, b) => Math.max(a / b, b / a) >= 1.2;
  const differ = (a, b) =>
    a.length !== b.length ||
    a.some(
      (tone, at) =>
        tone.wave !== b[at].wave || areFarApart(tone.from, b[at].from) || areFarApart(tone.seconds, b[at].seconds),
    );
  const alike = guns.flatMap((gun, index) =>
    guns.slice(0, index).flatMap((other) => (differ(shotOf(gun), shotOf(other)) ? [] : `${gun.id} and ${other.id}`)),
  );
  expect(alike).toEqual([]);
});
