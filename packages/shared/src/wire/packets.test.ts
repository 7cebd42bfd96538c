import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ABILITY_PHASES } from '../arena/ability-system.ts';
import { BOT_SKILLS, MARKER_KINDS, MATCH_PHASES, SIDES } from '../arena/modes.ts';
import { CHOICE_KINDS } from '../arena/player.ts';
import { AWARDS, ENDINGS, FIGURES } from '../arena/results.ts';
import { OBSTACLE_KINDS } from '../arena/terrain.ts';
import { SWARM_PHASES } from '../arena/zombies.ts';
import { MISSION_STATUSES } from '../missions/progress.ts';
import { decode, encode, WireError } from './bits.ts';
import { MAX_BLAST_RADIUS, packBlastLook, unpackEntityLook } from './entity-looks.ts';
import { inputPacketLayout, MOVE_GRAIN, restoreViewTick, VIEW_TICK_PARTS } from './input-packet.ts';
import {
  MAX_ATTACKS,
  MAX_BRANCHES,
  MAX_BREEDS,
  MAX_GUNS,
  MAX_PHASES,
  packPlayerLook,
  packZombieLook,
  unpackPlayerLook,
  unpackZombieLook,
} from './looks.ts';
import { roomChangesLayout } from './room.ts';
import { STILL_GRAIN, snapshotLayout } from './snapshot.ts';
import { MAP_GRAIN, welcomeLayout } from './welcome.ts';

const check = (...parts) => fc.assert(fc.property(...parts), { seed: 1, numRuns: 200 });
const record = (fields) => fc.record(fields, { noNullPrototype: true });
const few = (item) => fc.array(item, { maxLength: 4 });
const bits = (width) => fc.nat(2 ** width - 1);
const multiple = (grain, most) => fc.nat(most).map((value) => value * grain);
const flag = fc.boolean();
const count = fc.nat(100_000);
const signed = fc.integer({ min: -100_000, max: 100_000 });
const counts = (...names) => Object.fromEntries(names.map((name) => [name, count]));

const input = record({
  move: fc.option(multiple(MOVE_GRAIN, 255)),
  aim: bits(12),
  shooting: flag,
  ability: flag,
  choice: fc.option(record({ kind: fc.constantFrom(...CHOICE_KINDS), index: bits(7) })),
  viewTick: multiple(1 / VIEW_TICK_PARTS, 4095),
});
const inputPacket = record({ sequence: bits(8), inputs: few(input), echo: fc.option(bits(16)) });

const span = multiple(MAP_GRAIN, 1600);
const obstacle = record({
  kind: fc.constantFrom(...OBSTACLE_KINDS),
  npc: count,
  x: span,
  y: span,
  width: span,
  height: span,
  radius: span,
});
const freeObstacle = record({
  kind: fc.constantFrom(...OBSTACLE_KINDS),
  x: signed,
  y: signed,
  ...counts('npc', 'width', 'height', 'radius'),
}).filter(({ x, y }) => x % MAP_GRAIN !== 0 && y % MAP_GRAIN !== 0);
const position = record({ x: fc.nat(16_000), y: fc.nat(16_000) });
const slant = record({ x: signed, y: signed, angle: bits(12), ...counts('width', 'height') });
const extras = record({ team: count, direction: bits(12), exit: position, slant: fc.option(slant) });
const obstacles = few(fc.tuple(fc.oneof(obstacle, freeObstacle), extras)).map((all) =>
  all.map(([{ kind, npc, ...shape }, { team, direction, exit, slant }], id) => ({
    ...shape,
    id,
    kind,
    slant,
    npc: kind === 'door' || kind === 'vault' ? npc : 0,
    team: kind === 'door' ? team : 0,
    direction: kind === 'boost' ? direction : 0,
    exit: kind === 'teleport' ? exit : null,
  })),
);
const colour = bits(24).map((value) => `#${value.toString(16).padStart(6, '0')}`);
const palette = fc.option(record({ ground: colour, wall: colour, cover: colour, slow: colour }));
const places = few(record({ name: fc.string(), x: fc.nat(16_000), y: fc.nat(16_000) }));
const npcSpawns = few(record({ npc: count, x: fc.nat(16_000), y: fc.nat(16_000) }));
const welcome = record({
  playerId: count,
  isPrivate: flag,
  kinds: record({ tracked: few(fc.string()), flight: few(fc.string()), still: few(fc.string()) }),
  map: record({
    size: fc.nat(16_000),
    obstacles,
    npcSpawns,
    name: fc.string(),
    palette,
    places,
    nests: few(position),
    isPeaceful: flag,
  }),
});

const update = (value) => record({ index: count, value });
const ballistics = fc.option(record(counts('gun', 'speed', 'range', 'spread')));
const offsets = { x: signed, y: signed, angle: signed };
const hits = few(record({ ...counts('back', 'pellet', 'age'), fatal: flag, passes: flag }));
const gunfire = record({
  shots: few(
    record({ ...counts('shooter', 'age'), ...offsets, pattern: bits(5), critical: flag, friendly: flag, ballistics }),
  ),
  offscreen: few(
    record({
      ...counts('kind', 'x', 'y', 'gun', 'speed', 'range', 'bounces', 'age'),
      angle: bits(12),
      critical: flag,
      friendly: flag,
    }),
  ),
  stops: few(record({ ...counts('back', 'age'), you: flag })),
  turns: few(record({ ...counts('back', 'age'), pellet: fc.option(count), angle: bits(12) })),
  own: fc.option(record({ criticals: few(count), hits })),
});
const triple = (most) => fc.array(fc.integer({ min: 0 - most, max: most }), { minLength: 3, maxLength: 3 });
const tracks = record({
  left: few(count),
  deltas: few(fc.oneof(...[0, 3, 100_000].map(triple))).map((deltas) => deltas.flat()),
  health: few(update(bits(6))),
  looks: few(update(count)),
  arrivals: few(record({ ...counts('id', 'x', 'y', 'look'), angle: bits(8), health: bits(6) })),
});
const still = record({ x: multiple(STILL_GRAIN, 4000), y: multiple(STILL_GRAIN, 4000), ...counts('kind', 'look') });
const killer = record({ zombie: flag, id: count });
const killerName = fc.string({ unit: 'binary' });
const events = record({
  hurts: few(bits(5)),
  strikes: few(flag),
  kills: few(record({ killer, killerName, ...counts('victim', 'means') })),
  assists: few(record(counts('victim', 'xp'))),
  death: fc.option(
    record({ killer: fc.option(killer), killerName, ...counts('means', 'ticksAlive', 'kills', 'level') }),
  ),
  viewer: fc.option(count),
  probe: fc.option(record({ token: bits(16), ping: count })),
});
const snapshot = record({
  fresh: flag,
  ...counts('ticks', 'inputs'),
  self: record({ whole: flag, differences: few(update(signed)) }),
  players: tracks,
  zombies: tracks,
  blips: fc.option(tracks),
  allies: fc.option(tracks),
  gunfire: fc.option(gunfire),
  scenery: fc.option(record({ gone: few(count), come: few(still) })),
  others: few(record({ kind: count, changes: tracks })),
  events: fc.option(events),
});

const name = fc.string({ unit: 'binary' });
const oneOf = (options) => fc.constantFrom(...options);
const flags = (...names) => Object.fromEntries(names.map((each) => [each, flag]));
const rows = (fields) => fc.option(few(fc.option(record(fields))));
const marker = {
  kind: oneOf(MARKER_KINDS),
  ...counts('id', 'team', 'radius'),
  x: bits(14),
  y: bits(14),
  progress: fc.nat(100).map((parts) => parts / 100),
};
const animation = record({ frames: few(count), fps: fc.nat(600).map((tenths) => tenths / 10) });
const roomChanges = record({
  left: few(count),
  members: few(record({ ...counts('id', 'team', 'outfit'), name, bot: flag })),
  leaderboard: rows(counts('id', 'xp')),
  scoreboard: rows(counts('id', 'score', 'kills', 'deaths')),
  markers: rows(marker),
  sideMarkers: fc.option(few(record(marker))),
  watchers: fc.option(count),
  status: fc.option(
    record({
      ...counts('secondsLeft', 'scoreLimit', 'sidesLeft', 'wave', 'zombiesLeft'),
      ...flags('isScored', 'isOvertime', 'isPaused', 'respawns', 'friendlyFire'),
      mode: name,
      sides: oneOf(SIDES),
      phase: oneOf(MATCH_PHASES),
      scores: few(count),
      perks: few(count),
      swarm: oneOf(SWARM_PHASES),
    }),
  ),
  lobby: fc.option(
    record({
      settings: record({
        ...counts('size', 'scoreLimit', 'teams', 'squad', 'bots', 'zombies', 'level'),
        mode: name,
        map: name,
        mission: name,
        minutes: fc.nat(3600).map((seconds) => seconds / 60),
        skill: oneOf(BOT_SKILLS),
        friendlyFire: flag,
      }),
      ready: few(count),
      votes: few(record({ mode: name, voters: few(count) })),
      ...counts('voteSeconds', 'played'),
    }),
  ),
  result: fc.option(
    record({
      ...counts('winner', 'seconds'),
      mode: name,
      sides: oneOf(SIDES),
      ending: oneOf(ENDINGS),
      scores: few(count),
      rows: few(record({ ...counts('id', 'team', 'place', ...FIGURES), name, bot: flag })),
      awards: few(record({ figure: oneOf(AWARDS), row: count })),
      mission: fc.option(
        record({
          name,
          ending: name,
          text: name,
          reward: count,
          deeds: few(record({ text: name, by: name, seconds: count })),
        }),
      ),
    }),
  ),
  evening: fc.option(few(record({ name, ...counts('points', 'wins', 'matches', 'kills', 'deaths') }))),
  mission: fc.option(
    record({
      progress: fc.option(
        record({
          id: name,
          name,
          status: oneOf(MISSION_STATUSES),
          lives: count,
          objectives: few(
            record({
              ...flags('done', 'optional'),
              ...counts('count', 'goal', 'endsAt'),
              id: name,
              text: name,
              at: fc.option(record({ x: bits(14), y: bits(14), radius: count })),
            }),
          ),
          bag: few(record({ id: name, name, description: name, count })),
          doors: few(record({ name, isOpen: flag })),
        }),
      ),
    }),
  ),
  cast: fc.option(
    few(
      record({
        id: name,
        sheet: name,
        name,
        role: name,
        idle: animation,
        talk: fc.option(animation),
        door: fc.constant(null),
      }),
    ),
  ),
  notes: fc.option(few(fc.option(record({ source: name, text: name })))),
});

const allFinite = (value) =>
  typeof value === 'number'
    ? Number.isFinite(value)
    : typeof value !== 'object' || Object.values(value ?? {}).every(allFinite);

describe.each([
  ['an input packet', inputPacketLayout, inputPacket],
  ['a welcome', welcomeLayout, welcome],
  ["a room's changes", roomChangesLayout, roomChanges],
  ['a snapshot', snapshotLayout, snapshot],
])('%s', (_, layout, packets) => {
  function readsOrRefuses(bytes) {
    try {
      return allFinite(decode(layout, bytes));
    } catch (error) {
      return error instanceof WireError;
    }
  }

  test('comes back as it was written', () => {
    check(packets, (packet) => {
      expect(decode(layout, encode(layout, packet))).toEqual(packet);
    });
  });

  test('is refused when cut short or padded', () => {
    check(packets, fc.nat(), (packet, cut) => {
      const bytes = encode(layout, packet);
      expect(() => decode(layout, bytes.subarray(0, cut % bytes.length))).toThrow(WireError);
      expect(() => decode(layout, Uint8Array.of(...bytes, 0))).toThrow(WireError);
    });
  });

  test('from random or damaged bytes is finite numbers or a WireError', () => {
    check(fc.uint8Array({ size: 'medium' }), packets, fc.nat(), (noise, packet, bit) => {
      const damaged = encode(layout, packet);
      damaged[(bit >> 3) % damaged.length] ^= 1 << (bit & 7);
      expect([readsOrRefuses(noise), readsOrRefuses(damaged)]).toEqual([true, true]);
    });
  });
});

test('a view tick is restored from its low bits, however old the world is', () => {
  check(input, fc.integer({ min: 200, max: 2 ** 31 }), multiple(1 / VIEW_TICK_PARTS, 1600), (intent, now, lag) => {
    const packet = { sequence: 0, inputs: [{ ...intent, viewTick: now - lag }], echo: null };
    const [{ viewTick }] = decode(inputPacketLayout, encode(inputPacketLayout, packet)).inputs;
    expect(restoreViewTick(viewTick, now)).toBe(now - lag);
  });
});

test('a look comes back as it was packed', () => {
  const flags = { slowed: flag, burning: flag };
  const player = { ...flags, shielded: flag, charging: flag, gun: fc.nat(MAX_GUNS - 1), branch: fc.nat(MAX_BRANCHES) };
  check(record({ ...player, abilityPhase: fc.constantFrom(...ABILITY_PHASES) }), (look) => {
    expect(unpackPlayerLook(packPlayerLook(look))).toEqual(look);
  });
  const attack = fc.integer({ min: -1, max: MAX_ATTACKS - 1 });
  check(
    record({ ...flags, chasing: flag, breed: fc.nat(MAX_BREEDS - 1), attack, phase: fc.nat(MAX_PHASES) }),
    (look) => {
      expect(unpackZombieLook(packZombieLook(look))).toEqual(look);
    },
  );
  check(
    multiple(STILL_GRAIN, MAX_BLAST_RADIUS / STILL_GRAIN),
    multiple(6, 30),
    fc.nat(1000),
    (radius, ticks, owner) => {
      expect(unpackEntityLook({}, 'warning', packBlastLook(radius, ticks, owner))).toMatchObject({
        radius,
        ticks,
        owner,
      });
    },
  );
});
