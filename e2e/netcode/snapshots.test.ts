import { canSee } from '@guncircle/engine';
import {
  BROKEN,
  decode,
  distance,
  overlaps,
  positionOf,
  snapshotLayout,
  unpackPlayerLook,
  VIEW_MARGIN,
  viewAround,
  WireError,
} from '@guncircle/shared';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { adjust, place } from '../../bench/virtual-room/staging.ts';
import { VirtualRoom } from '../../bench/virtual-room/virtual-room.ts';
import { OUTER_MARGIN } from '../../packages/engine/src/replication/client-baseline.ts';
import { REVEAL_TICKS } from '../../packages/engine/src/world/sight.ts';
import { LAGGY, openGround } from './support.js';

/** Checks every snapshot that a client reads against the world as it was when the snapshot was made. */
function audit({ world }, client, counts) {
  client.onSnapshot = () => {
    const { player } = client;
    // The dead look from their killer's position, with their own sight.
    const { position } = client.channel.camera;
    const sees = (view, other) => canSee(world, player, view, other);
    const [view, outerView] = [VIEW_MARGIN, OUTER_MARGIN].map((margin) =>
      viewAround(position, world.terrain.size, margin),
    );
    const truth = ({ id, x, y, gun, branch, shielded }) => ({ id, x, y, look: { gun, branch, shielded } });
    const must = world.players.filter((other) => sees(view, other)).map(({ id }) => id);
    const may = new Map(world.players.filter((other) => sees(outerView, other)).map((o) => [o.id, truth(o)]));
    const zombies = new Map(world.zombies.map(({ id, x, y }) => [id, { x, y }]));
    const blips = structuredClone(client.channel.baseline.blips.tracks);
    const names = new Map(world.players.map(({ id, name }) => [id, name]));
    const orbs = client.channel.baseline.scenery.sent
      .map(({ entity }) => entity)
      .filter(({ kind }) => kind === 'orb')
      .map(({ x, y, size, alive }) => (!alive ? null : { x, y, size }));
    const screen = viewAround(position, world.terrain.size, VIEW_MARGIN / 4);
    const orbsOnScreen = world.entities.orb.filter((orb) => sees(screen, orb));
    const crates = world.terrain.obstacles
      .filter((o) => overlaps(screen, o))
      .map(({ id }) => [id, world.terrain.wear[id]]);
    const { x, y, xp, level, shots, alive } = player;
    const ammo = [...player.ammo];
    const hp = Math.ceil(player.hp);
    return () => {
      const known = client.session.world;
      const { state, vitals } = known.prediction.confirmed;
      const same = (a, b) => JSON.stringify(a) === JSON.stringify(b) || expect(a).toEqual(b);
      same(
        [state.x, state.y, state.level, state.shots, state.alive, state.ammo, vitals.xp, vitals.hp],
        [x, y, level, shots, alive, ammo, xp, hp],
      );
      same(
        must.filter((id) => !known.players.tracks.some((track) => track.id === id)),
        [],
      );
      for (const track of known.players.tracks) {
        const real = may.get(track.id);
        same(
          [real !== undefined && distance(real, positionOf(track)) <= 1, client.roster.get(track.id).name],
          [true, names.get(track.id)],
        );
        const { gun, branch, shielded } = unpackPlayerLook(track.look);
        same({ gun, branch, shielded }, real.look);
        counts.tracks++;
      }
      for (const track of known.zombies.tracks) same(distance(zombies.get(track.id), positionOf(track)) <= 1, true);
      same(known.radar.tracks, blips);
      same(known.scenery.orbs, orbs);
      same(
        orbsOnScreen.filter(({ x, y }) => !orbs.some((orb) => orb.x === x && orb.y === y)),
        [],
      );
      same(
        crates.map(([id]) => [id, known.terrain.wear[id]]),
        crates,
      );
    };
  };
}

/** So many come and go between two ticks that ids begin again from the lowest. */
function reuseIds({ simulation }) {
  for (let id = 0; id < 995; ) {
    ({ id } = simulation.apply({ type: 'join', name: 'Passer-by' }));
    simulation.apply({ type: 'leave', player: id });
  }
}

test('what a client decodes is what the server meant it to see, through joins, deaths, id reuse and reconnects', () => {
  const counts = { tracks: 0, deaths: 0 };
  const happening = fc.tuple(
    fc.constantFrom('join', 'join', 'leave', 'reconnect', 'reuse ids', 'stop reading'),
    fc.nat(),
  );
  fc.assert(
    fc.property(fc.nat(1000), fc.array(happening, { minLength: 12, maxLength: 12 }), (seed, happenings) => {
      const room = new VirtualRoom({ arenaSize: 2400, seed, bots: 10, zombies: 10 });
      const join = () => audit(room, room.joinScripted(LAGGY), counts);
      const play = (seconds) =>
        room.run(seconds, (events) => {
          counts.deaths += events.filter(({ type }) => type === 'death').length;
        });
      join();
      for (const [what, whom] of happenings) {
        const client = room.clients[whom % room.clients.length];
        if (what === 'join') join();
        if (what === 'leave' && room.clients.length > 1) room.leave(client);
        if (what === 'reconnect') room.reconnect(client, LAGGY);
        if (what === 'reuse ids') reuseIds(room);
        client.down.blocked = what === 'stop reading';
        play(client.down.blocked ? 4 : 0.5);
        client.down.blocked = false;
        play(1);
      }
    }),
    { seed: 1, numRuns: 8, endOnFailure: true },
  );
  expect(counts.tracks).toBeGreaterThan(20_000);
  expect(counts.deaths).toBeGreaterThan(30);
});

test("another player's bullets fly where the server's do", () => {
  const room = new VirtualRoom({ arenaSize: 1500, bots: 8 });
  const client = room.join(LAGGY);
  const real = [];
  const shown = new Set();
  client.onFrame = () => {
    for (const { flight } of client.session.world.otherBullets.incoming.values()) shown.add(flight);
  };
  room.run(50, (events) => real.push(...events.flatMap((event) => event.bullets ?? [])));
  const onPath = (bullet, flight) =>
    bullet.angle === flight.angle &&
    Math.abs((flight.x - bullet.x) * bullet.dy - (flight.y - bullet.y) * bullet.dx) < 1;
  expect(shown.size).toBeGreaterThan(200);
  expect([...shown].filter((flight) => !real.some((bullet) => onPath(bullet, flight)))).toEqual([]);
  expect(shown.size).toBeLessThanOrEqual(real.length);
});

test('a player in cover is not sent until they fire', () => {
  const room = new VirtualRoom({ arenaSize: 2000 });
  const [watcher, hider] = [room.join(), room.join()];
  const cover = room.world.terrain.obstacles.find(({ kind }) => kind === 'cover');
  place(room, hider.player, cover.x + cover.width - 10, cover.y + 30);
  place(room, watcher.player, cover.x - 60, cover.y + 30);
  const known = () => watcher.session.world.players.tracks.map(({ id }) => id);
  room.run(0.5);
  expect(known()).toEqual([]);
  hider.intent.pullTrigger();
  room.run(0.3);
  expect(known()).toEqual([hider.player.id]);
  room.run(REVEAL_TICKS / 60);
  expect(known()).toEqual([]);
});

test('a shot from outside the view is sent from where it enters, not from where it was fired', () => {
  const room = new VirtualRoom({ arenaSize: 4000 });
  const [watcher, shooter] = [room.join(), room.join()];
  const ground = openGround(room.world, 1900, 40);
  place(room, shooter.player, ground.x, ground.y);
  place(room, watcher.player, ground.x + 1400, ground.y + 20);
  room.run(0.5);
  const sent = [];
  watcher.onSnapshot = (bytes) => {
    sent.push(decode(snapshotLayout, bytes));
  };
  shooter.intent.pullTrigger();
  room.run(2);
  const offscreen = sent.flatMap(({ gunfire }) => gunfire?.offscreen ?? []);
  expect(sent.flatMap(({ gunfire, players }) => [...(gunfire?.shots ?? []), ...players.arrivals])).toEqual([]);
  expect(offscreen).toHaveLength(1);
  expect(offscreen[0].range % 128).toBe(0);
  expect(offscreen[0].x).toBeGreaterThanOrEqual(watcher.player.x - 960 - VIEW_MARGIN);
});

test('damaged packets never crash either end', () => {
  const room = new VirtualRoom({ arenaSize: 1200, bots: 8 });
  const client = room.joinScripted();
  const samples = [];
  client.onSnapshot = (bytes) => {
    samples.push(bytes);
  };
  room.run(5);
  const damaged = fc
    .tuple(fc.constantFrom(...samples), fc.nat(), fc.nat(7))
    .map(([bytes, at, bit]) => bytes.map((byte, index) => (index === at % bytes.length ? byte ^ (1 << bit) : byte)));
  let refused = 0;
  fc.assert(
    fc.property(fc.oneof(damaged, fc.uint8Array({ maxLength: 16 })), (bytes) => {
      for (const end of [client.session, client.channel]) {
        try {
          end.receive(bytes, room.now);
        } catch (error) {
          expect(error).toBeInstanceOf(WireError);
          refused++;
        }
      }
    }),
    { seed: 1, numRuns: 3000 },
  );
  expect(refused).toBeGreaterThan(3000);
});

test('a body whose full health is not a whole number is sent at full health', () => {
  const room = new VirtualRoom({ arenaSize: 1000, zombies: 3 });
  room.run(0.1);
  for (const zombie of room.world.zombies) adjust(room, zombie, { hp: 10.3, maxHp: 10.3 });
  const client = room.join();
  room.run(0.5);
  expect(client.session.frame(false).zombies.map(({ hp }) => hp)).toEqual([100, 100, 100]);
});

test('a long crate is seen to break by one who stands at its end', () => {
  const obstacles = [{ kind: 'crate', x: 500, y: 400, width: 40, height: 3200 }];
  const room = new VirtualRoom({ arenaSize: 4000, adaptMap: ({ size }) => ({ size, obstacles }) });
  const client = room.join();
  place(room, client.player, 450, 420);
  room.run(0.5);
  room.simulation.apply({ type: 'damage', target: { kind: 'crate', id: 0 }, amount: 1000 });
  room.run(0.1);
  expect([...client.session.world.terrain.wear]).toEqual([BROKEN]);
});
