import { CHOICE_KINDS, contains, FULL_TURN, isSolid, PLAYER_RADIUS, pick, seededRandom } from '@guncircle/shared';
import { expect, test } from 'vitest';
import { generateMap } from '../maps/generator.ts';
import { LEADERBOARD_TICKS } from '../players/ranking.ts';
import { join, makeWorld, ofType, orbsOf, place, run } from '../test-world.js';

/** A crowd that presses keys at random. Only the world's chance depends on `seed`. */
function brawl(seed, afterSpell = () => {}) {
  const world = makeWorld({ ...generateMap(1400, 5), seed, orbs: true });
  const random = seededRandom(99);
  const upTo = (limit) => Math.floor(random() * limit);
  for (let count = 0; count < 16; count++) join(world, 'Ada');
  const events = [];
  for (let spell = 0; spell < 150; spell++) {
    const intents = world.players.map(({ id }) => {
      const choice = { kind: pick(random, CHOICE_KINDS), index: upTo(9) };
      return [id, { move: upTo(FULL_TURN), aim: upTo(FULL_TURN), shooting: true, choice }];
    });
    events.push(...run(world, 12, Object.fromEntries(intents)));
    afterSpell(world);
  }
  return {
    players: world.players.map(({ x, y, hp, xp, ammo, ranks }) => ({ x, y, hp, xp, ammo, ranks })),
    orbs: orbsOf(world),
    wear: world.terrain.wear,
    deaths: ofType(events, 'death').map(({ death }) => death),
  };
}

test('the same seed and inputs give the same world, and another seed does not', () => {
  const first = brawl(1);
  expect(first.deaths.length).toBeGreaterThan(0);
  expect(brawl(1)).toEqual(first);
  expect(brawl(2)).not.toEqual(first);
});

test('a brawl leaves nobody in a wall, outside the arena or with impossible health', () => {
  brawl(3, ({ players, terrain }) => {
    const arena = { x: 0, y: 0, width: terrain.size, height: terrain.size };
    const solids = terrain.obstacles.filter((obstacle) => isSolid(terrain, obstacle));
    const sound = (player) =>
      contains(arena, player, -PLAYER_RADIUS) &&
      !solids.some((solid) => contains(solid, player, PLAYER_RADIUS / 2)) &&
      player.hp > 0 &&
      player.hp <= player.maxHp;
    expect(players.filter((player) => player.alive && !sound(player))).toEqual([]);
  });
});

test('the leaderboard holds the top 10 by XP', () => {
  const world = makeWorld();
  for (let count = 0; count < 12; count++) place(world, 100 + 100 * count, 500, { xp: (count * 5) % 12 });
  run(world, LEADERBOARD_TICKS);
  expect(world.leaderboard.map(({ xp }) => xp)).toEqual([11, 10, 9, 8, 7, 6, 5, 4, 3, 2]);
});
