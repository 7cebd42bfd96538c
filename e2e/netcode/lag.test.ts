import { decode, MAX_REWIND_TICKS, snapshotLayout } from '@guncircle/shared';
import { expect, test } from 'vitest';
import { measureLateHits } from '../../bench/performance/cover.ts';
import { DUEL_RANGES, Duel, sumScores } from '../../bench/performance/duel.ts';
import { adjust, place } from '../../bench/virtual-room/staging.ts';
import { VirtualRoom } from '../../bench/virtual-room/virtual-room.ts';
import { LAGGY, promote } from './support.js';

const BARE_GROUND = { adaptMap: ({ size }) => ({ size }), orbs: 0 };

function actorOf(client) {
  const onFrame = (listener) => {
    client.onFrame = listener;
  };
  return { player: client.player, session: client.session, control: (c) => client.intent.control(c), onFrame };
}

function joined(network, maxRewindMs) {
  const room = new VirtualRoom({ arenaSize: 2000, maxRewindMs });
  const client = room.join(network);
  room.run(6);
  return { room, client };
}

test.each([
  [100, 0.99],
  [150, 0.99],
  [250, 0.95],
])(
  'at %i ms, what hits on the screen counts, the victim sees it fly straight and hit, and data never runs out',
  (roundTrip, share) => {
    const network = { ...LAGGY, roundTrip };
    const room = new VirtualRoom({ arenaSize: 9000, ...BARE_GROUND });
    const pairs = DUEL_RANGES.map(() => [room.join(network), room.join(network)]);
    room.run(3);
    const duels = pairs.map(([shooter, target], index) => {
      const post = { x: 500 + index * 2600, y: 4000 };
      return new Duel(room, actorOf(shooter), actorOf(target), post, DUEL_RANGES[index], room.random);
    });
    const watch = (events) => {
      for (const duel of duels) duel.afterTick(events);
    };
    room.run(60, watch);
    for (const duel of duels) duel.firing = false;
    room.run(2, watch);
    const score = sumScores(duels.map((duel) => duel.score()));
    expect(score.seenHits).toBeGreaterThan(300);
    expect(score.counted / score.seenHits).toBeGreaterThanOrEqual(share);
    expect(score.bends.filter(({ turn }) => turn > 15).length / score.hits).toBeLessThan(0.05);
    expect(score.seenToMiss / score.hits).toBeLessThan(0.05);
    expect(score.starvedFrames / score.frames).toBeLessThan(0.01);
  },
);

test.each([
  [0, 8],
  [100, 14],
  [600, MAX_REWIND_TICKS],
  [600, 6, 100],
  [100, 0, 0],
])('with a round trip of %i ms, a client that claims a second of lag gets at most %i ticks', (roundTrip, most, cap) => {
  const { room, client } = joined({ roundTrip, jitter: 0 }, cap);
  const take = client.intent.take.bind(client.intent);
  client.intent.take = (viewTick) => take(viewTick - 60);
  client.intent.control({ isShooting: true });
  const rewinds = [];
  room.run(3, (events) => {
    for (const { bullets } of events) if (bullets) rewinds.push(room.world.tick - bullets[0].born);
  });
  expect(rewinds.length).toBeGreaterThan(5);
  expect(Math.max(...rewinds)).toBeLessThanOrEqual(most + 0.01);
});

test('a victim in cover is hit no later than the rewind reaches, and a lower cap spares them', () => {
  const [usual, capped] = [undefined, 100].map((cap) => measureLateHits({ roundTrip: 250, jitter: 20 }, 90, cap));
  expect(Math.min(usual.hits, capped.hits)).toBeGreaterThan(50);
  expect(usual.onServer).toBeGreaterThan(100);
  expect(usual.onServer).toBeLessThanOrEqual(400);
  expect(capped.onServer).toBeLessThanOrEqual(100);
});

test('the interpolation delay follows the jitter, up and down', () => {
  const network = { roundTrip: 100, jitter: 0 };
  const { room, client } = joined(network);
  const calm = client.session.interpolationDelay;
  network.jitter = 100;
  room.run(6);
  expect(client.session.interpolationDelay).toBeGreaterThan(calm + 35);
  network.jitter = 0;
  room.run(6);
  expect(client.session.interpolationDelay).toBeLessThan(calm + 2);
  expect(calm).toBeLessThan(40);
});

test.each([0.995, 1.005])('a clock that runs at %f neither starves nor swells the input queue', (clockRate) => {
  const room = new VirtualRoom({ arenaSize: 2000 });
  const client = Object.assign(room.join(LAGGY), { clockRate });
  client.intent.control({ moveAngle: 0.3 });
  room.run(10);
  const { inputs } = client.player;
  const seen = { starved: 0, longest: 0, used: inputs.used };
  room.run(120, () => {
    if (inputs.used === seen.used) seen.starved++;
    Object.assign(seen, { used: inputs.used, longest: Math.max(seen.longest, inputs.waiting.length) });
  });
  expect(seen.starved / (120 * 60)).toBeLessThan(0.01);
  expect(seen.longest).toBeLessThanOrEqual(4);
  expect(client.session.world.prediction.corrections).toBe(0);
});

test.each([0.3, 1.5])('a stall of %f s leaves no lasting delay', (seconds) => {
  const { room, client } = joined(LAGGY);
  const delays = () => {
    let unconfirmed = 0;
    room.run(1, () => {
      unconfirmed += client.session.world.prediction.pending.length / 60;
    });
    return { unconfirmed, interpolation: client.session.interpolationDelay };
  };
  const before = delays();
  client.up.blocked = client.down.blocked = true;
  room.run(seconds);
  client.up.blocked = client.down.blocked = false;
  room.run(6);
  const after = delays();
  expect(after.unconfirmed).toBeLessThan(before.unconfirmed + 1);
  expect(after.interpolation).toBeLessThan(before.interpolation + 5);
});

test('a client that stops reading is sent no more snapshots, starts afresh if it recovers, or else is dropped', () => {
  const room = new VirtualRoom({ arenaSize: 2000, bots: 6, zombies: 10 });
  const client = room.joinScripted(LAGGY);
  room.run(2);
  const sent = [];
  client.onSnapshot = (bytes) => {
    sent.push(decode(snapshotLayout, bytes));
  };
  client.down.blocked = true;
  room.run(3.5);
  sent.length = 0;
  room.run(4);
  expect(sent).toEqual([]);
  expect(client.channel.baseline).toBeNull();

  client.down.blocked = false;
  room.run(1);
  expect(sent.map(({ fresh }) => fresh).slice(0, 2)).toEqual([true, false]);
  expect(room.world.tick - client.session.world.tick).toBeLessThan(8);
  expect(client.dropped).toBe(false);

  client.down.blocked = true;
  room.run(11.5);
  expect(client.dropped).toBe(true);
});

test('a choice made early in a long stall is not lost', () => {
  const { room, client } = joined(LAGGY);
  promote(room, client.player, 3);
  room.run(0.5);
  client.up.blocked = true;
  client.intent.choose({ kind: 'upgrade', index: 2 });
  room.run(1.8);
  client.up.blocked = false;
  room.run(1);
  expect(client.player.ranks[2]).toBe(1);
});

test('the bullet that killed a player does not come back in their next life', () => {
  const room = new VirtualRoom({ arenaSize: 6000, ...BARE_GROUND });
  const [shooter, victim] = [room.join(LAGGY), room.join(LAGGY)];
  place(room, shooter.player, 500, 500);
  place(room, victim.player, 700, 500);
  room.run(1);
  adjust(room, victim.player, { hp: 1, hurtAt: room.world.tick });
  shooter.intent.pullTrigger();
  room.run(1);
  expect(victim.player.alive).toBe(false);
  const shown = [];
  victim.onFrame = ({ bullets }) => shown.push(...bullets);
  room.run(3);
  expect(victim.player.alive).toBe(true);
  expect(shown).toEqual([]);
});
