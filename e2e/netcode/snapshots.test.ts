import {
  decode,
  distance,
  overlaps,
  placeOf,
  snapshotLayout,
  unpackPlayerLook,
  VIEW_MARGIN,
  viewAround,
  WireError,
} from '@guncircle/shared';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Simulation } from '../../bench/simulation/simulation.ts';
import { canSee, REVEAL_TICKS } from '../../packages/server/src/arena/sight.ts';
import { OUTER_MARGIN } from '../../packages/server/src/replication/replica.ts';
import { LAGGY, openGround, place } from './support.js';

/** Checks every snapshot that a client reads against the world as it was when the snapshot was made. */
function audit({ world }, client, counts) {
  client.onSnapshot = () => {
    const { player } = client;
    // The dead look from their killer's position, with their own sight.
    const { position } = client.link.eye;
    const sees = (view, other) => canSee(world, player, view, other);
    const [view, outerView] = [VIEW_MARGIN, OUTER_MARGIN].map((margin) =>
      viewAround(position, world.terrain.size, margin),
    );
    const truth = ({ id, x, y, gun, branch, shielded }) => ({ id, x, y, look: { gun, branch, shielded } });
    const must = world.players.filter((other) => sees(view, other)).map(({ id }) => id);
    const may = new Map(world.players.filter((other) => sees(outerView, other)).map((o) => [o.id, truth(o)]));
    const zombies = new Map(world.zombies.map(({ id, x, y }) => [id, { x, y }]));
    const blips = structuredClone(client.link.replica.blips.tracks);
    const names = new Map(world.players.map(({ id, name }) => [id, name]));
    const orbs = client.link.replica.scenery.orbs.map(({ x, y, size, gone }) => (gone ? null : { x, y, size }));
    const crates = world.terrain.obstacles
      .filter((o) => overlaps(viewAround(position, world.terrain.size, VIEW_MARGIN / 4), o))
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
          [real !== undefined && distance(real, placeOf(track)) <= 1, client.roster.get(track.id).name],
          [true, names.get(track.id)],
        );
        same(unpackPlayerLook(track.look), {
          shielded: real.look.shielded,
          gun: real.look.gun,
          branch: real.look.branch,
        });
        counts.tracks++;
      }
      for (const track of known.zombies.tracks) same(distance(zombies.get(track.id), placeOf(track)) <= 1, true);
      same(known.radar.tracks, blips);
      same(known.orbs, orbs);
      same(
        crates.map(([id]) => [id, known.terrain.wear[id]]),
        crates,
      );
    };
  };
}

test('what a client decodes is what the server meant it to see, through joins, deaths, id reuse and reconnects', () => {
  const counts = { tracks: 0, deaths: 0 };
  const happening = fc.tuple(
    fc.constantFrom('join', 'join', 'leave', 'reconnect', 'reuse ids', 'stop reading'),
    fc.nat(),
  );
  fc.assert(
    fc.property(fc.nat(1000), fc.array(happening, { minLength: 12, maxLength: 12 }), (seed, happenings) => {
      const simulation = new Simulation({ arenaSize: 2400, seed, bots: 10, zombies: 10 });
      const join = () => audit(simulation, simulation.joinScripted(LAGGY), counts);
      const play = (seconds) =>
        simulation.run(seconds, (events) => {
          counts.deaths += events.filter(({ type }) => type === 'death').length;
        });
      join();
      for (const [what, whom] of happenings) {
        const client = simulation.clients[whom % simulation.clients.length];
        if (what === 'join') join();
        if (what === 'leave' && simulation.clients.length > 1) simulation.leave(client);
        if (what === 'reconnect') simulation.reconnect(client, LAGGY);
        if (what === 'reuse ids') simulation.world.lastPlayerId = 0;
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
  const simulation = new Simulation({ arenaSize: 1500, bots: 8 });
  const client = simulation.join(LAGGY);
  const real = [];
  const shown = new Set();
  client.onFrame = () => {
    for (const { tracer, homing } of client.session.world.otherBullets.incoming.values())
      if (!homing) shown.add(tracer.flight);
  };
  simulation.run(50, (events) => real.push(...events.flatMap((event) => event.bullets ?? [])));
  const onPath = (bullet, flight) =>
    bullet.angle === flight.angle &&
    Math.abs((flight.x - bullet.x) * bullet.dy - (flight.y - bullet.y) * bullet.dx) < 1;
  expect(shown.size).toBeGreaterThan(200);
  expect([...shown].filter((flight) => !real.some((bullet) => onPath(bullet, flight)))).toEqual([]);
  expect(shown.size).toBeLessThanOrEqual(real.length);
});

test('a player in cover is not sent until they fire', () => {
  const simulation = new Simulation({ arenaSize: 2000 });
  const [watcher, hider] = [simulation.join(), simulation.join()];
  const cover = simulation.world.terrain.obstacles.find(({ kind }) => kind === 'cover');
  place(hider.player, cover.x + cover.width - 10, cover.y + 30);
  place(watcher.player, cover.x - 60, cover.y + 30);
  const known = () => watcher.session.world.players.tracks.map(({ id }) => id);
  simulation.run(0.5);
  expect(known()).toEqual([]);
  hider.intent.pullTrigger();
  simulation.run(0.3);
  expect(known()).toEqual([hider.player.id]);
  simulation.run(REVEAL_TICKS / 60);
  expect(known()).toEqual([]);
});

test('a shot from outside the view is sent from where it enters, not from where it was fired', () => {
  const simulation = new Simulation({ arenaSize: 4000 });
  const [watcher, shooter] = [simulation.join(), simulation.join()];
  const ground = openGround(simulation.world, 1900, 40);
  place(shooter.player, ground.x, ground.y);
  place(watcher.player, ground.x + 1400, ground.y + 20);
  simulation.run(0.5);
  const sent = [];
  watcher.onSnapshot = (bytes) => {
    sent.push(decode(snapshotLayout, bytes));
  };
  shooter.intent.pullTrigger();
  simulation.run(2);
  const strays = sent.flatMap(({ gunfire }) => gunfire?.strays ?? []);
  expect(sent.flatMap(({ gunfire, players }) => [...(gunfire?.shots ?? []), ...players.arrivals])).toEqual([]);
  expect(strays).toHaveLength(1);
  expect(strays[0].range % 128).toBe(0);
  expect(strays[0].x).toBeGreaterThanOrEqual(watcher.player.x - 960 - VIEW_MARGIN);
});

test('damaged packets never crash either end', () => {
  const simulation = new Simulation({ arenaSize: 1200, bots: 8 });
  const client = simulation.joinScripted();
  const samples = [];
  client.onSnapshot = (bytes) => {
    samples.push(bytes);
  };
  simulation.run(5);
  const damaged = fc
    .tuple(fc.constantFrom(...samples), fc.nat(), fc.nat(7))
    .map(([bytes, at, bit]) => bytes.map((byte, index) => (index === at % bytes.length ? byte ^ (1 << bit) : byte)));
  let refused = 0;
  fc.assert(
    fc.property(fc.oneof(damaged, fc.uint8Array({ maxLength: 16 })), (bytes) => {
      for (const end of [client.session, client.link]) {
        try {
          end.receive(bytes, simulation.now);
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
  const simulation = new Simulation({ arenaSize: 1000, zombies: 3 });
  simulation.run(0.1);
  for (const zombie of simulation.world.zombies) zombie.hp = zombie.maxHp = 10.3;
  const client = simulation.join();
  simulation.run(0.5);
  expect(client.session.frame(false).zombies.map(({ hp }) => hp)).toEqual([100, 100, 100]);
});
