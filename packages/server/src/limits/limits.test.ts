import { expect, test } from 'vitest';
import { DEFAULT_SETTINGS } from '../settings.ts';
import { Limits } from './limits.ts';

test('a right guess at the end of a burst of wrong ones is not even looked up', async () => {
  const limits = new Limits(DEFAULT_SETTINGS);
  limits.leases.stop();
  const tried = [];
  const guesses = Array.from({ length: 50 }, (_, code) =>
    limits.guess('wrong room codes', '192.0.2.1', async () => (tried.push(code) && code === 49 ? 'a room' : undefined)),
  );
  expect((await Promise.allSettled(guesses)).at(-1)).toMatchObject({ reason: { status: 429 } });
  expect(tried).toHaveLength(20);
  expect(await limits.guess('wrong room codes', '192.0.2.2', async () => 'a room')).toBe('a room');
});
