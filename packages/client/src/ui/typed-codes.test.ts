import { ROOM_CODE_LETTERS } from '@guncircle/shared';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { recoveryCodeIn, roomCodeIn } from './typed-codes.ts';

const wide = (text) => text.replace(/[!-~]/g, (sign) => String.fromCharCode(sign.charCodeAt(0) + 0xfee0));

test('any room code is found, however it was typed or pasted', () => {
  const codes = fc.stringMatching(new RegExp(`^[${ROOM_CODE_LETTERS}]{6}$`));
  const property = fc.property(codes, (code) => {
    const typed = [
      code.toLowerCase(),
      ` ${code.slice(0, 3)} ${code.slice(3)}`,
      `${code.slice(0, 3)}\u200b${code.slice(3)}`,
      `https://play.example/arena/r/${code}/?utm_source=chat&next=/r/#top`,
      `Join me (<http://10.0.0.2:3000/r/${code.toLowerCase()}>), thanks!`,
      `Hey, the secret code is ${code}. Thanks`,
      `コードは${code}です`,
    ];
    for (const text of [...typed, ...typed.map(wide)]) expect(roomCodeIn(text), text).toBe(code);
  });
  fc.assert(property, { seed: 1 });
  expect(['', 'ABC23', 'ABC2345', 'https://play.example/r/'].map(roomCodeIn)).toEqual(['', '', '', '']);
});

test('a recovery code is found among words and in full-width letters', () => {
  const code = '7K2MQ-0ZX9A-B4C5D-EFGH1';
  for (const text of [code, ` ${code}\n`, `GunCircle saved codes: "${code}" (never share)`, wide(`code ${code}`)])
    expect(recoveryCodeIn(text)).toBe(code);
  expect(recoveryCodeIn(code.replaceAll('-', ' '))).toBe(code.replaceAll('-', ' '));
});
