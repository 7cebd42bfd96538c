import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { seededRandom, TICK_MS } from '@guncircle/shared';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { PERFECT } from '../../bench/virtual-room/delay-line.ts';
import { SimulatedClient } from '../../bench/virtual-room/simulated-client.ts';
import { addZombie, adjust, harm, kill, place } from '../../bench/virtual-room/staging.ts';
import { RULES } from '../../bench/virtual-room/virtual-room.ts';

const ROOT = join(import.meta.dirname, '../..');
const DOC = readFileSync(join(ROOT, 'docs/architecture.md'), 'utf8');
const copy = mkdtempSync(join(tmpdir(), 'guncircle-examples-'));

/** The code blocks under a heading. Each begins with the path of its file. */
function blocksUnder(heading) {
  const section = DOC.split(/^#+ /m).find((text) => text.startsWith(heading));
  const blocks = section.matchAll(/```(ts|diff)\n\/\/ (\S+)\n(.*?)```/gs);
  return Array.from(blocks, ([, language, path, text]) => ({ isNew: language === 'ts', path, text }));
}

/** In a diff, each paragraph is one line that the file has, and the lines that go after it. */
function apply({ isNew, path, text }) {
  let source = isNew ? text : readFileSync(join(copy, path), 'utf8');
  for (const hunk of isNew ? [] : text.trimEnd().split('\n\n')) {
    const lines = hunk.split('\n').map((line) => line.slice(1));
    expect(source).toContain(lines[0]);
    source = source.replace(lines[0], lines.join('\n'));
  }
  writeFileSync(join(copy, path), source);
}

const ENTITY = blocksUnder('Add a kind of entity');
const MODE = blocksUnder('Add a mode');
let engine = null;

beforeAll(async () => {
  for (const path of ['packages/engine', 'packages/client/src', 'tsconfig.base.json', 'package.json'])
    cpSync(join(ROOT, path), join(copy, path), { recursive: true, filter: (file) => !/\.test\.ts$/.test(file) });
  symlinkSync(join(ROOT, 'node_modules'), join(copy, 'node_modules'), 'junction');
  for (const block of [...ENTITY, ...MODE]) apply(block);
  engine = await import(join(copy, 'packages/engine/src/index.ts'));
});
afterAll(() => rmSync(copy, { recursive: true }));

/** Two players on an empty map. `see` runs half a second, and gives the last frame that the first player drew. */
function play(mode) {
  const map = { ...engine.generateMap(2000, 1, []), obstacles: [] };
  const host = new engine.ArenaHost({ rules: RULES, mode: engine.modeCalled(mode), map, seed: 1 });
  const [ada, bo] = ['Ada', 'Bo'].map((name) => host.simulation.apply({ type: 'join', name }));
  const client = new SimulatedClient(host, ada, 0, 0);
  client.connect(PERFECT, seededRandom(1));
  let now = 0;
  const see = (seconds = 0.5) => {
    for (let tick = 0; tick < 60 * seconds; tick++) {
      now += TICK_MS;
      client.runUntil(now);
      host.tick(now);
    }
    return client.session.frame(false);
  };
  return { host, ada, bo, see };
}

test('an entity takes one new file and two edits, and a mode one new file and one edit', () => {
  expect(ENTITY.map(({ isNew }) => isNew)).toEqual([true, false, false]);
  expect(MODE.map(({ isNew }) => isNew)).toEqual([true, false]);
});

test('both examples pass the type checker', () => {
  const compilerOptions = { lib: ['es2023', 'dom', 'dom.iterable'], types: [] };
  const files = [...ENTITY, ...MODE].map(({ path }) => path);
  writeFileSync(
    join(copy, 'tsconfig.json'),
    JSON.stringify({ extends: './tsconfig.base.json', compilerOptions, files }),
  );
  const tsc = join(ROOT, 'node_modules/typescript/bin/tsc');
  expect(execFileSync(process.execPath, [tsc, '-p', copy], { encoding: 'utf8' })).toBe('');
});

test('the heart reaches a client, is drawn, heals and goes', async () => {
  const { host, ada, bo, see } = play('ffa');
  place(host, ada, 800, 1000);
  place(host, bo, 1000, 1000);
  kill(host, bo);
  const { entities } = see();
  expect(entities).toMatchObject([{ kind: 'heart', x: 1000, y: 1000 }]);

  // The page's settings listen for other tabs.
  vi.stubGlobal('addEventListener', () => {});
  const { drawEntities } = await import(join(copy, 'packages/client/src/arena/draw-entities.ts'));
  const circles = [];
  const ctx = { beginPath() {}, arc: (x, y, radius) => circles.push([x, y, radius]), fill() {}, stroke() {} };
  drawEntities(ctx, { x: 0, y: 0, width: 2000, height: 2000 }, entities, 'ground', 1);
  expect([circles, ctx.fillStyle]).toEqual([[[1000, 1000, 10]], '#ff5d73']);

  adjust(host, ada, { hp: 10 });
  place(host, ada, 990, 1000);
  expect(see()).toMatchObject({ entities: [], self: { hp: ada.maxHp } });
});

test('the hunt is listed, scored and won, and its next round has a fresh world', () => {
  expect(engine.modeListings([]).at(-1)).toMatchObject({ id: 'hunt', name: 'Hunt' });
  const { host, ada, bo, see } = play('hunt');
  const slay = (hunter) => harm(host, addZombie(host, 0, { x: 50, y: 50 }), 10_000, hunter);
  slay(ada);
  for (let count = 0; count < 9; count++) slay(bo);
  expect(see().match).toMatchObject({ mode: 'hunt', phase: 'playing', scores: [1, 9], scoreLimit: 10 });
  slay(bo);
  expect(see()).toMatchObject({ match: { phase: 'over' }, roster: { result: { winner: 2 } } });
  const { world } = host;
  expect(see(9).match).toMatchObject({ phase: 'countdown', scores: [0, 0] });
  expect(host.world).not.toBe(world);
});
