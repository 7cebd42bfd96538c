import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addressKey, addressOf } from './address.ts';

test.each([
  ['192.0.2.1', '192.0.2.1'],
  ['::ffff:192.0.2.1', '192.0.2.1'],
  ['192.0.2.1:5123', '192.0.2.1'],
  ['2001:db8:0:7:1:2:3:4', '2001:db8:0:7::/64'],
  ['[2001:DB8:0:7::9]:443', '2001:db8:0:7::/64'],
  ['[2001:db8:0:7::9]', '2001:db8:0:7::/64'],
  ['::1', '::1'],
  ['nonsense', 'unknown'],
  ['12345', 'unknown'],
])('%s counts as %s', (ip, key) => expect(addressOf({ ip })).toBe(key));

test('a key is its own key, and no text throws', () => {
  const text = fc.oneof(
    fc.ipV4(),
    fc.ipV6(),
    fc.ipV4Extended(),
    fc.string({ unit: fc.constantFrom(...'0123456789af:./%') }),
  );
  fc.assert(
    fc.property(text, (address) => {
      const key = addressKey(address);
      if (key !== null) expect(addressKey(key)).toBe(key);
    }),
    { seed: 1, numRuns: 2000 },
  );
});
