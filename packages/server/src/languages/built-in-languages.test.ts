import { expect, test } from 'vitest';
import { loadPack } from '../content/load-pack.ts';
import { coverageOf } from './coverage.ts';

test('the built-in languages have no broken placeholder, and words for pages, content and stories', () => {
  // Throws on a fault.
  const coverage = coverageOf(loadPack(undefined, true));
  expect(coverage.map(({ tag }) => tag)).toEqual(
    expect.arrayContaining(['ar', 'de', 'es', 'fr', 'ja', 'pt-BR', 'ru', 'tr', 'zh-CN']),
  );
  // Not all of them, so that English can be added without nine translations.
  const german = coverage.find(({ tag }) => tag === 'de');
  for (const { translated, total } of Object.values(german.parts)) expect(translated).toBeGreaterThan(total / 2);
});
