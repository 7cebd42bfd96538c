import {
  centreOf,
  distance,
  doorPass,
  FIGHT_TICKS,
  FULL_TURN,
  isInOutpost,
  loadMap,
  MAX_NPCS,
  npcInReach,
  overlaps,
} from '@guncircle/shared';
import { expect, test } from 'vitest';
import { generateMap } from '../maps/generator.ts';
import {
  act,
  adjust,
  apply,
  box,
  content,
  EAST,
  kill,
  makeWorld,
  ofType,
  place,
  placeZombie,
  RESPAWN_TICKS,
  run,
  shoot,
  steadyRules,
  WEST,
} from '../test-world.js';
import { LEADERBOARD_TICKS } from './ranking.ts';

const NORTH = (FULL_TURN * 3) / 4;
const withOutpost = () => makeWorld({ rules: steadyRules(), obstacles: [box('outpost', 1000, 850, 300, 300)] });

/** The built-in characters' places, on a map with nothing else. */
function withVault() {
  const { obstacles, markers } = generateMap(5000, 1, content.npcs);
  const kept = obstacles.filter(({ kind }) => ['outpost', 'vault', 'fence', 'door'].includes(kind));
  const world = makeWorld({ size: 5000, rules: steadyRules(), obstacles: kept, markers });
  const vault = world.terrain.obstacles.find(({ kind }) => kind === 'vault');
  return { world, vault, chest: centreOf(vault) };
}

test('every character has a place, clear of everything else, and a small arena has none', () => {
  const crowd = Array.from({ length: MAX_NPCS }, (_, index) => ({ ...content.npcs[1], id: `npc-${index}` }));
  for (const [size, npcs] of [
    [2000, content.npcs],
    [3000, content.npcs],
    [5000, content.npcs],
    [5000, crowd],
  ]) {
    for (let seed = 0; seed < 15; seed++) {
      const { obstacles, npcSpawns } = loadMap(generateMap(size, seed, npcs), npcs);
      expect(npcSpawns.map(({ npc }) => npc).sort((a, b) => a - b)).toEqual([...npcs.keys()]);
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
  const zombie = placeZombie(world, 900, 1000);
  for (let tick = 0; tick < 200; tick++) {
    adjust(world, zombie, { goal: { x: 1150, y: 1000 }, goalUntil: Infinity, urgent: true, heading: 0, pace: 1 });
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
  const leaders = () => world.leaderboard.map(({ id }) => id);
  run(world, LEADERBOARD_TICKS);
  expect(leaders()).toEqual([other.id]);
  adjust(world, leader, { x: 970 });
  run(world, 2 * FIGHT_TICKS);
  expect(leaders()).toEqual([other.id]);
  act(world, leader, { move: EAST }, 30);
  act(world, leader, { move: WEST }, 90);
  expect(leaders()).toEqual([other.id]);
  run(world, FIGHT_TICKS);
  expect(leaders()).toEqual([leader.id, other.id]);
});

test('a door opens only for its owner, in every life, and only they find the chest', () => {
  const { world, vault, chest } = withVault();
  const walkIn = (player) => {
    adjust(world, player, { x: chest.x, y: vault.y + vault.height + 50 });
    const found = ofType(act(world, player, { move: NORTH }, 70), 'chest');
    const entered = player.y < vault.y + vault.height;
    adjust(world, player, { x: 100, y: 100 });
    return [entered, found.length > 0];
  };
  const [owner, stranger] = [
    place(world, 100, 100, { doors: doorPass(vault.npc), profileDoors: doorPass(vault.npc) }),
    place(world, 200, 200, { doors: doorPass(vault.npc + 1) }),
  ];
  expect(walkIn(stranger)).toEqual([false, false]);
  expect(walkIn(owner)).toEqual([true, true]);
  kill(world, owner);
  act(world, owner, { choice: { kind: 'respawn', index: 0 } }, RESPAWN_TICKS + 1);
  adjust(world, owner, { looted: owner.doors });
  expect(walkIn(owner)).toEqual([true, false]);
});

test('a locked room is no shelter from bullets or zombies', () => {
  const { world, vault, chest } = withVault();
  const hider = place(world, chest.x, chest.y, { doors: doorPass(vault.npc) });
  const shooter = place(world, vault.x - 100, chest.y);
  shoot(world, shooter);
  expect(hider.lastAttacker).toBe(shooter);
  kill(world, shooter);
  const zombie = placeZombie(world, chest.x, vault.y - 60);
  for (let tick = 0; tick < 1200 && hider.lastAttacker !== zombie; tick++) run(world, 1);
  expect(hider.lastAttacker).toBe(zombie);
});

test('a newcomer begins outside an outpost and in sight of its character', () => {
  const { world } = withVault();
  const [first] = world.terrain.npcSpawns;
  for (let count = 0; count < 20; count++) {
    const newcomer = apply(world, { type: 'join', name: 'New', isNewcomer: true });
    expect(distance(newcomer, first)).toBeLessThan(500);
    expect(isInOutpost(world.terrain, newcomer)).toBe(false);
    expect(npcInReach(world.terrain, newcomer)).toBeUndefined();
  }
});

test('a medkit heals half, is not wasted, and ends with the life', () => {
  const world = makeWorld();
  const player = place(world, 500, 500, { medkits: 2 });
  const use = () => act(world, player, { choice: { kind: 'medkit', index: 0 } });
  use();
  expect(player.medkits).toBe(2);
  adjust(world, player, { hp: 10, hurtAt: world.tick });
  use();
  expect(player).toMatchObject({ hp: 60, medkits: 1 });
  kill(world, player);
  expect(player.medkits).toBe(0);
});
