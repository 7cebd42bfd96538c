import { createHash, randomBytes } from 'node:crypto';

/** Crockford's base 32, which has no letters that are taken for digits. */
const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const CODE_LENGTH = 20;

export const newId = (): string => randomBytes(8).toString('hex');

export const newToken = (): string => randomBytes(32).toString('base64url');

/** 100 bits, in four groups. */
export const newRecoveryCode = (): string =>
  Array.from(randomBytes(CODE_LENGTH), (byte) => ALPHABET[byte % ALPHABET.length])
    .join('')
    .replace(/.{5}(?!$)/g, '$&-');

/** These secrets are too long to guess, so a quick hash with no salt is enough. */
export const hashOf = (secret: string): string => createHash('sha256').update(secret).digest('hex');

/** A code is the same code in any letter case, with any separators, and with O for 0 or I and L for 1. */
export const hashOfCode = (code: string): string =>
  hashOf(
    code
      .normalize('NFKC')
      .toUpperCase()
      .replaceAll('O', '0')
      .replace(/[IL]/g, '1')
      .replace(/[^0-9A-Z]/g, ''),
  );

/** Tells one recovery code from the next, by way of its stored hash. */
export const idOfCode = (codeHash: string): string => hashOf(codeHash).slice(0, 12);
