import { decode, MAX_REWIND_TICKS, snapshotLayout } from '@guncircle/shared';
import { expect, test } from 'vitest';
import { clearGround, DUEL_RANGES, Duel, sumScores } from '../../bench/performance/duel.ts';
import { Simulation } from '../../bench/simulation/simulation.ts';
import { LAGGY, place, promote } from './support.js';

function actorOf(client) {
  const onFrame = (listener) => {
    client.onFrame = listener;
  };
  return { player: client.player, session: client.session, control: (c) => client.intent.control(c), onFrame };
}

function joined(network) {
  const simulation = new Simulation({ arenaSize: 2000 });
  const client = simulation.join(network);
  simulation.run(6);
  return { simulation, client };
}

test('at 100 ms, what hits on the screen counts, the victim sees it hit, and others never run out of data', () => {
  const simulation = new Simulation({ arenaSize: 9000 });
  clearGround(simulation.world);
  const pairs = DUEL_RANGES.map(() => [simulation.join(LAGGY), simulation.join(LAGGY)]);
  simulation.run(3);
  const duels = pairs.map(([shooter, target], index) => {
    const post = { x: 500 + index * 2600, y: 4000 };
    return new Duel(simulation.world, actorOf(shooter), actorOf(target), post, DUEL_RANGES[index], simulation.random);
  });
  const watch = (events) => {
    for (const duel of duels) duel.afterTick(events);
  };
  simulation.run(60, watch);
  for (const duel of duels) duel.firing = false;
  simulation.run(2, watch);
  const score = sumScores(duels.map((duel) => duel.score()));
  expect(score.seenHits).toBeGreaterThan(300);
  expect(score.counted / score.seenHits).toBeGreaterThanOrEqual(0.95);
  expect(score.seenToMiss / score.hits).toBeLessThan(0.05);
  expect(score.starvedFrames / score.frames).toBeLessThan(0.01);
});

test.each([
  [0, 8],
  [100, 14],
  [600, MAX_REWIND_TICKS],
])('with a round trip of %i ms, a client that claims a second of lag gets at most %i ticks', (roundTrip, most) => {
  const { simulation, client } = joined({ roundTrip, jitter: 0 });
  const take = client.intent.take.bind(client.intent);
  client.intent.take = (viewTick) => take(viewTick - 60);
  client.intent.control({ isShooting: true });
  const rewinds = [];
  simulation.run(3, (events) => {
    for (const { bullets } of events) if (bullets) rewinds.push(simulation.world.tick - bullets[0].born);
  });
  expect(rewinds.length).toBeGreaterThan(5);
  expect(Math.max(...rewinds)).toBeLessThanOrEqual(most + 0.01);
});

test('the interpolation delay follows the jitter, up and down', () => {
  const network = { roundTrip: 100, jitter: 0 };
  const { simulation, client } = joined(network);
  const calm = client.session.interpolationDelay;
  network.jitter = 100;
  simulation.run(6);
  expect(client.session.interpolationDelay).toBeGreaterThan(calm + 35);
  network.jitter = 0;
  simulation.run(6);
  expect(client.session.interpolationDelay).toBeLessThan(calm + 2);
  expect(calm).toBeLessThan(40);
});

test.each([0.995, 1.005])('a clock that runs at %f neither starves nor swells the input queue', (clockRate) => {
  const simulation = new Simulation({ arenaSize: 2000 });
  const client = Object.assign(simulation.join(LAGGY), { clockRate });
  client.intent.control({ moveAngle: 0.3 });
  simulation.run(10);
  const { inputs } = client.player;
  const seen = { starved: 0, longest: 0, used: inputs.used };
  simulation.run(120, () => {
    if (inputs.used === seen.used) seen.starved++;
    Object.assign(seen, { used: inputs.used, longest: Math.max(seen.longest, inputs.length) });
  });
  expect(seen.starved / (120 * 60)).toBeLessThan(0.01);
  expect(seen.longest).toBeLessThanOrEqual(4);
  expect(client.session.world.prediction.corrections).toBe(0);
});

test.each([0.3, 1.5])('a stall of %f s leaves no lasting delay', (seconds) => {
  const { simulation, client } = joined(LAGGY);
  const delays = () => {
    let unconfirmed = 0;
    simulation.run(1, () => {
      unconfirmed += client.session.world.prediction.pending.length / 60;
    });
    return { unconfirmed, interpolation: client.session.interpolationDelay };
  };
  const before = delays();
  client.up.blocked = client.down.blocked = true;
  simulation.run(seconds);
  client.up.blocked = client.down.blocked = false;
  simulation.run(6);
  const after = delays();
  expect(after.unconfirmed).toBeLessThan(before.unconfirmed + 1);
  expect(after.interpolation).toBeLessThan(before.interpolation + 5);
});

test('a client that stops reading is sent no more snapshots, starts afresh if it recovers, or else is dropped', () => {
  const simulation = new Simulation({ arenaSize: 2000, bots: 6, zombies: 10 });
  const client = simulation.joinScripted(LAGGY);
  simulation.run(2);
  const sent = [];
  client.onSnapshot = (bytes) => {
    sent.push(decode(snapshotLayout, bytes));
  };
  client.down.blocked = true;
  simulation.run(3.5);
  sent.length = 0;
  simulation.run(4);
  expect(sent).toEqual([]);
  expect(client.link.replica).toBeNull();

  client.down.blocked = false;
  simulation.run(1);
  expect(sent.map(({ fresh }) => fresh).slice(0, 2)).toEqual([true, false]);
  expect(simulation.world.tick - client.session.world.tick).toBeLessThan(8);
  expect(client.dropped).toBe(false);

  client.down.blocked = true;
  simulation.run(11.5);
  expect(client.dropped).toBe(true);
});

test('a choice made early in a long stall is not lost', () => {
  const { simulation, client } = joined(LAGGY);
  promote(client.player, 3);
  simulation.run(0.5);
  client.up.blocked = true;
  client.intent.choose({ kind: 'upgrade', index: 2 });
  simulation.run(1.8);
  client.up.blocked = false;
  simulation.run(1);
  expect(client.player.ranks[2]).toBe(1);
});

test('the bullet that killed a player does not come back in their next life', () => {
  const simulation = new Simulation({ arenaSize: 6000 });
  clearGround(simulation.world);
  const [shooter, victim] = [simulation.join(LAGGY), simulation.join(LAGGY)];
  place(shooter.player, 500, 500);
  place(victim.player, 700, 500);
  simulation.run(1);
  Object.assign(victim.player, { hp: 1, hurtAt: simulation.world.tick });
  shooter.intent.pullTrigger();
  simulation.run(1);
  expect(victim.player.alive).toBe(false);
  const shown = [];
  victim.onFrame = ({ bullets }) => shown.push(...bullets);
  simulation.run(3);
  expect(victim.player.alive).toBe(true);
  expect(shown).toEqual([]);
});
