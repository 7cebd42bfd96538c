import { BROKEN, FULL_TURN, gunsOf, LIT, maxHp, pointAlong, secondsToTicks } from '@guncircle/shared';
import { describe, expect, test } from 'vitest';
import {
  act,
  adjust,
  apply,
  box,
  causeOfDeath,
  content,
  EAST,
  harmTo,
  indexOf,
  kill,
  makeWorld,
  ofType,
  place,
  run,
  shoot,
  simulationOf,
  steadyRules,
} from '../test-world.js';

/** Ada has a gun that leaves nothing to chance, and aims east. */
function armed(gun, options) {
  const world = makeWorld({ rules: steadyRules({ damage: 10, range: 900, ...gun }), ...options });
  return { world, ada: place(world, 1000, 1000) };
}

const barrel = (x, y = 1000) => ({ kind: 'barrel', x, y, radius: 20 });

describe('a bullet', () => {
  test('pierces so many bodies, and harms each once', () => {
    const { world, ada } = armed({ pierce: 2 });
    const row = [1100, 1200, 1300, 1400].map((x) => place(world, x, 1000));
    shoot(world, ada);
    expect(row.map(({ hp }) => hp)).toEqual([90, 90, 90, 100]);
  });

  test.each([
    ['a wall', [box('wall', 900, 770, 600, 30)]],
    ['a round wall', [{ kind: 'wall', x: 1200, y: 500, radius: 300 }]],
  ])('bounces off %s, as often as it may', (_, obstacles) => {
    const hpAfter = (bounces) => {
      const { world, ada } = armed({ bounces }, { obstacles });
      const bo = place(world, 1400, 1000);
      shoot(world, adjust(world, ada, { aim: (7 * FULL_TURN) / 8 }));
      return bo.hp;
    };
    expect([hpAfter(0), hpAfter(1)]).toEqual([100, 90]);
  });

  test("bounces off the arena's edge, and flies no further than its range in all", () => {
    const { world } = armed({ bounces: 8 });
    const [bullet] = ofType(shoot(world, place(world, 2760, 500)), 'shot')[0].bullets;
    expect(pointAlong(bullet, bullet.at)).toEqual({ x: 2300, y: 500 });
  });

  test('explodes where it stops: less at the edge, not behind a wall, and not on its own side', () => {
    const { world, ada } = armed(
      { blast: { radius: 200, damage: 40 } },
      { obstacles: [box('wall', 1000, 1060, 400, 10)] },
    );
    const [struck, beside, behind] = [1000, 860, 1110].map((y) => place(world, 1150, y));
    shoot(world, ada);
    expect([struck.hp, beside.hp, behind.hp, ada.hp]).toEqual([
      expect.closeTo(50.6, 0),
      expect.closeTo(72, 0),
      100,
      100,
    ]);
  });

  test.each([
    ['in the open', [], 90],
    ['in cover', [box('cover', 1400, 1050, 200, 200)], 100],
  ])('that homes meets a player %s who is off its line', (_, obstacles, hp) => {
    const { world, ada } = armed({ homing: 180, bulletSpeed: 600 }, { obstacles });
    const bo = place(world, 1500, 1120);
    shoot(world, ada);
    expect(bo.hp).toBe(hp);
  });

  test('slows its victim for a while', () => {
    const { world, ada } = armed({ slow: 2 });
    const bo = place(world, 1200, 1000);
    shoot(world, ada);
    act(world, bo, { move: EAST }, 100);
    const slowed = bo.vx;
    act(world, bo, { move: EAST }, 100);
    expect(slowed / bo.vx).toBeCloseTo(0.6, 1);
  });

  test("burns for its time, and a kill by the fire is its owner's", () => {
    const { world, ada } = armed({ burn: { damage: 10, seconds: 2 } });
    const bo = place(world, 1200, 1000);
    expect(harmTo(bo, [...shoot(world, ada), ...run(world, 170)])).toBeCloseTo(30, -1.1);
    adjust(world, bo, { hp: 18 });
    shoot(world, ada);
    expect(bo.alive).toBe(true);
    run(world, 120);
    expect([ada.kills, causeOfDeath(bo)]).toEqual([1, 'burn']);
  });

  test('whose fire kills after its owner has died and come back pays the new life nothing', () => {
    const { world, ada } = armed({ burn: { damage: 30, seconds: 5 } });
    const bo = place(world, 1200, 1000);
    shoot(world, ada);
    kill(world, ada);
    act(world, ada, { choice: { kind: 'respawn', index: 0 } }, 240);
    expect([bo.killer, ada.alive, ada.xp, ada.kills]).toEqual([ada, true, 0, 0]);
  });

  test('combines its effects: a bounce, a body pierced, a blast, and all of them slowed and alight', () => {
    const gun = { bounces: 1, pierce: 1, slow: 3, blast: { radius: 120, damage: 5 }, burn: { damage: 1, seconds: 3 } };
    const { world, ada } = armed(gun, { obstacles: [box('wall', 1100, 900, 30, 200)] });
    const victims = [place(world, 900, 1000), place(world, 600, 1000), place(world, 620, 1090)];
    shoot(world, ada);
    expect(victims.map(({ slowed, burn }) => slowed > 0 && burn.owner === ada)).toEqual([true, true, true]);
  });

  test('does nothing at all to a shielded player', () => {
    const { world, ada } = armed({ slow: 3, blast: { radius: 120, damage: 5 }, burn: { damage: 1, seconds: 3 } });
    const bo = place(world, 1200, 1000, { shielded: true });
    shoot(world, ada);
    expect(bo).toMatchObject({ hp: 100, slowed: 0, burn: null });
  });
});

describe('barrels', () => {
  test('warn, chain, credit whoever lit the first, and come back', () => {
    const { world, ada } = armed({ damage: 50 }, { obstacles: [1400, 1520, 1640].map((x) => barrel(x)) });
    const bo = place(world, 1720, 1000, { hp: 40, hurtAt: 0 });
    shoot(world, ada);
    expect([[...world.wear], world.entities.warning.length]).toEqual([[LIT, 0, 0], 1]);
    run(world, 140);
    expect([[...world.wear], ada.kills, causeOfDeath(bo)]).toEqual([[BROKEN, BROKEN, BROKEN], 1, 'barrel']);
    run(world, secondsToTicks(content.arena.barrel.returnsAfter + 1));
    expect([...world.wear]).toEqual([0, 0, 0]);
  });

  test('harm whoever lights one, who gets no kill for it, and not their allies', () => {
    const { world, ada } = armed({ damage: 50 }, { mode: 'horde', obstacles: [barrel(1100)] });
    const ally = place(world, 1100, 1100);
    adjust(world, ada, { hp: 10, hurtAt: 0 });
    shoot(world, ada);
    run(world, 60);
    expect([ada.death.killer, ada.death.kills, causeOfDeath(ada), ally.hp]).toEqual([null, 0, 'barrel', 100]);
  });
});

test('an assist pays by the damage done, if that was much and was lately', () => {
  const world = makeWorld();
  const [victim, killer, helper, grazer, early] = [0, 1, 2, 3, 4].map((index) => place(world, 300 + 500 * index, 500));
  const harm = (by, amount) => apply(world, { type: 'damage', target: victim, amount, by });
  harm(early, 30);
  run(world, secondsToTicks(15));
  harm(helper, 50);
  harm(grazer, 10);
  harm(killer, 100);
  expect(ofType(run(world, 1), 'assist')).toMatchObject([{ helper, victim, xp: 12 }]);
  expect([killer, helper, grazer, early].map(({ xp }) => xp)).toEqual([46, 12, 0, 0]);
});

describe('a supply drop', () => {
  const { every, warning, stays } = content.arena.supplyDrop;
  const markers = (world) => simulationOf(world).status().markers;

  test('is announced, lands in the middle of the arena, and goes if nobody takes it', () => {
    const world = makeWorld();
    run(world, secondsToTicks(every));
    expect(markers(world)).toMatchObject([{ kind: 'supply', progress: 0, x: expect.closeTo(1500, -3.4) }]);
    run(world, secondsToTicks(warning));
    expect(markers(world)).toMatchObject([{ progress: 1 }]);
    run(world, secondsToTicks(stays));
    expect(markers(world)).toEqual([]);
  });

  test.each([
    ['shredder', (world, ada) => world.rules.guns[ada.gun].id === 'shredder' && gunsOf(world.rules, ada).length === 2],
    ['armour', (world, ada) => maxHp(world.rules, ada) === 150],
  ])('gives its %s once it has landed, for that life', (id, hasIt) => {
    const { world, ada } = armed();
    apply(world, { type: 'dropSupply', supply: indexOf(content.supplies, id), x: 1020, y: 1000 });
    run(world, secondsToTicks(warning) - 1);
    expect(hasIt(world, ada)).toBe(false);
    run(world, 1);
    expect([hasIt(world, ada), world.entities.supply]).toEqual([true, []]);
    kill(world, ada);
    expect(hasIt(world, ada)).toBe(false);
  });
});
