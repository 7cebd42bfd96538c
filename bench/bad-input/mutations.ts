import { noise, pick, type Random, seededRandom } from '@guncircle/shared';

const AWKWARD_TEXT = [
  ...['', ' ', '__proto__', 'constructor', 'toString', 'length', '..', '../../package.json', '*', '%', '%00', '%E0%A4'],
  ...['\0', '\r\n', '\ud800', '\u202e', '\u0301'.repeat(200), '😀'.repeat(60), 'a'.repeat(250), 'a'.repeat(5000)],
  ...["' OR 1=1 --", '<script>', '$&', ', 1.0', '-1', '1e999', '::', '::ffff:', 'fe80::1%', '1.2.3', '/64'],
];

/** As JSON text, since some of it is more than `JSON.stringify` will write. */
const AWKWARD_JSON = [
  ...AWKWARD_TEXT.map((text) => JSON.stringify(text)),
  ...['null', 'true', '0', '-0', '-1', '0.5', '255', '2147483648', '9007199254740993', '1e999', '-1e999'],
  ...['[]', '{}', '[null]', '{"__proto__":{"length":1e9}}', '{"toString":1,"valueOf":1}', '{"length":1e9}'],
  `${'['.repeat(450)}${']'.repeat(450)}`,
  `${'{"a":'.repeat(600)}0${'}'.repeat(600)}`,
  `[${'0,'.repeat(1500)}0]`,
];

/** Each case has its own sequence, so that it is the same in whatever order the cases run. */
export const randomFor = (seed: number, index: number): Random => seededRandom(noise(seed, index) * 2 ** 32);

export const below = (random: Random, limit: number): number => Math.floor(random() * limit);

export const anyOf = <T>(random: Random, items: readonly T[]): T => pick(random, items) as T;

export const awkwardText = (random: Random): string => anyOf(random, AWKWARD_TEXT);

export const randomBytes = (random: Random, most: number): Buffer =>
  Buffer.from(Array.from({ length: below(random, most + 1) }, () => below(random, 256)));

/** Cuts it short, flips a bit, or puts noise in place of a stretch. */
export function mutateBytes(random: Random, valid: Uint8Array): Buffer {
  const bytes = Buffer.from(valid);
  const at = below(random, bytes.length);
  const way = below(random, 3);
  if (way === 0) return bytes.subarray(0, at);
  if (way === 1) return bytes.fill((bytes[at] ?? 0) ^ (1 << below(random, 8)), at, Math.min(at + 1, bytes.length));
  return Buffer.concat([bytes.subarray(0, at), randomBytes(random, 8), bytes.subarray(at + below(random, 8))]);
}

/** JSON text in which one value, at any depth, is replaced, left out, or joined by another. */
function mutateValue(random: Random, valid: unknown): string {
  if (typeof valid !== 'object' || valid === null || random() < 0.1) return anyOf(random, AWKWARD_JSON);
  const member = (key: string, json: string): string =>
    Array.isArray(valid) ? json : `${JSON.stringify(key)}:${json}`;
  const entries = Object.entries(valid);
  const members = entries.map(([key, value]) => member(key, JSON.stringify(value)));
  const at = below(random, entries.length);
  const entry = entries[at];
  const way = random();
  if (!entry || way < 0.1) members.push(member(awkwardText(random), anyOf(random, AWKWARD_JSON)));
  else if (way < 0.2) members.splice(at, 1);
  else members[at] = member(entry[0], mutateValue(random, entry[1]));
  return Array.isArray(valid) ? `[${members.join()}]` : `{${members.join()}}`;
}

/** Mostly JSON that parses, since that gets furthest. */
export function mutateJson(random: Random, valid: unknown): Buffer {
  const way = random();
  if (way < 0.7) return Buffer.from(mutateValue(random, valid));
  return way < 0.9 ? mutateBytes(random, Buffer.from(JSON.stringify(valid))) : randomBytes(random, 200);
}
