import { distance, REVIVE_DISTANCE, STATS, statFactor } from '@guncircle/shared';
import { describe, expect, test } from 'vitest';
import { RESULT_TICKS } from '../match/match.ts';
import {
  act,
  adjust,
  BREATHER_TICKS,
  box,
  builtInRules,
  giveXp,
  join,
  kill,
  leave,
  makeWorld,
  ofType,
  orbsOf,
  place,
  RESPAWN_TICKS,
  ranksIn,
  run,
  shoot,
  simulationOf,
  steadyRules,
  step,
} from '../test-world.js';
import { isHiddenFrom } from '../world/sight.ts';
import { MOST_ZOMBIES_AT_ONCE, waveSize } from './horde.ts';
import { REVIVE_TICKS } from './revival.ts';

const status = (world) => simulationOf(world).status();
const botsUpTo = (fillTo) => ({ skill: 'normal', most: fillTo, fillTo });
const respawn = { choice: { kind: 'respawn', index: 0 } };

describe('Teams', () => {
  const sizes = (players) => [1, 2].map((team) => players.filter((player) => player.team === team).length);

  test('a bullet passes through an ally and hits the enemy behind', () => {
    const world = makeWorld({ mode: 'teams', rules: steadyRules() });
    const [shooter, ally, enemy] = [1, 1, 2].map((team, index) => place(world, 500 + 120 * index, 500, { team }));
    shoot(world, shooter);
    expect(ally.hp).toBe(ally.maxHp);
    expect(enemy.hp).toBeLessThan(enemy.maxHp);
  });

  test('a bullet keeps the side that it was fired for', () => {
    const world = makeWorld({ mode: 'teams', rules: steadyRules({ damage: 1000 }) });
    const [shooter, ally, enemy] = [1, 1, 2].map((team, index) => place(world, 500 + 150 * index, 500, { team }));
    act(world, shooter, { shooting: true });
    adjust(world, shooter, { team: 2 });
    run(world, 50);
    expect([ally.hp, enemy.alive]).toEqual([ally.maxHp, false]);
    expect(status(world).scores).toEqual([1, 0]);
  });

  test('leaving a fight scores for the side that was winning it', () => {
    const world = makeWorld({ mode: 'teams', rules: steadyRules() });
    const [shooter, enemy] = [1, 2].map((team, index) => place(world, 500 + 150 * index, 500, { team }));
    shoot(world, shooter);
    adjust(world, shooter, { team: 2 });
    leave(world, enemy);
    run(world, 1);
    expect(status(world).scores).toEqual([1, 0]);
  });

  test('cover hides a player from enemies only', () => {
    const world = makeWorld({ mode: 'teams', obstacles: [box('cover', 400, 400, 200, 200)] });
    const [hider, ally, enemy] = [1, 1, 2].map((team, index) => place(world, 500 + 400 * index, 500, { team }));
    run(world, 1);
    expect([ally, enemy].map((watcher) => isHiddenFrom(world, watcher, hider))).toEqual([false, true]);
  });

  test('people are shared out evenly, and bots make up the numbers', () => {
    const world = makeWorld({ mode: 'teams', bots: botsUpTo(8) });
    const people = [];
    for (let count = 1; count <= 6; count++) {
      people.push(join(world, 'Person'));
      run(world, 60);
      expect(sizes(world.players)).toEqual([4, 4]);
      expect(sizes(people).sort()).toEqual([Math.floor(count / 2), Math.ceil(count / 2)]);
    }
  });

  test('when one side empties, a person crosses over on dying and no sooner', () => {
    const world = makeWorld({ mode: 'teams' });
    const people = Array.from({ length: 4 }, () => join(world, 'Person'));
    for (const person of people.filter(({ team }) => team === 2)) leave(world, person);
    run(world, 180);
    expect(sizes(world.players)).toEqual([2, 0]);
    kill(world, world.players[0]);
    run(world, RESPAWN_TICKS);
    expect(world.players.map(({ team }) => team)).toEqual([2, 1]);
  });
});

describe('Horde', () => {
  function fight(...places) {
    const world = makeWorld({ mode: 'horde', size: 8000, zombies: 40 });
    const players = places.map((x) => place(world, x, 500));
    run(world, BREATHER_TICKS);
    return { world, players };
  }

  /** Kills each zombie as it comes. Gives what they were, and what happened. */
  function clearWave(world) {
    const zombies = [];
    const events = [];
    while (status(world).phase === 'playing') {
      for (const zombie of world.zombies) zombies.push(adjust(world, zombie, { alive: false }));
      events.push(...run(world, 1));
    }
    return { zombies, events };
  }

  test('waves wait for a person', () => {
    const world = makeWorld({ mode: 'horde', bots: botsUpTo(1) });
    run(world, 2 * BREATHER_TICKS);
    expect(status(world)).toMatchObject({ phase: 'breather', wave: 1, secondsLeft: 10 });
  });

  test('each wave is larger and tougher, and a breather comes between', () => {
    const { world } = fight(500, 600);
    const first = clearWave(world);
    expect(ofType(first.events, 'wave')).toEqual([{ type: 'wave', wave: 1 }]);
    run(world, BREATHER_TICKS - 1);
    expect(status(world)).toMatchObject({ phase: 'breather', wave: 2, secondsLeft: 1 });
    expect(world.zombies).toEqual([]);
    run(world, 1);
    const second = clearWave(world);
    expect([first.zombies.length, second.zombies.length]).toEqual([
      waveSize(builtInRules, 1, 2),
      waveSize(builtInRules, 2, 2),
    ]);
    expect(waveSize(builtInRules, 2, 2)).toBeGreaterThan(waveSize(builtInRules, 1, 2));
    for (const { maxHp, breed } of second.zombies) expect(maxHp).toBeGreaterThan(world.rules.zombies[breed].hp);
  });

  test('a large wave comes a part at a time', () => {
    const { world, players } = fight(...Array.from({ length: 30 }, (_, index) => 100 + 50 * index));
    for (let tick = 0; tick < 600; tick++) {
      for (const player of players) adjust(world, player, { shielded: true, spawnedAt: world.tick });
      run(world, 1);
    }
    expect(world.zombies).toHaveLength(MOST_ZOMBIES_AT_ONCE);
    expect(status(world).zombiesLeft).toBe(waveSize(builtInRules, 1, 30));
  });

  test('the fallen cannot respawn, and are revived where they lie with all that they had', () => {
    const { world, players } = fight(500, 500 + REVIVE_DISTANCE + 1);
    const [ada, bob] = players;
    giveXp(world, ada, 900);
    adjust(world, ada, { ranks: ranksIn(STATS[3], 2) });
    const { xp, level } = ada;
    kill(world, ada);
    act(world, ada, respawn, RESPAWN_TICKS + 10);
    expect(status(world).markers).toMatchObject([{ kind: 'fallen', id: ada.id, x: 500, y: 500, progress: 0 }]);
    expect(orbsOf(world)).toEqual([]);
    adjust(world, bob, { x: bob.x - 2 });
    run(world, REVIVE_TICKS - 1);
    expect(ada.alive).toBe(false);
    run(world, 1);
    expect(ada).toMatchObject({ alive: true, x: 500, y: 500, xp, level, hp: ada.maxHp / 2 });
    expect(ada.ranks[3]).toBe(2);
    expect(status(world).markers).toEqual([]);
  });

  test('the end of a wave raises the fallen, and one who leaves is forgotten', () => {
    const { world, players } = fight(500, 1500, 2500);
    kill(world, players[0]);
    leave(world, players[1]);
    run(world, 1);
    expect(status(world).markers.map(({ id }) => id)).toEqual([players[0].id]);
    clearWave(world);
    expect(players.map(({ alive }) => alive)).toEqual([true, false, true]);
  });

  test('leaving and coming back is no way to get up', () => {
    const { world, players } = fight(500, 1500);
    kill(world, players[0]);
    run(world, 1);
    leave(world, players[0]);
    const arrivals = [place(world, 3000, 500), place(world, 4000, 500)];
    run(world, 1);
    expect(arrivals.map(({ alive }) => alive)).toEqual([false, true]);
  });

  test('when all are down it begins again from nothing', () => {
    const { world, players } = fight(500, 1500);
    clearWave(world);
    run(world, BREATHER_TICKS + 30);
    for (const player of players) {
      giveXp(world, player, 900);
      kill(world, player);
    }
    run(world, 1);
    expect(status(world)).toMatchObject({ phase: 'over', wave: 2 });
    run(world, RESULT_TICKS);
    expect(status(world)).toMatchObject({ phase: 'breather', wave: 1 });
    const fresh = simulationOf(world).world;
    expect(fresh).not.toBe(world);
    expect(fresh.players).toEqual(players);
    for (const player of players) expect(player).toMatchObject({ alive: true, xp: 0, level: 1 });
    expect(distance(...players)).toBeLessThan(500);
  });

  test('each wave earns one pick of three perks, which makes a stat better and outlasts a fall', () => {
    const { world, players } = fight(500, 540);
    const [ada] = players;
    const pick = (index) => act(world, ada, { choice: { kind: 'perk', index } });
    pick(0);
    clearWave(world);
    const { perks } = status(world);
    expect(new Set(perks).size).toBe(3);
    const factors = () => STATS.map((stat) => statFactor(world.rules, ada, stat));
    const before = factors();
    for (const index of [STATS.findIndex((_, stat) => !perks.includes(stat)), perks[1], perks[2]]) pick(index);
    const gained = () => factors().flatMap((factor, stat) => (factor > before[stat] ? stat : []));
    expect(gained()).toEqual([perks[1]]);
    kill(world, ada);
    run(world, REVIVE_TICKS + 1);
    expect([ada.alive, gained()]).toEqual([true, [perks[1]]]);
  });

  test('the summary has the waves that were cleared, and who revived whom', () => {
    const { world, players } = fight(500, 540);
    clearWave(world);
    kill(world, players[0]);
    run(world, BREATHER_TICKS + 1);
    for (const player of players) kill(world, player);
    const [{ result }] = ofType(run(world, 1), 'result');
    expect(result).toMatchObject({ ending: 'lost', scores: [1], rows: [{ revives: 0 }, { revives: 1 }] });
  });

  test('a bot comes to revive a person', () => {
    const world = makeWorld({ mode: 'horde', bots: botsUpTo(2) });
    const players = [join(world)];
    run(world, BREATHER_TICKS);
    kill(world, players[0]);
    for (let tick = 0; tick < 600 && !players[0].alive; tick++) {
      step(world);
    }
    expect(players[0].alive).toBe(true);
    expect(status(world).phase).toBe('playing');
  });
});
