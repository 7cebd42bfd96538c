import { copyState, doorPass, zoneAt } from '@guncircle/shared';
import { describe, expect, test } from 'vitest';
import { adjust, clear, kill, place, withoutCrates } from '../../bench/virtual-room/staging.ts';
import { VirtualRoom } from '../../bench/virtual-room/virtual-room.ts';
import { branchNumber, LAGGY, openGround, promote } from './support.js';

function alone(network = LAGGY, arenaSize = 2000, mode = 'ffa') {
  const room = new VirtualRoom({ arenaSize, seed: 3, mode, adaptMap: withoutCrates });
  const client = room.join(network);
  room.run(1);
  return { room, client, prediction: client.session.world.prediction };
}

describe.each([
  ['no lag', { roundTrip: 0, jitter: 0 }],
  ['100 ms', LAGGY],
  ['250 ms', { roundTrip: 250, jitter: 20 }],
  ['300 ms stalls', { ...LAGGY, stalls: { every: 5000, length: 300 } }],
  ['100 ms, in Teams', LAGGY, 'teams'],
  ['100 ms, in a Horde', LAGGY, 'horde'],
])('with %s', (_, network, mode = 'ffa') => {
  test('a lone player is never corrected while moving, firing, reloading, sliding and wading', () => {
    const { room, client, prediction } = alone(network, mode === 'teams' ? 2600 : 2000, mode);
    const { world, random } = room;
    const { player } = client;
    const seen = { wall: 0, slow: 0, reload: 0 };
    const landmarks = world.terrain.obstacles.filter(({ kind }) => kind === 'slow' || kind === 'wall');
    const pond = landmarks.find(({ kind }) => kind === 'slow');
    place(room, player, pond.x + 30, pond.y + 30);
    room.run(2);
    prediction.corrections = 0;
    for (let leg = 0; leg < 40; leg++) {
      const goal = landmarks[leg % landmarks.length];
      const moveAngle = Math.atan2(goal.y + 15 - player.y, goal.x + 15 - player.x);
      client.intent.control({ moveAngle, aimAngle: random() * 7, isShooting: leg % 3 > 0 });
      if (leg % 5 === 0) client.intent.choose({ kind: 'reload', index: 0 });
      client.intent.choose({ kind: 'upgrade', index: 2 + (leg % 6) });
      room.run(3, () => {
        // A shove is news that no client can predict, so each wave dies as it arrives.
        clear(room, 'zombie');
        if (zoneAt(world.terrain, player, 'slow')) seen.slow++;
        if (player.reloading > 0) seen.reload++;
        if (player.vx === 0 || player.vy === 0) seen.wall++;
      });
    }
    expect(Math.min(...Object.values(seen))).toBeGreaterThan(60);
    expect(prediction.corrections).toBe(0);

    client.intent.control({ moveAngle: null, isShooting: false });
    room.run(4, () => clear(room, 'zombie'));
    expect(player).toMatchObject(copyState(prediction.state));
  });
});

describe.each([30, 60, 144])('at %i frames a second', (rate) => {
  test('a move and a shot show on the next frame', () => {
    const { room, client } = alone();
    place(room, client.player, ...Object.values(openGround(room.world, 300)));
    client.frameMs = 1000 / rate;
    room.run(1);
    const frames = [];
    client.onFrame = (frame) => {
      if (frames.push(frame) === 3) client.intent.control({ moveAngle: Math.PI / 2, aimAngle: 0, isShooting: true });
    };
    room.run(0.3);
    expect(frames[2].bullets).toEqual([]);
    expect(frames[3].bullets).toHaveLength(1);
    expect(frames[3].self.y).toBeGreaterThan(frames[2].self.y);
  });

  test('a player walks as far, and fires as often', () => {
    const { room, client } = alone(LAGGY, 3000);
    place(room, client.player, 60, 60);
    client.frameMs = 1000 / rate;
    client.intent.control({ moveAngle: 0, aimAngle: Math.PI / 2, isShooting: true });
    room.run(2);
    const { x, shots } = client.player;
    room.run(4);
    expect((client.player.x - x) / 4 / 260).toBeCloseTo(1, 1);
    expect(client.player.shots - shots).toBeGreaterThanOrEqual(10);
    expect(client.player.shots - shots).toBeLessThanOrEqual(12);
  });
});

test('a correction fades instead of jumping', () => {
  const { room, client, prediction } = alone();
  place(room, client.player, 60, 60);
  room.run(1);
  const before = prediction.corrections;
  const shown = [];
  client.onFrame = ({ self }) => shown.push(self.x);
  adjust(room, client.player, { x: client.player.x + 40 });
  room.run(1);
  expect(prediction.corrections).toBe(before + 1);
  expect(Math.max(...shown.map((x, index) => x - (shown[index - 1] ?? x)))).toBeLessThan(20);
  expect(shown.filter((x) => x > 61 && x < 96).length).toBeLessThanOrEqual(6);
  expect(shown.at(-1)).toBeCloseTo(100);
});

test('a tab that was hidden does not fast-forward', () => {
  const { room, client, prediction } = alone();
  place(room, client.player, 60, 60);
  client.hidden = true;
  room.run(10);
  const { inputCount } = prediction;
  client.intent.control({ moveAngle: 0 });
  client.hidden = false;
  room.run(0.5);
  expect(prediction.inputCount - inputCount).toBeLessThanOrEqual(31);
  expect(prediction.state.x).toBeGreaterThan(120);
  expect(prediction.state.x).toBeLessThan(60 + 135);
});

test('switching guns under lag shows each bullet that the server fires, once, and no other', () => {
  const { room, client } = alone({ roundTrip: 250, jitter: 20, stalls: { every: 3000, length: 300 } });
  const { world, random } = room;
  promote(room, client.player, 30);
  room.run(1);
  for (const id of ['soldier', 'commando', 'vanguard'])
    client.intent.choose({ kind: 'branch', index: branchNumber(world, id) });

  const shown = new Set();
  const fired = [];
  client.onFrame = () => {
    for (const { tracers } of client.session.world.ownBullets.volleys.values())
      for (const tracer of tracers) shown.add(tracer);
  };
  const note = (events) => fired.push(...events.flatMap((event) => event.bullets ?? []));
  client.intent.control({ isShooting: true });
  for (let turn = 0; turn < 60; turn++) {
    client.intent.choose({ kind: 'gun', index: Math.floor(random() * 6) });
    room.run(0.1 + random() * 0.7, note);
  }
  client.intent.control({ isShooting: false });
  room.run(1, note);

  const describeFlight = ({ gun, x, y, angle }) => ({ gun, x, y, angle });
  expect(new Set(fired.map(({ gun }) => gun)).size).toBe(4);
  expect([...shown].map(({ flight }) => describeFlight(flight))).toEqual(fired.map(describeFlight));
});

test('shots that the server never fired, because the shooter was dead, are taken back', () => {
  const { room, client } = alone({ roundTrip: 250, jitter: 0 });
  client.session.wantsRespawn = false;
  adjust(room, client.player, { shielded: false });
  client.intent.control({ isShooting: true });
  kill(room, client.player);
  room.run(0.05);
  expect(client.session.world.ownBullets.volleys.size).toBe(1);
  room.run(0.3);
  expect(client.player.shots).toBe(0);
  expect(client.session.world.ownBullets.volleys.size).toBe(0);
});

test('at 100 ms, doors and outposts are predicted exactly: locked, open, shut to a fighter and safe', () => {
  const { room, client, prediction } = alone();
  const { player, intent } = client;
  const { obstacles } = room.world.terrain;
  const door = obstacles.find(({ kind }) => kind === 'door');
  const walk = (moveAngle, isShooting, seconds) => {
    intent.control({ moveAngle, aimAngle: moveAngle ?? 0, isShooting });
    room.run(seconds);
  };
  place(room, player, door.x + door.width / 2, door.y + 70);
  walk(null, false, 1);
  prediction.corrections = 0;

  walk(-Math.PI / 2, false, 1);
  expect(player.y).toBeGreaterThan(door.y);
  walk(null, false, 1);
  adjust(room, player, { doors: doorPass(door.npc) });
  walk(null, false, 1);
  walk(-Math.PI / 2, false, 1);
  expect(player.y).toBeLessThan(door.y);
  walk(Math.PI / 2, true, 3);
  expect(player.sheltered).toBe(false);
  walk(Math.PI / 2, false, 4.5);
  expect(player.sheltered).toBe(true);
  const { shots } = player;
  walk(null, true, 1);
  expect([player.shots, prediction.state.shots, prediction.corrections]).toEqual([shots, shots, 0]);
});
