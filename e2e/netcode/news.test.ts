import { expect, test } from 'vitest';
import { PERFECT } from '../../bench/virtual-room/delay-line.ts';
import { adjustMode, giveXp, harm, kill, place } from '../../bench/virtual-room/staging.ts';
import { VirtualRoom } from '../../bench/virtual-room/virtual-room.ts';

const seat = (...names) => seatIn('ffa', ...names);

function seatIn(mode, ...names) {
  const room = new VirtualRoom({ arenaSize: 3000, mode });
  const clients = names.map((name) => room.join(PERFECT, name));
  room.run(0.2);
  return [room, ...clients];
}

test('a new connection is told how the player died, by whom, and of a kill that came after', () => {
  const [room, ada, bob, cy] = seat('Ada', 'Bob', 'Cy');
  const events = [];
  ada.onEvent = ({ type }) => type === 'death' && events.push(type);
  kill(room, ada.player, bob.player);
  room.run(0.2);
  kill(room, cy.player, ada.player);
  room.run(0.2);
  expect(ada.session.world.death).toMatchObject({ killerName: 'Bob', kills: 1 });
  room.leave(bob);
  room.reconnect(ada, PERFECT);
  room.run(0.2);
  expect(ada.session.world.death).toMatchObject({ killerName: 'Bob', kills: 1 });
  expect(events).toEqual(['death']);
});

test('a kill by someone who left before one came still has their name', () => {
  const [room, ada, bob] = seat('Ada', 'Bob');
  place(room, ada.player, 500, 500);
  harm(room, ada.player, 10, bob.player);
  room.leave(bob);
  room.run(0.2);
  const late = room.join(PERFECT, 'Late');
  const killers = [];
  late.onEvent = ({ killer }) => killer && killers.push(late.roster.get(killer.id).name);
  room.run(0.2);
  room.leave(ada);
  room.run(0.2);
  expect(killers).toEqual(['Bob']);
});

test('a player outside the top ten is told their rank', () => {
  const [room, ...clients] = seat(...Array.from({ length: 12 }, (_, index) => `Player ${index}`));
  for (const [index, { player }] of clients.entries()) giveXp(room, player, 1000 * (12 - index));
  room.run(1.2);
  expect(clients[11].roster.leaderboard).toHaveLength(10);
  expect(clients.map(({ session }) => session.frame(false).self.vitals.rank)).toEqual(
    clients.map((_, index) => index + 1),
  );
});

test('fire that is let go while the tab is hidden makes no shot on coming back, whenever it was hidden', () => {
  for (let frames = 1; frames < 45; frames++) {
    const [room, ada] = seat('Ada');
    ada.frameMs = 11;
    ada.intent.control({ isShooting: true });
    room.run(frames / 60);
    ada.intent.control({ isShooting: false });
    ada.session.suspend();
    ada.hidden = true;
    room.run(1);
    const { shots } = ada.player;
    ada.hidden = false;
    room.run(0.3);
    expect([frames, ada.player.shots]).toEqual([frames, shots]);
  }
});

test('a client follows its player into the fresh world of a new round, with no correction', () => {
  const [room, ada] = seatIn('horde', 'Ada');
  const first = room.world;
  adjustMode(room, { phase: 'playing', wave: 4, waiting: 9 });
  giveXp(room, ada.player, 900);
  kill(room, ada.player);
  room.run(1);
  expect(ada.roster.match).toMatchObject({ phase: 'over', wave: 4 });
  room.run(8);
  expect(room.world).not.toBe(first);
  expect(ada.roster.match).toMatchObject({ phase: 'breather', wave: 1 });
  const { prediction, scenery } = ada.session.world;
  expect(ada.session.frame(false).self).toMatchObject({ name: 'Ada', alive: true, x: ada.player.x, xp: ada.player.xp });
  const isReal = ({ x, y }) => room.world.entities.orb.some((orb) => orb.x === x && orb.y === y);
  expect([scenery.orbs.length > 0, scenery.orbs.every(isReal)]).toEqual([true, true]);
  const { corrections } = prediction;
  ada.intent.control({ moveAngle: 1 });
  room.run(1);
  expect(prediction.corrections).toBe(corrections);
});
