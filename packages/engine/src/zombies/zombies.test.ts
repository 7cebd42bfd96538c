import { contains, distance, viewAround } from '@guncircle/shared';
import { describe, expect, test } from 'vitest';
import {
  act,
  adjust,
  apply,
  box,
  COMBO_TICKS,
  content,
  EAST,
  hitsIn,
  makeWorld,
  ofType,
  place,
  placeZombie,
  run,
  shoot,
  steadyRules,
  WEST,
} from '../test-world.js';
import { HEARING } from './behaviour.ts';
import { CALM_SECONDS, GATHER_TICKS, HUNT_TICKS } from './swarm.ts';

const [shambler] = content.zombies;

/** One that stands still until it senses something. */
function dormant(world, x, y, breed = 0) {
  return adjust(world, placeZombie(world, x, y, breed), { goalUntil: Infinity });
}

describe('the population', () => {
  test('is kept at the count, has every kind, and appears out of sight', () => {
    const world = makeWorld({ size: 5000, zombies: 40 });
    const players = [place(world, 300, 300), place(world, 2500, 2500), place(world, 4000, 1000)];
    const kinds = new Set();
    for (let round = 0; round < 5; round++) {
      for (const zombie of world.zombies) adjust(world, zombie, { alive: false });
      run(world, 1);
      expect(new Set(world.zombies.filter(({ alive }) => alive).map(({ id }) => id)).size).toBe(40);
      expect(
        world.zombies.filter((zombie) => players.some((player) => contains(viewAround(player, 5000), zombie))),
      ).toEqual([]);
      for (const { breed } of world.zombies) kinds.add(breed);
    }
    const common = content.zombies.flatMap(({ weight, boss }, breed) => (weight > 0 && !boss ? breed : []));
    expect([...kinds].sort()).toEqual(common);
  });

  test('still appears, at a distance, where the whole arena is in sight', () => {
    const world = makeWorld({ size: 1000, zombies: 10 });
    const player = place(world, 500, 500);
    run(world, 1);
    expect(world.zombies.filter((zombie) => distance(zombie, player) > 300)).toHaveLength(10);
  });
});

describe('a zombie', () => {
  test('wanders when left alone', () => {
    const world = makeWorld();
    const zombie = placeZombie(world, 1500, 1500);
    run(world, 300);
    expect(distance(zombie, { x: 1500, y: 1500 })).toBeGreaterThan(30);
  });

  test.each(content.zombies.flatMap((kind, index) => (kind.attacks.length > 0 ? [] : [[kind.id, kind, index]])))(
    '(%s) chases and bites at its own pace',
    (_, kind, index) => {
      const world = makeWorld();
      const player = place(world, 1000, 1000, { hp: 100 });
      const [near, far] = [
        dormant(world, 1000 + kind.notice - 20, 1000, index),
        dormant(world, 1000, 1000 - kind.notice - 250, index),
      ];
      while (player.hp === 100 && world.tick < 600) run(world, 1);
      expect(player.hp).toBe(100 - kind.damage);
      expect([near.prey, far.prey]).toEqual([player, null]);
      expect(hitsIn(run(world, kind.biteCooldown * 60 - 1))).toEqual([]);
    },
  );

  test('comes to gunfire that it could not see, round a wall', () => {
    const world = makeWorld({
      obstacles: [box('wall', 1200, 750, 30, 500), box('wall', 1230, 750, 200, 30)],
      rules: steadyRules(),
    });
    const player = place(world, 1000, 1000, { aim: WEST });
    const [hearer, deaf] = [dormant(world, 1300, 900), dormant(world, 1000, 1100 + HEARING)];
    run(world, 60);
    expect(hearer.x).toBe(1300);
    shoot(world, player);
    const hits = hitsIn(run(world, 600));
    expect(new Set(hits.map(({ source }) => source))).toEqual(new Set([hearer]));
    expect(deaf.y).toBe(1100 + HEARING);
  });

  test('ignores a player in cover, and neither chases nor hurts one under a shield', () => {
    const world = makeWorld({ obstacles: [box('cover', 900, 900, 200, 200)] });
    place(world, 1000, 1000);
    const shielded = place(world, 2000, 2000, { shielded: true });
    const zombies = [dormant(world, 1250, 1000), dormant(world, 2010, 2000)];
    expect(hitsIn(run(world, 120))).toEqual([]);
    expect(zombies.map(({ prey }) => prey)).toEqual([null, null]);
    run(world, 90);
    expect(zombies[1].prey).toBe(shielded);
  });

  test('keeps apart from the others in a pack', () => {
    const world = makeWorld();
    const pack = Array.from({ length: 8 }, () => dormant(world, 1000, 1000));
    for (const zombie of pack) adjust(world, zombie, { goal: { x: 2500, y: 1000 }, urgent: true });
    run(world, 240);
    const gaps = pack.flatMap((a, index) => pack.slice(index + 1).map((b) => distance(a, b)));
    expect(Math.min(...gaps)).toBeGreaterThan(shambler.radius * 1.6);
  });

  test('is named as the killer', () => {
    const world = makeWorld();
    place(world, 1000, 1000, { hp: 1, hurtAt: 0 });
    dormant(world, 1060, 1000, 2);
    expect(ofType(run(world, 120), 'death').map(({ death }) => death.killer)).toEqual([{ zombie: true, id: 2 }]);
  });
});

describe('killing zombies', () => {
  function hunter() {
    const world = makeWorld({ rules: steadyRules({ damage: 999, pellets: 3 }) });
    const player = place(world, 1000, 1000, { aim: EAST });
    const slay = () => {
      dormant(world, 1200, 1000);
      const before = player.coins;
      shoot(world, player);
      return (player.coins - before) / shambler.coins;
    };
    return { world, player, slay };
  }

  test('gives XP and coins once, however many pellets land', () => {
    const { world, player, slay } = hunter();
    slay();
    expect(player).toMatchObject({ xp: shambler.xp, coins: shambler.coins, combo: 1, kills: 0 });
    expect(world.zombies).toEqual([]);
  });

  test('in quick succession multiplies the coins, up to five times, until the combo runs out', () => {
    const { world, player, slay } = hunter();
    expect(Array.from({ length: 7 }, slay)).toEqual([1, 2, 3, 4, 5, 5, 5]);
    run(world, COMBO_TICKS - 1);
    expect(player.combo).toBe(7);
    run(world, 1);
    expect(player.combo).toBe(0);
    expect(slay()).toBe(1);
  });

  test('earns coins that outlast a death, and a combo that does not', () => {
    const { world, player, slay } = hunter();
    slay();
    apply(world, { type: 'damage', target: player, amount: 999, by: dormant(world, 50, 50) });
    act(world, player, { choice: { kind: 'respawn', index: 0 } }, 130);
    expect(player).toMatchObject({ alive: true, xp: 0, combo: 0, coins: shambler.coins });
  });
});

test('a swarm gathers, hunts and ends', () => {
  const world = makeWorld({ zombies: 30 });
  while (world.modeState.swarm.phase === 'calm' && world.tick <= CALM_SECONDS[1] * 60 + 120) run(world, 1);
  expect(world.modeState.swarm.phase).toBe('gathering');
  expect(world.tick).toBeGreaterThan(CALM_SECONDS[0] * 60);
  const members = world.zombies.filter(({ inPack }) => inPack);
  const shareNear = (point) => members.filter((zombie) => distance(zombie, point) < 350).length / members.length;
  run(world, GATHER_TICKS);
  expect(shareNear(world.modeState.swarm.rally)).toBeGreaterThan(0.8);

  const { x, y } = world.modeState.swarm.rally;
  const spot = { x: x + (x < 1500 ? 1200 : -1200), y };
  const player = place(world, spot.x, spot.y, { level: 10 });
  for (let tick = 0; tick < HUNT_TICKS; tick++) {
    // Held still, or the quick ones would shove it away from the slow.
    adjust(world, player, { hp: 1000, maxHp: 1000, ...spot });
    run(world, 1);
  }
  expect(shareNear(player)).toBeGreaterThan(0.8);
  expect(world.modeState.swarm.phase).toBe('calm');
  expect(world.zombies).toHaveLength(30);
});
