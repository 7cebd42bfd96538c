import { STATS } from '@guncircle/shared';
import { expect, test } from 'vitest';
import { nameKey } from './key-names.ts';
import {
  ALL_COMMANDS,
  commandsOf,
  conflictsOf,
  DEFAULT_KEYMAP,
  parseKeymap,
  serialiseKeymap,
  UPGRADES,
  withKey,
} from './keymap.ts';

test('the defaults have a key for each stat, and no conflict', () => {
  expect(UPGRADES).toHaveLength(STATS.length);
  for (const command of ALL_COMMANDS) {
    for (const code of DEFAULT_KEYMAP[command]) expect(conflictsOf(DEFAULT_KEYMAP, command, code)).toEqual([]);
  }
});

test('a key that is bound twice is taken from neither command', () => {
  const keymap = withKey(DEFAULT_KEYMAP, 'reload', 0, 'ArrowUp');
  expect(commandsOf(keymap, 'ArrowUp')).toEqual(['up', 'reload']);
  expect(conflictsOf(keymap, 'up', 'ArrowUp')).toEqual(['reload']);
  expect(commandsOf(keymap, 'KeyR')).toEqual([]);
});

test('only changes are stored, and they come back', () => {
  const keymap = withKey(DEFAULT_KEYMAP, 'up', 1, null);
  expect(serialiseKeymap(DEFAULT_KEYMAP)).toBeNull();
  expect(serialiseKeymap(keymap)).toBe('{"up":["KeyW",null]}');
  expect(parseKeymap(serialiseKeymap(keymap))).toEqual(keymap);
});

test('damaged entries fall back to the defaults, and sound ones are kept', () => {
  for (const text of [null, '', '{', 'null', '7', '[]', '{"up":"KeyI"}', '{"up":["KeyI"]}', '{"gun":["Escape"]}']) {
    expect(parseKeymap(text)).toEqual(DEFAULT_KEYMAP);
  }
  expect(parseKeymap('{"gun":[3],"talk":["KeyF"],"dance":["KeyP"]}')).toEqual({ ...DEFAULT_KEYMAP, talk: ['KeyF'] });
});

test('a key that was saved for one command is not also given to a newer one', () => {
  expect(parseKeymap('{"talk":["KeyT"]}')).toEqual({ ...DEFAULT_KEYMAP, talk: ['KeyT'], chat: [null] });
});

test('keys are named as they are printed', () => {
  const names = (layout: Record<string, string>, codes: string): string[] =>
    codes.split(' ').map((code) => nameKey(code, layout));
  expect(names({}, 'KeyW Digit1 Numpad1 ShiftLeft F2 Slash ArrowUp')).toEqual([
    'W',
    '1',
    'Num 1',
    'Shift',
    'F2',
    '/',
    '↑',
  ]);
  expect(names({ KeyW: 'z', Digit1: '&', Minus: 'ß' }, 'KeyW KeyZ Digit1 Minus')).toEqual(['Z', 'W', '1', 'ß']);
});

test('a Shift key that was saved for something else does not use the ability too', () => {
  expect(parseKeymap('{"reload":["ShiftLeft"]}')).toMatchObject({
    reload: ['ShiftLeft'],
    ability: [null, 'ShiftRight'],
  });
});
