import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { checkPath, loadPack } from './load-pack.ts';
import { BUILT_IN_FOLDER } from './pack-folder.ts';
import { packOf, SAVES } from './test-pack.js';

const MB = 1024 * 1024;
const PNG = readFileSync(join(BUILT_IN_FOLDER, 'sprites/lock.png'));
const svg = (inside, size = 'width="64" height="64"') =>
  `<svg xmlns="http://www.w3.org/2000/svg" ${size}>\n${inside}</svg>`;
const wav = (bytes) => Buffer.concat([Buffer.from('RIFF\0\0\0\0WAVEfmt '), Buffer.alloc(bytes)]);
const packWith = (theme, files) => packOf({ 'theme.json': { theme }, ...files });

test('files are named by their bytes, and what a theme leaves out is absent', () => {
  const written = { logo: 'a.jpg', pictures: { guns: { default: 'b.png' } }, sounds: { hit: 'hit.mp3' } };
  const { theme, media } = loadPack(packWith(written, { 'a.jpg': PNG, 'b.png': PNG, 'hit.mp3': wav(10) }));
  expect(theme).toMatchObject({
    title: 'GunCircle',
    pictures: { guns: { default: theme.logo }, bodies: {} },
    music: {},
  });
  expect([theme.logo, theme.sounds.hit]).toEqual([...media.keys()].map((name) => `pack/${name}`));
  expect([...media.keys()].map((name) => name.split('.')[1])).toEqual(['png', 'wav']);
});

test.each([
  ['a.svg', svg('<script>alert(1)</script>'), 'a.svg:2: holds a script'],
  ['a.svg', svg('<circle r="1" onload="alert(1)"/>'), 'a.svg:2: holds a script'],
  ['a.svg', svg('<a href="javascript:alert(1)"/>'), 'holds a script'],
  ['a.svg', svg('<foreignObject/>'), 'holds a script or a page'],
  ['a.svg', svg('<g>'), 'is not valid SVG'],
  ['a.svg', '<html></html>', 'must begin with <svg'],
  ['a.svg', svg('', 'viewBox="0 0 1 1"'), 'needs a width and a height'],
  ['a.svg', svg('', 'width="9000" height="9"'), 'the limit is 2048 x 2048'],
  ['a.png', '<html><script>alert(1)</script>', 'is not a PNG, JPEG, WebP or SVG picture'],
  ['a.png', Buffer.concat([PNG, Buffer.alloc(MB)]), 'is larger than the limit of 1 MB'],
])('the picture %s, case %#, is refused', (logo, body, message) => {
  expect(() => loadPack(packWith({ logo }, { [logo]: body }))).toThrow(message);
});

test('each kind of sound has its limit, and so have all files together', () => {
  const files = { 'long.wav': wav(2 * MB), 'longer.wav': wav(10 * MB), 'text.wav': 'la la' };
  const faultsOf = (theme, more) => [...checkPath(packWith(theme, { ...files, ...more })).errors];
  expect(
    faultsOf({ sounds: { hit: 'long.wav', go: 'text.wav' }, music: { menu: 'long.wav', arena: 'longer.wav' } }),
  ).toEqual([
    'long.wav: is larger than the limit of 1 MB',
    'text.wav: is not an MP3, WAV, Ogg or FLAC sound; export it as one',
    'longer.wav: is larger than the limit of 10 MB',
  ]);
  const many = Array.from({ length: 51 }, (_, index) => [`s${index}`, wav(MB - 100 - index)]);
  const shots = Object.fromEntries(many.map(([name]) => [name, name]));
  expect(faultsOf({ shots }, Object.fromEntries(many))).toEqual([expect.stringContaining('pass the limit of 50 MB')]);
});

test('a path may not leave the pack, and an unknown id is a warning', () => {
  const { errors, warnings } = checkPath(
    packWith({ logo: '../a.png', pictures: { guns: { bow: 'a.png' } } }, { 'a.png': PNG }),
  );
  expect([...errors]).toEqual(['theme.json:1: theme.logo: "../a.png" is outside the content folder']);
  expect([...warnings]).toEqual(['theme.json:1: theme.pictures.guns.bow: there is no gun "bow"']);
});

test.each(Object.entries(SAVES))('an SVG file saved with %s is served the same', (_, save) => {
  const text = svg('<title>é</title>');
  const served = (body) => [...loadPack(packWith({ logo: 'a.svg' }, { 'a.svg': body })).media.values()].join();
  expect(served(save(`<?xml version="1.0" encoding="UTF-16"?>${text}`))).toBe(text);
});
