import { createRules, FULL_TURN, secondsToTicks, toSteps, xpForLevel } from '@guncircle/shared';
import { describe, expect, test } from 'vitest';
import {
  act,
  adjust,
  apply,
  builtInRules,
  causeOfDeath,
  content,
  harmTo,
  hitsIn,
  indexOf,
  join,
  makeWorld,
  place,
  placeZombie,
  run,
  shoot,
  simulationOf,
  WEST,
} from '../test-world.js';
import { MAX_OFFSPRING } from './population.ts';

const SOUTH = FULL_TURN / 4;
const breed = (id) => indexOf(content.zombies, id);
const BOSSES = content.zombies.filter(({ boss }) => boss);
const harm = (world, target, amount, by) => apply(world, { type: 'damage', target, amount, by });
const veteran = (world, x, y) => place(world, x, y, { level: 20, xp: xpForLevel(builtInRules, 20) });
const bossesIn = (world) => world.zombies.filter((zombie) => content.zombies[zombie.breed].boss);

const ATTACKS = content.zombies.flatMap(({ id, attacks }) =>
  attacks.flatMap((attack) => (attack.kind === 'summon' ? [] : [[id, attack.kind, attack]])),
);

describe.each(ATTACKS)("the %s's %s", (id, kind, attack) => {
  /** Runs until the zombie winds up the one attack that it is left with. */
  function provoke() {
    const only = { ...content.zombies[breed(id)], speed: 10, attacks: [{ ...attack, phase: 0 }] };
    const world = makeWorld({ rules: createRules({ ...content, zombies: [only] }) });
    const ada = veteran(world, 1000, 1000);
    const zombie = placeZombie(world, 1000 + Math.min(200, attack.range), 1000);
    while (zombie.attack < 0) run(world, 1);
    return { world, ada };
  }

  test('is signalled, and then harms one who stays', () => {
    const { world, ada } = provoke();
    expect(hitsIn(run(world, secondsToTicks(attack.windUp) - 1))).toEqual([]);
    adjust(world, ada, { hp: 1, hurtAt: world.tick });
    // A ring of spit has gaps, and one lies straight ahead.
    if (attack.arc === 360) apply(world, { type: 'teleport', player: ada.id, x: 1000, y: 1040 });
    run(world, 120);
    expect([ada.death.killer.zombie, causeOfDeath(ada)]).toEqual([true, kind]);
  });

  // A fan and a barrage are dodged by what they show next, and not by the wind-up.
  if (attack.arc || kind === 'barrage') return;
  test('misses one who walks away a third of a second after the signal', () => {
    const { world, ada } = provoke();
    run(world, 20);
    expect(harmTo(ada, act(world, ada, { move: kind === 'slam' ? WEST : SOUTH }, 120))).toBe(0);
  });
});

test('a charge keeps to the lane that it showed, wherever the zombie was walking', () => {
  const world = makeWorld();
  veteran(world, 1500, 1000);
  const boss = adjust(world, placeZombie(world, 1000, 1000, breed('colossus')), { phase: 1 });
  while (boss.attack < 0) run(world, 1);
  const { facing } = adjust(world, boss, { heading: 2, pace: 1 });
  while (boss.thrustTicks === 0) run(world, 1);
  expect(boss.thrustAngle).toBe(toSteps(facing));
});

test('a bloater bursts after a warning', () => {
  const world = makeWorld();
  const [near, far] = [place(world, 1080, 1000), place(world, 600, 1000)];
  harm(world, placeZombie(world, 1000, 1000, breed('bloater')), 1000, far);
  expect([hitsIn(run(world, 50)).length, world.entities.warning.length]).toEqual([1, 1]);
  run(world, 10);
  expect([near.hp < 80, far.hp]).toEqual([true, 100]);
});

test('a splitter leaves crawlers, and a room takes only so many', () => {
  const world = makeWorld();
  const split = () => harm(world, placeZombie(world, 1000, 1000, breed('splitter')), 1000);
  split();
  run(world, 1);
  expect(world.zombies.map((zombie) => content.zombies[zombie.breed].id)).toEqual(['crawler', 'crawler', 'crawler']);
  for (let count = 0; count < MAX_OFFSPRING; count++) split();
  run(world, 1);
  expect(world.zombies).toHaveLength(MAX_OFFSPRING);
});

describe('a boss', () => {
  test.each(BOSSES.map((boss) => [boss.id, boss]))(
    '(%s) adds attacks with its phases, and its brood stays small',
    (id, { attacks, phases, hp }) => {
      const world = makeWorld();
      const ada = veteran(world, 1000, 1000);
      const boss = placeZombie(world, 1200, 1000, breed(id));
      const attacksUsed = () => {
        const used = new Set();
        for (let tick = 0; tick < secondsToTicks(45); tick++) {
          adjust(world, ada, { hp: 100 });
          if (tick % 60 === 0)
            apply(world, { type: 'teleport', player: ada.id, x: boss.x + (boss.x > 1500 ? -190 : 190), y: boss.y });
          run(world, 1);
          if (boss.attack >= 0) used.add(attacks[boss.attack]);
        }
        return used;
      };
      expect(attacksUsed()).toEqual(new Set(attacks.filter(({ phase }) => phase === 0)));
      harm(world, boss, 0.9 * hp, ada);
      expect([boss.phase, attacksUsed()]).toEqual([phases.length, new Set(attacks)]);
      expect(world.zombies.length).toBeLessThanOrEqual(13);
    },
  );

  test('pays by the damage done, not by the last hit', () => {
    const world = makeWorld();
    const [ada, bo] = [place(world, 200, 200), place(world, 2800, 200)];
    const { hp, xp, coins } = BOSSES[0];
    const boss = placeZombie(world, 1500, 2500, breed(BOSSES[0].id));
    harm(world, boss, 0.8 * hp, ada);
    harm(world, boss, 10 * hp, bo);
    expect([ada.xp, ada.coins, bo.xp, bo.coins]).toEqual([0.8 * xp, 0.8 * coins, 0.2 * xp, 0.2 * coins]);
  });

  test('leaves a beginner alone until they shoot it', () => {
    const world = makeWorld();
    const ada = place(world, 1000, 1000);
    const boss = adjust(world, placeZombie(world, 1400, 1000, breed(BOSSES[0].id)), { goalUntil: Infinity });
    run(world, 30);
    expect(boss.prey).toBe(null);
    shoot(world, ada);
    run(world, 15);
    expect(boss.prey).toBe(ada);
  });

  test('wanders the free-for-all now and then, on the map, and the next is another', () => {
    const world = makeWorld({ zombies: 1 });
    const { every, stays } = content.arena.boss;
    const marked = () =>
      simulationOf(world)
        .status()
        .markers.flatMap(({ kind, id }) => (kind === 'boss' ? content.zombies[id] : []));
    const seen = [every - 1, 2, stays, every].map((seconds) => run(world, secondsToTicks(seconds)) && marked());
    expect(seen).toEqual([[], [BOSSES[0]], [], [BOSSES[1]]]);
  });

  test.each([
    [4, 0],
    [5, 1],
    [6, 0],
    [10, 1],
  ])('comes with every fifth wave of a Horde: wave %i has %i', (wave, count) => {
    const world = makeWorld({ mode: 'horde' });
    join(world);
    apply(world, { type: 'adjustMode', changes: { wave, until: 0 } });
    run(world, 2);
    expect(bossesIn(world)).toHaveLength(count);
  });
});
