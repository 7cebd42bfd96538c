import { expect, test } from 'vitest';
import { DEFAULT_SETTINGS } from '../settings.ts';
import { Limits } from './limits.ts';

const direct = (address) => ({ address, isUnverified: false });

test('a right guess at the end of a burst of wrong ones is not even looked up', async () => {
  const limits = new Limits(DEFAULT_SETTINGS);
  limits.leases.stop();
  const tried = [];
  const guesses = Array.from({ length: 50 }, (_, code) =>
    limits.guess('wrong room codes', direct('192.0.2.1'), async () =>
      tried.push(code) && code === 49 ? 'a room' : undefined,
    ),
  );
  expect((await Promise.allSettled(guesses)).at(-1)).toMatchObject({ reason: { status: 429 } });
  expect(tried).toHaveLength(20);
  expect(await limits.guess('wrong room codes', direct('192.0.2.2'), async () => 'a room')).toBe('a room');
});

test('a burst under made-up addresses stops at the shared cap, which right guesses and failed lookups do not spend', async () => {
  const limits = new Limits(DEFAULT_SETTINGS);
  limits.leases.stop();
  const guess = (last, attempt) =>
    limits.guess('wrong room codes', { address: `192.0.2.${last}`, isUnverified: true }, attempt);
  expect(await guess(1, async () => 'a room')).toBe('a room');
  await expect(guess(1, () => Promise.reject(new Error('away')))).rejects.toThrow('away');
  let tried = 0;
  await Promise.allSettled(Array.from({ length: 200 }, (_, last) => guess(last, async () => void tried++)));
  expect(tried).toBe(100);
  await expect(guess(250, async () => 'a room')).rejects.toThrow(
    "Too many wrong room codes from this server's visitors",
  );
  expect(await limits.guess('wrong room codes', direct('192.0.2.251'), async () => 'a room')).toBe('a room');
});
