import { levelForXp, MAX_RANK, maxHp, packMeans, STATS, statFactor, TICK_RATE, xpForLevel } from '@guncircle/shared';
import { expect, test } from 'vitest';
import {
  act,
  builtInRules,
  hitsIn,
  leave,
  makeWorld,
  ofType,
  orbsOf,
  place,
  REGEN_DELAY_TICKS,
  run,
  shoot,
  steadyRules,
  totalXp,
  WEST,
} from '../test-world.js';
import { killReward } from './death.ts';

function duel(gun, victimChanges = {}) {
  const world = makeWorld({ rules: steadyRules(gun) });
  return { world, killer: place(world, 1000, 1000), victim: place(world, 1400, 1000, victimChanges) };
}

test('death drops half the XP, resets everything and rewards the killer', () => {
  const xp = xpForLevel(builtInRules, 20) + 1;
  const veteran = { xp, level: 20, branch: 1, gun: 1, kills: 3, ranks: STATS.map(() => 2) };
  const { world, killer, victim } = duel({ damage: 1000 }, veteran);
  const reward = killReward(world, victim);
  const [{ death }] = ofType(shoot(world, killer), 'death');
  expect(death).toEqual({
    killer: { zombie: false, id: killer.id },
    killerName: 'Tester',
    means: packMeans('gun', 0),
    ticksAlive: world.tick,
    kills: 3,
    level: 20,
  });
  expect(totalXp(orbsOf(world))).toBe(Math.floor(xp / 2));
  expect(victim).toMatchObject({ alive: false, hp: 0, xp: 0, level: 1, branch: 0, gun: 0, kills: 0 });
  expect(victim.ranks).toEqual(STATS.map(() => 0));
  expect(killer).toMatchObject({ kills: 1, xp: reward, level: levelForXp(builtInRules, reward) });
});

test('two who kill each other in one tick are told the same', () => {
  const { world, killer: ada, victim: bob } = duel({ damage: 1000 }, { aim: WEST });
  run(world, 1, { [ada.id]: { shooting: true }, [bob.id]: { shooting: true } });
  const deaths = ofType(run(world, 60), 'death');
  expect(ada.diedAt).toBe(bob.diedAt);
  expect(deaths.map(({ death, gains }) => [death.kills, gains.xp])).toEqual(Array(2).fill([1, killReward(world, ada)]));
});

test('a kill by a bullet that outlives its owner counts for the life that fired it', () => {
  const { world, killer: ada, victim: bob } = duel({ damage: 1000 }, { aim: WEST });
  act(world, ada, { shooting: true }, 3);
  act(world, bob, { shooting: true });
  run(world, 60);
  expect(bob.diedAt).toBeLessThan(ada.diedAt);
  expect([ada.death.kills, bob.death.kills]).toEqual([1, 1]);
});

test('many fatal pellets make one death', () => {
  const { world, killer } = duel({ damage: 1000, pellets: 5 });
  expect(ofType(shoot(world, killer), 'death')).toHaveLength(1);
  expect(killer.kills).toBe(1);
});

test('two players can kill each other, and neither keeps a reward', () => {
  const { world, killer, victim } = duel({ damage: 1000 }, { aim: WEST });
  run(world, 1, { [killer.id]: { shooting: true }, [victim.id]: { shooting: true } });
  expect(ofType(run(world, 60), 'death')).toHaveLength(2);
  for (const player of world.players) expect(player).toMatchObject({ alive: false, xp: 0, kills: 0, level: 1 });
});

test('the dead do not move, fire, heal or stop bullets', () => {
  const { world, killer, victim } = duel({ damage: 1000 });
  shoot(world, killer);
  expect(hitsIn(shoot(world, killer))).toEqual([]);
  expect(act(world, victim, { move: WEST, shooting: true }, REGEN_DELAY_TICKS + 10)).toEqual([]);
  expect(victim).toMatchObject({ x: 1400, hp: 0 });
});

test('health returns after a pause, up to the maximum', () => {
  const { world, killer, victim } = duel({ damage: 20 });
  shoot(world, killer);
  run(world, REGEN_DELAY_TICKS - 1);
  expect(victim.hp).toBe(victim.maxHp - 20);
  run(world, 60 * TICK_RATE);
  expect(victim.hp).toBe(victim.maxHp);
});

test('the regeneration stat speeds healing', () => {
  const world = makeWorld();
  const [plain, healer] = [500, 1000].map((x) => place(world, x, 500, { hp: 1 }));
  healer.ranks[STATS.indexOf('regen')] = MAX_RANK;
  run(world, 30);
  expect(healer.hp).toBeGreaterThan(plain.hp);
  expect((healer.hp - 1) / (plain.hp - 1)).toBeCloseTo(statFactor(world.rules, healer, 'regen'));
});

test('a point of health helps at once', () => {
  const world = makeWorld();
  const player = place(world, 500, 500, { level: 2 });
  const before = player.hp;
  act(world, player, { choice: { kind: 'upgrade', index: STATS.indexOf('health') } });
  expect(player.hp).toBeGreaterThan(before);
  expect(player.hp).toBe(maxHp(world.rules, player));
});

test('leaving counts as dying', () => {
  const { world, killer, victim } = duel({}, { xp: 100 });
  leave(world, victim);
  expect(ofType(run(world, 1), 'death')[0].death.killer).toBeNull();
  expect(totalXp(orbsOf(world))).toBe(50);
  expect(world.players).toEqual([killer]);
  expect(hitsIn(shoot(world, killer))).toEqual([]);
});

test.each([
  [0, 1],
  [20, 0],
])('leaving %i s after a hit gives the attacker %i kills', (seconds, kills) => {
  const { world, killer, victim } = duel({ damage: 90 });
  shoot(world, killer);
  run(world, seconds * TICK_RATE);
  leave(world, victim);
  expect(killer.kills).toBe(kills);
});

test('leaving while dead is not a second death', () => {
  const { world, killer, victim } = duel({ damage: 1000 });
  shoot(world, killer);
  leave(world, victim);
  expect(run(world, 1)).toEqual([]);
});
