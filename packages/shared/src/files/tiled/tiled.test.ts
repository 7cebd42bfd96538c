// Tiled 1.8.2 wrote the fixtures, with `tiled --export-map`.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FileFault } from '../file-fault.ts';
import { readMap } from '../read-map.ts';

const FOLDER = join(import.meta.dirname, 'fixtures');
const textOf = (name) => readFileSync(join(FOLDER, name), 'utf8');
const read = (text) => readMap(Buffer.from(text), []);
const told = ({ faults }) => faults.map(({ field, message }) => `${field}: ${message}`);

test.each(readdirSync(FOLDER).filter((name) => name.startsWith('tiles')))(
  '%s gives a wall for each block of tiles',
  (name) => {
    const { map, faults } = read(textOf(name));
    expect(faults).toEqual([]);
    expect(map.obstacles).toEqual([
      { kind: 'wall', x: 200, y: 200, width: 300, height: 200 },
      { kind: 'wall', x: 600, y: 600, width: 100, height: 100 },
    ]);
  },
);

test.each(['objects.tmx', 'objects.tmj'])('%s gives its shapes, and names what it leaves out', (name) => {
  const result = read(textOf(name));
  expect(result.map).toEqual({
    format: 1,
    name: 'Café & Yard',
    size: 2000,
    palette: { ground: '#202830' },
    obstacles: [
      { kind: 'wall', x: 900, y: 600, width: 60.5, height: 300 },
      { kind: 'wall', x: 280, y: 480, width: 200, height: 40, angle: 90 },
      { kind: 'cover', x: 1320, y: 320, radius: 120 },
      { kind: 'wall', x: expect.closeTo(1376.6, 0), y: expect.closeTo(1447.3, 0), width: 200, height: 40, angle: 30 },
      { kind: 'teleport', x: 100, y: 100, width: 80, height: 80, to: { x: 1800, y: 1800 } },
    ],
    spawns: [
      { x: 200, y: 1000, team: 1 },
      { x: 1800, y: 1000, team: 2 },
    ],
    markers: [
      { kind: 'hill', x: 1000, y: 1500, radius: 200 },
      { kind: 'place', x: 1000, y: 500, name: 'Gate' },
    ],
  });
  expect(told(result)).toEqual([
    'layer "Sketch": is an image, and is left out',
    expect.stringContaining('layer "Walls", object 4 "Ramp": is left out, because it is a polygon'),
    expect.stringContaining('layer "Things", object 12: is left out, because its class, "tree", is not a kind'),
    'the map: its property "music" means nothing to the game, and is left out',
  ]);
});

test('an object may have a class, as Tiled 1.9 calls its type', () => {
  const text = textOf('objects.tmx');
  expect(read(text.replace(/(<object [^>]*)type=/g, '$1class='))).toEqual(read(text));
});

test('a fault of play names the object, and a map that is not flat is refused', () => {
  const text = textOf('objects.tmx');
  expect(told(read(text.replace('x="90" y="945"', 'x="820" y="700"')))[0]).toBe(
    'layer "spawn", object 6: is inside a wall',
  );
  expect(() => read(text.replace('orthogonal', 'isometric'))).toThrow('only an orthogonal map');
});

test('a damaged file is read or refused with a reason', () => {
  const texts = readdirSync(FOLDER).map(textOf);
  const scraps = fc.constantFrom('', '"', '-', '9999999999', 'null', '<', '[]', 'A', '1e999', '&');
  const property = fc.property(fc.constantFrom(...texts), fc.nat(), fc.nat(6), scraps, (text, at, cut, scrap) => {
    const from = at % text.length;
    try {
      const { map, faults } = read(text.slice(0, from) + scrap + text.slice(from + cut));
      return map !== null || faults.some(({ isError }) => isError);
    } catch (error) {
      if (error instanceof FileFault) return true;
      throw error;
    }
  });
  fc.assert(property, { seed: 1, numRuns: 600 });
});
