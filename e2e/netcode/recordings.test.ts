import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { VirtualRoom } from '../../bench/virtual-room/virtual-room.ts';
import { LAGGY } from './support.js';

const GAMES = {
  'a free-for-all among outposts': { arenaSize: 2400, seed: 1, bots: 10, zombies: 14, people: 4, seconds: 30 },
  'a crowd of Teams': { arenaSize: 1000, seed: 2, mode: 'teams', bots: 30, zombies: 3, people: 8, seconds: 44 },
  'a Horde': { arenaSize: 1600, seed: 3, mode: 'horde', bots: 5, people: 3, seconds: 40 },
};

const pick = (object, ...keys) => keys.map((key) => object[key]);

/** What a client has made of its snapshots so far, in a form that the wire alters only through the byte budget. */
function knowledgeOf({ session: { world } }) {
  const tracks = ({ tracks }) => tracks.map((track) => pick(track, 'id', 'x', 'y', 'angle', 'health', 'look'));
  const { state, vitals } = world.prediction.confirmed;
  return [
    pick(state, 'x', 'y', 'alive', 'aim', 'ammo', 'level', 'ranks', 'branch', 'seed'),
    pick(vitals, 'hp', 'xp', 'kills', 'coins', 'rank'),
    [world.players, world.zombies, world.radar, world.allies].map(tracks),
    [...world.otherBullets.incoming].map(([number, { flight }]) => [number, flight.born, flight.angle]),
    [world.scenery.orbs, world.terrain.wear.join('')],
    world.followedId,
  ];
}

/** Plays a game with a watcher, a late joiner and a leaver. Gives digests of what each viewer was sent, and knew. */
function record({ people, seconds, ...options }) {
  const room = new VirtualRoom(options);
  const viewers = [];
  const tape = (client) => {
    const viewer = { sent: createHash('sha256'), known: createHash('sha256') };
    viewers.push(viewer);
    client.onSnapshot = (bytes) => {
      viewer.sent.update(bytes);
      return () => viewer.known.update(JSON.stringify(knowledgeOf(client)));
    };
    return client;
  };
  const clients = Array.from({ length: people }, () => tape(room.joinScripted(LAGGY)));
  tape(room.watch(LAGGY));
  let deaths = 0;
  const count = (events) => (deaths += events.filter(({ type }) => type === 'death').length);
  room.run(seconds / 2, count);
  const { roster } = tape(room.joinScripted(LAGGY));
  room.leave(clients[0]);
  room.run(seconds / 2, count);
  const digests = (kind) => viewers.map((viewer) => viewer[kind].digest('hex').slice(0, 6)).join(' ');
  return {
    sent: digests('sent'),
    known: digests('known'),
    deaths,
    leaders: [...roster.leaderboard, ...roster.scoreboard]
      .slice(0, 3)
      .map(({ id, xp, score }) => `${roster.get(id).name}: ${xp ?? score}`),
    match: pick(roster.match, 'phase', 'scores', 'wave', 'zombiesLeft').join(' '),
  };
}

// Moving code must change none of this. After a change of the rules or the wire: npm test -- node recordings --update
test.each(Object.keys(GAMES))('every viewer of %s is sent what was recorded', (name) => {
  expect(record(GAMES[name])).toMatchSnapshot();
});
