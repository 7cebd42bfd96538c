import { expect, test } from 'vitest';
import { isRightAnswer } from './guesses.ts';

test.each([
  [' Sword Fish', 'swordfish', true],
  ['４２', '42', true],
  ['٤٢', '42', true],
  ['echo', 'écho', true],
  ['YANKI', 'yankı', true],
  ['トケイ', 'とけい', true],
  ['سَاعَة', 'ساعة', true],
  ['24', '42', false],
  ['-42', '42', false],
  ['sword', 'swordfish', false],
  ['\u0301', '', false],
])('typing %j for %j is %s', (typed, answer, isRight) => {
  expect(isRightAnswer(typed, [answer])).toBe(isRight);
});
