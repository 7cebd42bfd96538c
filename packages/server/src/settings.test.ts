import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SETTINGS } from './settings.ts';

test.each([
  ['port', ' 080 ', 80],
  ['seed', '4294967295', 2 ** 32 - 1],
  ['lan', 'YES', true],
  ['lan', '', false],
  ['nameFilter', '', 'on'],
  ['nameFilter', 'False', 'off'],
  ['nameFilter', 'words.txt', 'words.txt'],
  ['trustProxy', 'true', ['loopback']],
  ['trustProxy', '0', []],
  ['trustProxy', '10.0.0.5, 172.16.0.0/12', ['10.0.0.5', '172.16.0.0/12']],
  ['basePath', 'games/gun/', '/games/gun'],
  ['basePath', '/', ''],
  ['publicAddress', 'https://[::1]:8443/p1/', '[::1]:8443/p1'],
])('%s reads %j', (name, text, value) => {
  expect(SETTINGS[name].schema.parse(text)).toEqual(value);
});

test.each([
  ...['', '-1', '1.5', '1e3', '0x10', '65536', '9'.repeat(400)].map((text) => ['port', text]),
  ['lan', 'y'],
  ['data', ' '],
  ['trustProxy', '2'],
  ['trustProxy', '10.0.0.5,'],
  ['basePath', '/a/../b'],
])('%s refuses case %#', (name, text) => {
  expect(SETTINGS[name].schema.safeParse(text).success).toBe(false);
});

test('whatever is refused is told what is allowed', () => {
  const isClear = ({ schema }, text) =>
    (schema.safeParse(text).error?.issues ?? []).every(({ message }) => /^It must be .+\.$/.test(message));
  fc.assert(fc.property(fc.constantFrom(...Object.values(SETTINGS)), fc.string(), isClear), { seed: 1, numRuns: 500 });
});
