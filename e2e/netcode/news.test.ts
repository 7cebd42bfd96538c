import { expect, test } from 'vitest';
import { PERFECT } from '../../bench/simulation/delay-line.ts';
import { Simulation } from '../../bench/simulation/simulation.ts';
import { killPlayer } from '../../packages/server/src/arena/damage.ts';
import { gainXp } from '../../packages/server/src/arena/orbs.ts';

function room(...names) {
  const simulation = new Simulation({ arenaSize: 3000, mode: 'horde' });
  const clients = names.map((name) => simulation.join(PERFECT, name));
  simulation.run(0.2);
  return [simulation, ...clients];
}

test('a new connection is told how the player died, by whom, and of a kill that came after', () => {
  const [simulation, ada, bob, cy] = room('Ada', 'Bob', 'Cy');
  const { world } = simulation;
  const events = [];
  ada.onEvent = ({ type }) => type === 'death' && events.push(type);
  killPlayer(world, ada.player, bob.player);
  simulation.run(0.2);
  killPlayer(world, cy.player, ada.player);
  simulation.run(0.2);
  expect(ada.session.world.death).toMatchObject({ killerName: 'Bob', kills: 1 });
  simulation.leave(bob);
  simulation.reconnect(ada, PERFECT);
  simulation.run(0.2);
  expect(ada.session.world.death).toMatchObject({ killerName: 'Bob', kills: 1 });
  expect(events).toEqual(['death']);
});

test('a kill by someone who left before one came still has their name', () => {
  const [simulation, ada, bob] = room('Ada', 'Bob');
  simulation.leave(bob);
  simulation.run(0.2);
  const late = simulation.join(PERFECT, 'Late');
  const killers = [];
  late.onEvent = ({ killer }) => killer && killers.push(late.roster.get(killer.id).name);
  simulation.run(0.2);
  killPlayer(simulation.world, ada.player, bob.player);
  simulation.run(0.2);
  expect(killers).toEqual(['Bob']);
});

test('a player outside the top ten is told their rank', () => {
  const [simulation, ...clients] = room(...Array.from({ length: 12 }, (_, index) => `Player ${index}`));
  for (const [index, { player }] of clients.entries()) gainXp(player, 1000 * (12 - index));
  simulation.run(1.2);
  expect(clients[11].roster.leaderboard).toHaveLength(10);
  expect(clients.map(({ session }) => session.frame(false).self.vitals.rank)).toEqual(
    clients.map((_, index) => index + 1),
  );
});

test('fire that is let go while the tab is hidden makes no shot on coming back, whenever it was hidden', () => {
  for (let frames = 1; frames < 45; frames++) {
    const [simulation, ada] = room('Ada');
    ada.frameMs = 11;
    ada.intent.control({ isShooting: true });
    simulation.run(frames / 60);
    ada.intent.control({ isShooting: false });
    ada.session.suspend();
    ada.hidden = true;
    simulation.run(1);
    const { shots } = ada.player;
    ada.hidden = false;
    simulation.run(0.3);
    expect([frames, ada.player.shots]).toEqual([frames, shots]);
  }
});
