import { BotConnection } from '@guncircle/sdk/bot';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { VirtualRoom } from '../../bench/virtual-room/virtual-room.ts';
import decide from '../../examples/bots/javascript/bot.mjs';
import { readAction } from '../../packages/cli/src/sim/action.ts';
import { createMatch, OBSERVATION_LENGTH } from '../../packages/cli/src/sim/public.ts';
import { viewFor } from '../../packages/cli/src/sim/world-view.ts';
import { runNode } from './support.js';

const chase = ({ view: { self, players, path, orbs } }) => {
  const angleTo = (thing) => (thing ? Math.atan2(thing.y - self.y, thing.x - self.x) : 0);
  return {
    aimAngle: angleTo(players[0]),
    moveAngle: angleTo(path[0]),
    isShooting: true,
    upgrade: 'damage',
    pathTo: players[0] ?? orbs[0],
  };
};

function playOn(match, first, count = Infinity) {
  const all = [first];
  while (all.length <= count && !match.results) all.push(match.step(all.at(-1).map(chase)));
  return all.slice(1);
}

test('rewards add up to the results, and observations have one length and range', () => {
  const match = createMatch({ agents: 2, bots: ['hard'], seconds: 60, frameSkip: 4, observation: true });
  const steps = playOn(match, match.reset(5));
  expect([steps.length, match.tick]).toEqual([900, 3600]);
  expect(steps.findIndex(([{ done }]) => done)).toBe(899);
  const { score, deaths } = match.results.find(({ seat }) => seat === 1);
  expect(score + deaths).toBeGreaterThan(0);
  expect(steps.reduce((sum, [, { reward }]) => sum + reward, 0)).toBe(score - deaths);
  expect(
    steps
      .flat()
      .filter(({ observation: it }) => it.length !== OBSERVATION_LENGTH || !it.every((value) => Math.abs(value) <= 1)),
  ).toEqual([]);
  expect(steps.at(-1)[0].view.match).toMatchObject({ phase: 'over', results: { length: 3 } });
  expect(() => match.step([{}, {}])).toThrow('The match is over');
});

test.each(['ffa', 'teams', 'ctf', 'hill', 'last', 'horde'])(
  'a saved match of %s plays on alike, after another seed too',
  (mode) => {
    const match = createMatch({ agents: 2, bots: ['normal', 'hard'], mode, seconds: 40 });
    const start = playOn(match, match.reset(3), 20).at(-1);
    const saved = match.save();
    const ending = (from) => [JSON.stringify(playOn(match, from)), match.hash(), match.results];
    const first = ending(start);
    for (const seed of [3, 4]) {
      match.reset(seed);
      expect(ending(match.restore(saved))).toEqual(first);
    }
  },
);

test('what is wrong is named, and changes nothing', () => {
  expect(() => createMatch({ bots: ['easy'], mode: 'golf' })).toThrow('There is no mode "golf"');
  expect(() => createMatch({ bots: ['easy'], frameskip: 2 })).toThrow('frameskip');
  expect(() => createMatch()).toThrow('from 2 to 50 players');
  const [match, twin] = [createMatch({ agents: 2 }), createMatch({ agents: 2 })];
  expect(() => match.step([{ moveAngle: 1 }, { gun: 'spoon' }])).toThrow('There is no gun "spoon"');
  for (const each of [match, twin]) each.step([{}, null]);
  expect(match.hash()).toBe(twin.hash());
});

test('any action is either taken or refused with a reason', () => {
  const { rules } = new VirtualRoom({ arenaSize: 1000 }).world;
  const field = fc.constantFrom('moveAngle', 'aimAngle', 'isShooting', 'upgrade', 'gun', 'pathTo', 'lines', 'notes');
  const outcome = (action) => {
    try {
      return readAction(rules, action).choices;
    } catch (error) {
      return error instanceof TypeError && /^\w+(\.\w+)*: Invalid|^There is no|Too (small|big)/.test(error.message)
        ? []
        : error;
    }
  };
  fc.assert(
    fc.property(fc.dictionary(field, fc.jsonValue(), { maxKeys: 2 }), (action) => Array.isArray(outcome(action))),
    { seed: 1, numRuns: 500 },
  );
});

test('a path leads round the walls of a map', () => {
  const match = createMatch({ agents: 2, map: 'hedge-garden', seconds: 120 });
  let [
    own,
    {
      view: { self: goal },
    },
  ] = match.reset(2);
  const gap = () => Math.hypot(own.view.self.x - goal.x, own.view.self.y - goal.y);
  expect(gap()).toBeGreaterThan(600);
  while (!own.done && gap() > 80)
    [own] = match.step([{ ...decide({ ...own.view, players: [], orbs: [goal] }), branch: null }, {}]);
  expect(gap()).toBeLessThanOrEqual(80);
});

test('a view has what a connected player is sent, and no more', () => {
  const room = new VirtualRoom({
    arenaSize: 3000,
    mode: 'teams',
    bots: 14,
    zombies: 20,
    matchRules: { level: 30, scoreLimit: 999 },
    adaptMap: (map) => ({
      ...map,
      obstacles: [
        ...map.obstacles,
        ...[0, 1, 2, 3, 4].map((row) => ({ kind: 'cover', x: 0, y: 600 * row, width: 3000, height: 300 })),
      ],
    }),
  });
  const client = room.joinScripted();
  const script = client.onFrame;
  let show = null;
  const connection = new BotConnection({
    rules: room.world.rules,
    onTick: (listener) => (show = listener),
    get session() {
      return client.session;
    },
    get roster() {
      return client.roster;
    },
  });
  let live = null;
  connection.onTick((view) => (live = view));
  client.onFrame = (frame) => {
    script(frame);
    show(frame);
  };
  const waiting = new Map();
  const seen = new Set();
  let hidden = 0;
  room.run(60, () => {
    const view = viewFor(room.world, client.player, room.simulation.status());
    if (!live?.self.alive || !view.self.alive) return waiting.clear();
    const idsIn = ({ players, zombies }) => [
      ...players.map(({ id }) => `player ${id}`),
      ...zombies.map(({ id }) => `zombie ${id}`),
    ];
    const [ours, theirs] = [idsIn(view), idsIn(live)];
    // A client is shown each a moment later.
    for (const id of waiting.keys()) if (!ours.includes(id) || theirs.includes(id)) waiting.delete(id);
    for (const id of ours.filter((it) => !theirs.includes(it))) waiting.set(id, (waiting.get(id) ?? 0) + 1);
    expect(Math.max(0, ...waiting.values())).toBeLessThan(30);
    hidden += room.world.players.filter(
      ({ id, alive, x, y }) =>
        alive &&
        id !== view.self.id &&
        Math.hypot(x - view.self.x, y - view.self.y) < 500 &&
        !ours.includes(`player ${id}`),
    ).length;
    expect(Object.keys(view).sort()).toEqual(Object.keys(live).sort());
    for (const list of ['players', 'zombies', 'bullets', 'orbs', 'entities']) {
      if (!view[list][0] || !live[list][0]) continue;
      seen.add(list);
      expect(Object.keys(view[list][0]).filter((field) => !(field in live[list][0]))).toEqual([]);
    }
  });
  expect([seen.size, hidden > 0]).toEqual([5, true]);
});

test('the examples for training run', async () => {
  const { stdout } = await runNode(['examples/training/train.js', '0']);
  expect(stdout).toMatch(/^generation 0, \d+ s: wins 0%/);
  const lines = (
    await runNode(['examples/training/bridge.js'], '{"type":"reset","seed":1}\n{}\n{"moveAngle":0}\n')
  ).stdout
    .trim()
    .split('\n');
  expect(lines.map((line) => JSON.parse(line)).map(({ type, tick }) => [type, tick].join(' '))).toEqual([
    'start ',
    'tick 0',
    'tick 0',
    'tick 6',
    'tick 6',
  ]);
});
