import {
  centreOf,
  distance,
  doorPass,
  FIGHT_TICKS,
  FULL_TURN,
  isInOutpost,
  MAX_NPCS,
  overlaps,
  postInReach,
} from '@guncircle/shared';
import { expect, test } from 'vitest';
import { killPlayer } from '../arena/damage.ts';
import { LEADERBOARD_TICKS } from '../arena/game-loop.ts';
import { generateMap } from '../arena/map-generator.ts';
import { addPlayer, spawn } from '../arena/spawning.ts';
import {
  act,
  box,
  content,
  EAST,
  makeWorld,
  ofType,
  place,
  run,
  shoot,
  steadyRules,
  WEST,
} from '../arena/test-world.js';
import { addZombie } from '../zombies/population.ts';

const NORTH = (FULL_TURN * 3) / 4;
const withOutpost = () => makeWorld({ rules: steadyRules(), obstacles: [box('outpost', 1000, 850, 300, 300)] });

/** The built-in characters' places, on a map with nothing else. */
function withVault() {
  const { obstacles, posts } = generateMap(5000, 1, content.npcs);
  const kept = obstacles.filter(({ kind }) => ['outpost', 'vault', 'fence', 'door'].includes(kind));
  const world = makeWorld({ size: 5000, rules: steadyRules(), obstacles: kept, posts });
  const vault = world.terrain.obstacles.find(({ kind }) => kind === 'vault');
  return { world, vault, chest: centreOf(vault) };
}

test('every character has a place, clear of everything else, and a small arena has none', () => {
  const crowd = Array(MAX_NPCS).fill(content.npcs[1]);
  for (const [size, npcs] of [
    [2000, content.npcs],
    [3000, content.npcs],
    [5000, content.npcs],
    [5000, crowd],
  ]) {
    for (let seed = 0; seed < 15; seed++) {
      const { obstacles, posts } = generateMap(size, seed, npcs);
      expect(posts.map(({ npc }) => npc).sort((a, b) => a - b)).toEqual([...npcs.keys()]);
      for (const outpost of obstacles.filter(({ kind }) => kind === 'outpost'))
        expect(obstacles.filter((other) => overlaps(outpost, other, 90))).toEqual([outpost]);
    }
  }
  expect(generateMap(1900, 1, content.npcs)).toEqual(generateMap(1900, 1));
});

test('inside, nobody fires, is shot, is bitten or is pushed', () => {
  const world = withOutpost();
  const [inside, outside] = [place(world, 1002, 1000), place(world, 700, 1000)];
  expect(ofType(act(world, inside, { shooting: true }, 30), 'shot')).toEqual([]);
  expect(ofType(shoot(world, outside), 'shot')).toHaveLength(1);
  const zombie = addZombie(world, 0, { x: 900, y: 1000 });
  for (let tick = 0; tick < 200; tick++) {
    Object.assign(zombie, { goal: { x: 1150, y: 1000 }, goalUntil: Infinity, urgent: true, heading: 0, pace: 1 });
    act(world, outside, { move: EAST, shooting: true });
    expect(isInOutpost(world.terrain, zombie)).toBe(false);
  }
  expect(inside).toMatchObject({ x: 1002, y: 1000, hp: inside.maxHp });
});

test.each(['fired', 'was shot'])('an outpost is shut for a while to one who %s', (how) => {
  const world = withOutpost();
  const [runner, other] = [place(world, 960, 1000, { aim: NORTH }), place(world, 860, 1000)];
  act(world, how === 'fired' ? runner : other, { shooting: true });
  run(world, 10);
  act(world, runner, { move: EAST }, FIGHT_TICKS - 20);
  expect(runner).toMatchObject({ x: 988, sheltered: false });
  act(world, runner, { move: EAST }, 50);
  expect(runner.sheltered).toBe(true);
});

test('a rank lapses in an outpost, on its doorstep, and for a while after', () => {
  const world = withOutpost();
  const [leader, other] = [place(world, 1010, 1000, { xp: 900 }), place(world, 200, 200)];
  run(world, LEADERBOARD_TICKS);
  expect(world.leaderboard).toEqual([other]);
  Object.assign(leader, { x: 970 });
  run(world, 2 * FIGHT_TICKS);
  expect(world.leaderboard).toEqual([other]);
  act(world, leader, { move: EAST }, 30);
  act(world, leader, { move: WEST }, 90);
  expect(world.leaderboard).toEqual([other]);
  run(world, FIGHT_TICKS);
  expect(world.leaderboard).toEqual([leader, other]);
});

test('a door opens only for its owner, in every life, and only they find the chest', () => {
  const { world, vault, chest } = withVault();
  const walkIn = (player) => {
    Object.assign(player, { x: chest.x, y: vault.y + vault.height + 50 });
    const found = ofType(act(world, player, { move: NORTH }, 70), 'chest');
    const entered = player.y < vault.y + vault.height;
    Object.assign(player, { x: 100, y: 100 });
    return [entered, found.length > 0];
  };
  const [owner, stranger] = [
    place(world, 100, 100, { doors: doorPass(vault.npc) }),
    place(world, 200, 200, { doors: doorPass(vault.npc + 1) }),
  ];
  expect(walkIn(stranger)).toEqual([false, false]);
  expect(walkIn(owner)).toEqual([true, true]);
  killPlayer(world, owner, null);
  spawn(world, owner);
  owner.looted = owner.doors;
  expect(walkIn(owner)).toEqual([true, false]);
});

test('a locked room is no shelter from bullets or zombies', () => {
  const { world, vault, chest } = withVault();
  const hider = place(world, chest.x, chest.y, { doors: doorPass(vault.npc) });
  const shooter = place(world, vault.x - 100, chest.y);
  shoot(world, shooter);
  expect(hider.lastAttacker).toBe(shooter);
  killPlayer(world, shooter, null);
  const zombie = addZombie(world, 0, { x: chest.x, y: vault.y - 60 });
  for (let tick = 0; tick < 1200 && hider.lastAttacker !== zombie; tick++) run(world, 1);
  expect(hider.lastAttacker).toBe(zombie);
});

test('a newcomer begins outside an outpost and in sight of its character', () => {
  const { world } = withVault();
  const [post] = world.terrain.posts;
  for (let count = 0; count < 20; count++) {
    const newcomer = addPlayer(world, 'New', false, post);
    expect(distance(newcomer, post)).toBeLessThan(500);
    expect(isInOutpost(world.terrain, newcomer)).toBe(false);
    expect(postInReach(world.terrain, newcomer)).toBeUndefined();
  }
});

test('a medkit heals half, is not wasted, and ends with the life', () => {
  const world = makeWorld();
  const player = place(world, 500, 500, { medkits: 2 });
  const use = () => act(world, player, { choice: { kind: 'medkit', index: 0 } });
  use();
  expect(player.medkits).toBe(2);
  Object.assign(player, { hp: 10, hurtAt: world.tick });
  use();
  expect(player).toMatchObject({ hp: 60, medkits: 1 });
  killPlayer(world, player, null);
  expect(player.medkits).toBe(0);
});
