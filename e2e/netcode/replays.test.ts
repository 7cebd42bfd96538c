import { readFileSync } from 'node:fs';
import { entitiesOf } from '@guncircle/engine';
import { Playback } from '@guncircle/sdk/replay';
import { distance, pointAlong, seededRandom } from '@guncircle/shared';
import { ReplayFault, STEP_TICKS, Timeline } from '@guncircle/shared/replay';
import { BlockType, blocksIn, FILE_START, readReplay, sealBlock } from '@guncircle/shared/replay-file';
import fc from 'fast-check';
import { deflateSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { recordMatch } from '../../bench/virtual-room/recorded-match.ts';

const fixture = (name) => readFileSync(new URL(`replays/${name}.gcreplay`, import.meta.url));
const fileOf = (blocks) => Buffer.concat([FILE_START, ...blocks.map((block) => sealBlock(block))]);

test('every position is within 1 unit of the truth at every recorded tick, in any order, and the results are the same', () => {
  const truth = [];
  const { file, result } = recordMatch(3, { mode: 'teams', minutes: 1, scoreLimit: 0, level: 25 }, (world) => {
    if (world.tick % STEP_TICKS !== 0) return;
    const living = (...kinds) => kinds.flatMap((kind) => entitiesOf(world, kind).filter(({ alive }) => alive));
    const copy = ({ id, x, y }) => ({ id, x, y });
    truth.push({
      tick: world.tick,
      wear: [...world.wear],
      players: living('player').map(copy),
      zombies: living('zombie').map(copy),
      orbs: living('orb').map(copy),
      entities: living('turret', 'drone', 'wall', 'grenade', 'mine', 'heal', 'supply', 'blast', 'warning').map(copy),
      bullets: living('bullet').flatMap((it) => (it.at > 0 ? pointAlong(it, it.at) : [])),
    });
  });
  const replay = readReplay(file);
  expect([replay.result, replay.isCutShort]).toEqual([result, false]);
  const playback = new Playback(replay.tape);
  const random = seededRandom(1);
  const seeks = Array.from({ length: 150 }, () => truth[Math.floor(random() * truth.length)]);
  const seen = { players: 0, zombies: 0, orbs: 0, entities: 0, bullets: 0 };
  const faults = [];
  for (const { tick, wear, ...lists } of [...truth, ...seeks]) {
    const frame = playback.frameAt(tick, 0);
    if (frame.terrain.wear.join() !== wear.join()) faults.push(`wear at ${tick}`);
    for (const [name, things] of Object.entries(lists)) {
      const hasIds = name === 'players' || name === 'zombies';
      seen[name] += things.length;
      if ((hasIds || name === 'orbs') && frame[name].length !== things.length)
        faults.push(`the count of ${name} at ${tick}`);
      for (const thing of things)
        if (!frame[name].some((shown) => (!hasIds || shown.id === thing.id) && distance(shown, thing) <= 1))
          faults.push(`${name} at ${tick}`);
    }
  }
  expect(faults.slice(0, 5)).toEqual([]);
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(1000);
  const deaths = replay.tape.timeline.happenings.filter(({ type }) => type === 'death');
  expect(deaths).toHaveLength(result.rows.reduce((sum, row) => sum + row.deaths, 0));
});

test('ten minutes of 12 players take at most 1 MB', () => {
  expect(recordMatch(1, { mode: 'ffa', minutes: 10 }).file.length).toBeLessThan(1e6);
});

test('a replay of each format opens as it did', () => {
  const { tape, result } = readReplay(fixture('format-1'));
  const { players, zombies, bullets, entities, orbs, match } = new Playback(tape).frameAt(900, 2);
  expect({
    result,
    highlights: tape.timeline.highlights(),
    players,
    zombies,
    bullets,
    entities,
    orbs: orbs.length,
    match,
  }).toMatchSnapshot();
  expect(
    readReplay(fixture('format-1-crucible')).rounds.map(({ headline, stub }) => [headline, stub]),
  ).toMatchSnapshot();
});

test('runs of kills, comebacks, captures and a fallen boss are found, the best first', () => {
  const timeline = new Timeline();
  const kill = (id) => ({ events: [{ type: 'death', victim: 9, killer: { zombie: false, id } }] });
  const score = (...scores) => ({ status: { scores } });
  const steps = [
    { ...score(0, 0), markers: [{ kind: 'flag' }], scoreboard: [{ id: 4, score: 0 }] },
    ...[1, 1, 1, 2].map(kill),
    score(0, 2),
    { ...score(3, 2), scoreboard: [{ id: 4, score: 1 }] },
    { events: [{ type: 'boss', breed: 7, by: 2 }] },
  ];
  for (const [index, changes] of steps.entries()) timeline.add(1000 + 100 * index, changes);
  expect(timeline.highlights()).toMatchObject([
    { kind: 'kills', player: 1, count: 3, tick: 860 },
    { kind: 'boss', player: 2, count: 7 },
    { kind: 'comeback', side: 1, count: 2 },
    { kind: 'capture', player: 4 },
  ]);
});

describe('a bad file', () => {
  const whole = fixture('format-1');
  const [header, ...rest] = blocksIn(whole);
  const { lastTick } = readReplay(whole).tape;
  const outcomeOf = (file) => {
    try {
      return readReplay(file);
    } catch (error) {
      expect(error).toBeInstanceOf(ReplayFault);
      return error.message;
    }
  };
  const check = (numRuns, ...parts) => fc.assert(fc.property(...parts), { seed: 1, numRuns });

  test('that is cut plays as far as it goes, and says so', () => {
    check(40, fc.integer({ min: 10, max: whole.length - 1 }), (length) => {
      const outcome = outcomeOf(whole.subarray(0, length));
      if (typeof outcome === 'string') expect(outcome).toContain('cut short');
      else expect(outcome).toMatchObject({ isCutShort: true, result: null });
    });
    const cut = whole.subarray(0, -1);
    expect(readReplay(cut).tape.lastTick).toBe(lastTick);
    expect(readReplay(Buffer.concat([fileOf([header, rest[0]]), Buffer.alloc(4096)])).isCutShort).toBe(true);
  });

  test('with any one byte changed is refused', () => {
    check(60, fc.nat(whole.length - 1), fc.integer({ min: 1, max: 255 }), (at, bits) => {
      const file = Buffer.from(whole);
      file[at] ^= bits;
      expect(outcomeOf(file)).toMatch(/damaged|not a replay|newer version/);
    });
  });

  test('whose checksums are right and whose contents are wrong is refused, or can be sought in', () => {
    check(200, fc.nat(1), fc.array(fc.tuple(fc.nat(), fc.nat(255)), { minLength: 1, maxLength: 4 }), (which, edits) => {
      const blocks = [header, rest[0]].map(({ type, bytes }) => ({ type, bytes: bytes.slice() }));
      for (const [at, byte] of edits) blocks[which].bytes[at % blocks[which].bytes.length] = byte;
      const outcome = outcomeOf(fileOf(blocks));
      if (typeof outcome !== 'string')
        expect(outcome.tape.scenesAt(outcome.tape.lastTick)[0].tick).toBe(outcome.tape.lastTick);
    });
  });

  test('says what is wrong with it', () => {
    const withHeader = (change) => {
      const json = JSON.parse(Buffer.from(header.bytes).toString());
      change(json);
      return fileOf([{ type: header.type, bytes: Buffer.from(JSON.stringify(json)) }, rest[0]]);
    };
    const zeros = new Uint8Array(9e6);
    const understated = sealBlock({ type: BlockType.steps, bytes: new Uint8Array(100) }, deflateSync(zeros));
    for (const [file, message] of [
      [Buffer.alloc(0), 'not a replay of this game'],
      [Buffer.from('{"size":2000}'), 'not a replay of this game'],
      [Buffer.concat([Buffer.from('GCREPLAY\0\x02'), whole.subarray(10)]), 'newer version of the game (format 2'],
      [Buffer.alloc(64e6 + 1), 'at most 64 MB'],
      [fileOf([header, { type: BlockType.steps, bytes: zeros }]), 'unpacks past the limit'],
      [Buffer.concat([fileOf([header]), understated]), 'damaged'],
      [withHeader(({ content }) => (content.zombies[0].spikes = 1e9)), 'damaged'],
      [withHeader(({ content }) => (content.branches[0].parent = content.branches[0].id)), 'damaged'],
      [withHeader(({ map }) => (map.size = 1e9)), 'damaged'],
    ])
      expect(outcomeOf(file)).toContain(message);
  });
});
