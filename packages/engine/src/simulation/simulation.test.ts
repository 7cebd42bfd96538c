import { CHOICE_KINDS, FULL_TURN, noise, TICK_MS } from '@guncircle/shared';
import { describe, expect, test } from 'vitest';
import { generateMap } from '../maps/generator.ts';
import { stateOf } from '../match/worlds.ts';
import { modeCalled } from '../modes/modes.ts';
import { ArenaHost } from '../replication/arena-host.ts';
import { apply, builtInRules, content, join, leave, makeWorld, ofType, run, simulationOf } from '../test-world.js';
import { damage } from '../world/damage.ts';
import { Simulation } from './simulation.ts';

const optionsFor = (mode, seed = 'pinned') => ({
  rules: builtInRules,
  mode: modeCalled(mode),
  map: generateMap(2000, 7, modeCalled(mode).hasOutposts ? content.npcs : []),
  seed,
  zombies: 12,
  bots: { skill: 'hard', most: 8, fillTo: 8 },
});

/** Two people press keys that depend on the tick alone. One more comes and goes. */
function play(simulation, ticks, step = () => simulation.step()) {
  const events = [];
  for (let count = 0; count < ticks; count++) {
    const { tick, players } = simulation.world;
    if (tick === 0 || tick === 1 || tick === 700) simulation.apply({ type: 'join', name: `Person ${tick}` });
    if (tick === 1100) simulation.apply({ type: 'leave', player: players.findLast(({ bot }) => !bot).id });
    for (const { id } of simulation.world.players.filter(({ bot }) => !bot)) {
      const draw = (index, limit) => Math.floor(noise(id * 4 + index, tick >> 5) * limit);
      const choice = { kind: CHOICE_KINDS[draw(2, CHOICE_KINDS.length)], index: draw(3, 4) };
      const input = {
        move: draw(0, FULL_TURN),
        aim: draw(1, FULL_TURN),
        shooting: true,
        ability: tick % 90 === 0,
        choice,
        viewTick: tick - 3,
      };
      simulation.apply({ type: 'input', player: id, input });
    }
    events.push(...step());
  }
  return events;
}

const isPlain = (value, seen = new Set()) => {
  if (typeof value !== 'object' || value === null) return typeof value !== 'function';
  if (seen.has(value) || ArrayBuffer.isView(value)) return true;
  seen.add(value);
  const isBare = [Object.prototype, Array.prototype].includes(Object.getPrototypeOf(value));
  return isBare && Object.values(value).every((part) => isPlain(part, seen));
};

// CI runs this on Node 20 and 24. After a change of the rules or the built-in content, write in the new hashes.
describe.each([
  ['ffa', '16cd8cdae83e18ce'],
  ['teams', '3b4c9643e2808859'],
  ['horde', '9b974c31e7f2c59c'],
])('in %s', (mode, pinned) => {
  test('the same seed and commands give the pinned hash, with or without viewers', () => {
    const simulation = new Simulation(optionsFor(mode));
    expect(ofType(play(simulation, 1500), 'damage').length).toBeGreaterThan(50);
    expect(simulation.hash()).toBe(pinned);

    const host = new ArenaHost(optionsFor(mode));
    const peer = { send() {}, drop() {} };
    play(host.simulation, 1500, () => {
      const { tick, players } = host.world;
      if (tick % 200 === 3) for (const player of [host.watch(), ...players]) host.connect(player, peer);
      if (tick % 200 === 150) for (const player of players) host.disconnect(player);
      return host.tick(tick * TICK_MS);
    });
    expect(host.simulation.hash()).toBe(pinned);
  });

  test('a saved state is plain data, and plays on alike wherever and however often it is restored', () => {
    const simulation = new Simulation(optionsFor(mode));
    play(simulation, 900);
    expect(isPlain(stateOf(simulation.world))).toBe(true);
    const [saved, hashWhenSaved] = [simulation.save(), simulation.hash()];
    play(simulation, 600);
    expect(simulation.hash()).toBe(pinned);
    for (const other of [simulation, new Simulation(optionsFor(mode, 'another seed'))]) {
      other.restore(saved);
      expect(other.hash()).toBe(hashWhenSaved);
      play(other, 600);
      expect(other.hash()).toBe(pinned);
    }
  });
});

test('another seed, or the smallest change, gives another hash', () => {
  const [first, second, third] = ['a', 'b', 'a'].map((seed) => new Simulation(optionsFor('ffa', seed)));
  expect(first.hash()).toBe(third.hash());
  third.apply({ type: 'giveXp', player: 1, xp: 1 });
  expect(new Set([first, second, third].map((simulation) => simulation.hash())).size).toBe(3);
});

test("bots' thinking takes nothing from the rules' chance", () => {
  const world = makeWorld({ bots: { skill: 'normal', most: 1, fillTo: 1 } });
  // The first second has the swarm's only draw.
  run(world, 60);
  const before = [world.chance.drawn, world.botChance.drawn];
  run(world, 120);
  expect(world.chance.drawn).toBe(before[0]);
  expect(world.botChance.drawn).toBeGreaterThan(before[1]);
});

test('a command for a player who has left does nothing', () => {
  const world = makeWorld();
  const [{ id }] = [join(world), join(world)];
  leave(world, { id });
  const before = simulationOf(world).hash();
  for (const type of ['leave', 'showProfile', 'giveMedkits', 'kill'])
    apply(world, { type, player: id, coins: 5, count: 1 });
  expect(simulationOf(world).hash()).toBe(before);
});

test('a leave for nobody does not begin a new round among bots', () => {
  const world = makeWorld({ mode: 'teams', bots: { skill: 'easy', most: 2, fillTo: 2 } });
  apply(world, { type: 'adjustRound', changes: { scores: [7, 3] } });
  leave(world, { id: 999 });
  expect(simulationOf(world).status().scores).toEqual([7, 3]);
});

test("an input is the world's own once it is given", () => {
  const world = makeWorld();
  const input = { move: 0, aim: 0, shooting: false, choice: { kind: 'gun', index: 0 }, viewTick: 0 };
  apply(world, { type: 'input', player: join(world).id, input });
  const before = simulationOf(world).hash();
  input.aim = input.choice.index = 1;
  expect(simulationOf(world).hash()).toBe(before);
});

test('harm that a mode does at the end of a tick kills, and a medkit comes too late', () => {
  const step = (world) => world.players[0].alive && damage(world, world.players[0], 101, null, null);
  const simulation = new Simulation({ ...optionsFor('ffa'), bots: undefined, mode: { ...modeCalled('ffa'), step } });
  const player = simulation.apply({ type: 'join', name: 'Ada' });
  simulation.apply({ type: 'adjust', target: player, changes: { shielded: false, medkits: 1 } });
  simulation.step();
  const input = { move: null, aim: 0, shooting: false, choice: { kind: 'medkit', index: 0 }, viewTick: 0 };
  simulation.apply({ type: 'input', player: player.id, input });
  expect(ofType(simulation.step(), 'death')).toMatchObject([{ victim: { name: 'Ada' } }]);
});
