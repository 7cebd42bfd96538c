import { createRules, distance, FULL_TURN, secondsToTicks, viewAround } from '@guncircle/shared';
import { describe, expect, test } from 'vitest';
import { BURY_TICKS } from '../entities/mine.ts';
import { SET_UP_TICKS } from '../entities/turret.ts';
import {
  abilityCalled,
  act,
  adjust,
  apply,
  box,
  builtInRules,
  causeOfDeath,
  content,
  EAST,
  feed,
  harmTo,
  hitsIn,
  inClass,
  kill,
  makeWorld,
  ofType,
  place,
  ranksIn,
  run,
  shoot,
  steadyRules,
  step,
  WEST,
} from '../test-world.js';
import { canSee } from '../world/sight.ts';

const SOUTH = FULL_TURN / 4;
const wall = box('wall', 1200, 600, 30, 800);

/** Ada stands west of Bo, and aims at him. */
function face(id, gap = 300, options = {}) {
  const world = makeWorld(options);
  const ada = place(world, 1000, 1000, id ? inClass(id) : {});
  const bo = place(world, 1000 + gap, 1000, { aim: WEST });
  const use = (ticks, boDoes = {}) => [
    ...act(world, ada, { ability: true }),
    ...run(world, ticks, { [bo.id]: boDoes }),
  ];
  const sees = (viewer, entity) => canSee(world, viewer, viewAround(viewer, 3000), entity);
  return { world, ada, bo, use, sees };
}

test('the classes use ten kinds of ability or more, and no two first or final ones are alike', () => {
  const { classes, abilities } = builtInRules;
  const kindsOf = (some) => new Set(some.map(({ ability }) => abilities[ability].kind));
  expect(abilities[classes[0].ability].kind).toBe('dash');
  expect(kindsOf(classes).size).toBeGreaterThanOrEqual(10);
  expect(kindsOf(classes.filter(({ tier }) => tier === 1)).size).toBe(3);
  const finals = classes.filter(({ children }) => children.length === 0);
  expect(new Set(finals.map(({ guns, ability }) => [guns.toSorted(), ability].join(' '))).size).toBe(finals.length);
  expect(new Set(classes.map(({ outline }) => JSON.stringify(outline))).size).toBe(classes.length);
});

describe('a dash', () => {
  test('goes the way that one walks, and waits for its cooldown', () => {
    const { world, ada } = face(null);
    act(world, ada, { ability: true, move: SOUTH });
    act(world, ada, { ability: true }, secondsToTicks(abilityCalled('dash').cooldown) - 1);
    expect([ada.x, Math.round((ada.y - 1000) / 30)]).toEqual([1000, 6]);
    act(world, ada, { ability: true }, 3);
    expect(ada.x).toBeGreaterThan(1020);
  });

  test('crosses not even the thinnest wall', () => {
    const { ada, use } = face(null, 900, { obstacles: [box('wall', 1060, 0, 1, 3000)] });
    use(30);
    expect(ada.x).toBe(1060 - ada.radius);
  });
});

test('no ability works in an outpost, and one that fights ends the spawn shield', () => {
  const { world, ada, use } = face('soldier', 900, { obstacles: [box('outpost', 900, 900, 200, 200)] });
  use(1);
  expect([ada.abilityCooldown, world.entities.grenade]).toEqual([0, []]);
  const bo = place(world, 500, 500, { ...inClass('soldier'), shielded: true });
  act(world, bo, { ability: true });
  expect([bo.shielded, world.entities.grenade.length]).toEqual([false, 1]);
});

describe('a grenade', () => {
  test('stops at an enemy, explodes when its fuse ends, and is named as the cause', () => {
    const { ada, bo, use, world } = face('soldier');
    adjust(world, bo, { hp: 50, hurtAt: world.tick });
    use(secondsToTicks(abilityCalled('grenade').fuse) - 1);
    expect(bo.hp).toBe(50);
    run(world, 1);
    expect([ada.kills, causeOfDeath(bo)]).toEqual([1, 'grenade']);
  });

  test('rolls past a player in cover, shows them only by harming them, and is no weaker if its thrower dies', () => {
    const harmWhen = (dies) => {
      const { world, ada, bo, use, sees } = face('soldier', 350, { obstacles: [box('cover', 1300, 900, 200, 200)] });
      const other = place(world, 1000, 600);
      adjust(world, ada, { ranks: ranksIn('damage', 7) });
      use(60);
      expect([world.entities.grenade[0].x > 1430, sees(other, bo)]).toEqual([true, false]);
      if (dies) kill(world, ada);
      const harm = harmTo(bo, run(world, 15));
      expect(sees(other, bo)).toBe(true);
      return harm;
    };
    expect(harmWhen(true)).toBe(harmWhen(false));
  });

  test('bounces off a wall, harms nobody behind it, and spares its thrower', () => {
    const { world, ada, bo, use } = face('soldier', 260, { obstacles: [wall] });
    use(60);
    expect(world.entities.grenade[0].x).toBeCloseTo(1200 - (abilityCalled('grenade').range - 200), -1);
    expect(hitsIn(run(world, 60))).toEqual([]);
    expect([ada.hp, bo.hp]).toEqual([ada.maxHp, bo.maxHp]);
  });
});

describe.each([
  ['brawler', 'shove', 200, (x) => x > 1350],
  ['berserker', 'hook', 400, (x) => x < 1100],
  ['breacher', 'ram', 300, (x) => x > 1400],
])("a %s's %s", (id, ability, gap, isMoved) => {
  test('harms once and moves its victim, after a wind-up in which the gun holds its fire', () => {
    const { world, ada, bo } = face(id, gap);
    const { windUp, damage } = abilityCalled(ability);
    const waiting = act(world, ada, { ability: true, shooting: true }, secondsToTicks(windUp));
    expect([...ofType(waiting, 'shot'), ...hitsIn(waiting)]).toEqual([]);
    const power = builtInRules.classes[ada.branch].multipliers.damage;
    expect(harmTo(bo, run(world, 60))).toBeCloseTo(damage * power);
    expect(isMoved(bo.x)).toBe(true);
  });

  test('is escaped with a dash', () => {
    const { bo, use } = face(id, gap);
    expect(harmTo(bo, use(90, { move: SOUTH, ability: true }))).toBe(0);
  });

  test('warns for its whole wind-up, even if inputs are held back and then sent at once', () => {
    const { world, ada } = face(id, gap);
    for (let tick = 0; tick < 20; tick++) step(world);
    for (let tick = 0; tick < 20; tick++) feed(world, ada, { ability: true });
    let ticks = 0;
    for (; hitsIn(step(world)).length === 0 && ticks < 99; ticks++) feed(world, ada);
    expect(ticks).toBeGreaterThanOrEqual(secondsToTicks(abilityCalled(ability).windUp));
  });

  test('strikes where it warned, however the aim is flicked at the end', () => {
    const { world, ada, bo, use } = face(id, gap);
    use(secondsToTicks(abilityCalled(ability).windUp) - 1);
    expect(harmTo(bo, act(world, ada, { aim: SOUTH }, 60))).toBeGreaterThan(0);
  });

  test('does not reach through a wall', () => {
    const { bo, use } = face(id, gap, { obstacles: [{ ...wall, x: 1100 }] });
    expect(harmTo(bo, use(90))).toBe(0);
  });
});

test.each([
  [12, true],
  [0, false],
])('a hook is judged against what its user saw, %i ticks ago', (lag, hits) => {
  const { world, ada, bo } = face('berserker', 400);
  const windUp = secondsToTicks(abilityCalled('hook').windUp);
  const events = [];
  for (let tick = 0; tick <= windUp; tick++) {
    feed(world, ada, { ability: true, viewTick: world.tick + 1 - lag });
    feed(world, bo, tick > windUp - 10 ? { move: SOUTH, ability: true } : {});
    events.push(...step(world));
  }
  expect(harmTo(bo, events) > 0).toBe(hits);
});

describe('a cloak', () => {
  test('hides from all who are not close, after its wind-up, until its time is up', () => {
    const { world, ada, bo, use, sees } = face('scout');
    const close = place(world, 1000, 1100);
    use(20);
    expect(sees(bo, ada)).toBe(true);
    run(world, 10);
    expect([sees(bo, ada), sees(close, ada)]).toEqual([false, true]);
    run(world, secondsToTicks(abilityCalled('cloak').seconds));
    expect(sees(bo, ada)).toBe(true);
  });

  test.each(['ada', 'bo'])('ends when %s fires', (who) => {
    const scene = face('scout');
    scene.use(30);
    shoot(scene.world, scene[who]);
    expect(scene.sees(scene.bo, scene.ada)).toBe(true);
  });

  test('cannot be stretched by holding back inputs', () => {
    const { world, ada, use } = face('scout');
    use(30);
    for (let tick = 0; tick < secondsToTicks(abilityCalled('cloak').seconds + 0.5); tick++) {
      if (tick % 20 === 0) feed(world, ada);
      step(world);
    }
    expect(ada.cloaked).toBe(false);
  });

  test('takes no orb, whose going would give it away', () => {
    const { world, ada, use } = face('scout');
    use(30);
    apply(world, { type: 'dropOrbs', x: ada.x, y: ada.y, xp: 100 });
    run(world, 10);
    expect(ada.xp).toBe(0);
  });
});

test('a scan shows its user alone who is in cover or cloaked, and buried mines, for a while', () => {
  const { world, ada, bo, use, sees } = face('marksman', 500, { obstacles: [box('cover', 1400, 900, 200, 200)] });
  const [scout, stalker, other] = [
    ['scout', 600],
    ['stalker', 1400],
    ['soldier', 1000],
  ].map(([id, y]) => place(world, 800, y, inClass(id)));
  run(world, BURY_TICKS + 1, { [scout.id]: { ability: true }, [stalker.id]: { ability: true } });
  const seenBy = (viewer) => [bo, scout, world.entities.mine[0]].map((entity) => sees(viewer, entity));
  expect(seenBy(ada)).toEqual([false, false, false]);
  use(1);
  expect([seenBy(ada), seenBy(other)]).toEqual([
    [true, true, true],
    [false, false, false],
  ]);
  run(world, secondsToTicks(abilityCalled('scan').seconds));
  expect(sees(ada, bo)).toBe(false);
});

describe('a mine', () => {
  test('shows until it is buried, and then warns whoever sets it off', () => {
    const { world, ada, bo, use, sees } = face('stalker');
    use(BURY_TICKS - 1);
    const [mine] = world.entities.mine;
    expect(sees(bo, mine)).toBe(true);
    run(world, 1);
    expect([sees(bo, mine), sees(ada, mine)]).toEqual([false, true]);
    while (world.entities.warning.length === 0) act(world, bo, { move: WEST });
    expect(bo.hp).toBe(100);
    run(world, 30);
    expect([bo.hp < 60, ada.hp]).toEqual([true, ada.maxHp]);
  });

  test('gives way to a newer one, and all go with their owner', () => {
    const { world, ada } = face('stalker', 900);
    const { count, cooldown } = abilityCalled('mines');
    act(world, ada, { ability: true }, (count + 2) * secondsToTicks(cooldown));
    expect(world.entities.mine).toHaveLength(count);
    kill(world, ada);
    run(world, 1);
    expect(world.entities.mine).toEqual([]);
  });
});

test("a wall stops enemies' bullets until a gap is shot in it, and neither its owner's nor anyone's walk", () => {
  const { world, ada, bo, use } = face('juggernaut', 300, { rules: steadyRules({ damage: 20 }) });
  use(1);
  expect(harmTo(bo, shoot(world, ada))).toBeGreaterThan(0);
  const harms = Array.from({ length: 6 }, () => harmTo(ada, shoot(world, bo)));
  expect([harms[0], harms[1], harms.at(-1)]).toEqual([0, 0, 20]);
  act(world, ada, { move: EAST }, 50);
  expect([ada.x > 1120, ada.y]).toEqual([true, 1000]);
});

describe('a turret', () => {
  test('sets up, and then kills for its owner', () => {
    const { world, ada, bo, use } = face('commando');
    adjust(world, bo, { hp: 10, hurtAt: world.tick });
    use(SET_UP_TICKS - 1);
    expect(world.entities.bullet).toEqual([]);
    run(world, 90);
    expect([ada.kills, causeOfDeath(bo)]).toEqual([1, 'turret']);
  });

  test('does not find a player in cover, and can be shot down', () => {
    const { world, bo, use } = face('commando', 400, { obstacles: [box('cover', 1300, 900, 200, 200)] });
    expect(hitsIn(use(120))).toEqual([]);
    act(world, bo, { shooting: true }, 200);
    expect(world.entities.turret).toEqual([]);
  });

  test('ends when its owner takes shelter', () => {
    const { world, ada, use } = face('commando', 900, { obstacles: [box('outpost', 700, 900, 200, 200)] });
    use(1);
    act(world, ada, { move: WEST }, 280);
    expect([ada.sheltered, world.entities.turret]).toEqual([true, []]);
  });
});

test("a wall does not stop a shot that had passed it on the shooter's screen", () => {
  const { world, ada, bo } = face('juggernaut', 200, { rules: steadyRules() });
  run(world, 20);
  act(world, ada, { ability: true });
  expect(harmTo(ada, shoot(world, bo, { viewTick: world.tick - 12 }))).toBeGreaterThan(0);
});

test('drones give away an owner in cover for as long as they fly', () => {
  const { world, ada, bo, use, sees } = face('tempest', 700, { obstacles: [box('cover', 900, 900, 200, 200)] });
  use(secondsToTicks(abilityCalled('drones').seconds));
  expect(sees(bo, ada)).toBe(true);
  run(world, 100);
  expect(sees(bo, ada)).toBe(false);
});

test('drones sting whoever is along the aim, and follow it', () => {
  const { world, ada, bo, use } = face('tempest');
  expect(harmTo(bo, use(120))).toBeGreaterThan(20);
  act(world, ada, { aim: WEST }, 150);
  const post = { x: 1000 - abilityCalled('drones').range, y: 1000 };
  expect(world.entities.drone.map((drone) => distance(drone, post) < 60)).toEqual([true, true, true]);
});

test.each([
  ['horde', true],
  ['ffa', false],
])('in %s a healing field heals its owner under fire, and a neighbour: %s', (mode, isShared) => {
  const { world, ada, bo, use } = face('warden', 80, { mode });
  for (const player of [ada, bo]) adjust(world, player, { hp: 10, hurtAt: world.tick });
  use(119);
  const healed = 10 + 2 * abilityCalled('field').health;
  expect([ada.hp, bo.hp]).toEqual([healed, isShared ? healed : 10]);
});

test('content cannot take a player or a room past the cap of a kind', () => {
  const endless = { ...abilityCalled('drones'), count: 8, cooldown: 1, seconds: 120, damage: 0.1, hp: 5000 };
  const world = makeWorld({ size: 8000, rules: createRules({ ...content, abilities: [endless] }) });
  const players = Array.from({ length: 25 }, (_, index) => place(world, 300 + 300 * index, 1000));
  const { perOwner, perRoom } = world.kindsById.drone.caps;
  act(world, players[0], { ability: true }, 200);
  expect(world.entities.drone).toHaveLength(perOwner);
  run(world, 70, Object.fromEntries(players.map(({ id }) => [id, { ability: true }])));
  expect(world.entities.drone).toHaveLength(perRoom);
});
