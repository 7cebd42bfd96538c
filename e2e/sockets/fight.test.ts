import { packMeans } from '@guncircle/shared';
import { expect, test } from 'vitest';
import { adjust, place } from '../../bench/virtual-room/staging.ts';
import { play, serve } from '../support/server.js';

test('two players see and kill each other', async () => {
  const server = await serve();
  const players = { Ada: await play(server.url, 'Ada'), Bob: await play(server.url, 'Bob') };
  const { host } = server.room();
  // A spawn point has open ground around it.
  const { x, y } = server.body('Ada');
  for (const [shooter, target] of [
    ['Ada', 'Bob'],
    ['Bob', 'Ada'],
  ]) {
    const [killer, victim] = [server.body(shooter), server.body(target)];
    place(host, killer, x - 40, y);
    place(host, victim, x + 40, y);
    adjust(host, victim, { hp: 1, hurtAt: host.world.tick });
    await expect.poll(() => players[shooter].view.players).toMatchObject([{ name: target, alive: true }]);
    await expect.poll(() => players[target].view.players).toMatchObject([{ name: shooter }]);
    const events = [];
    players[target].connection.events.add((event) => events.push(event));

    players[shooter].connection.control({ aimAngle: 0, isShooting: true });
    await expect
      .poll(() => events)
      .toContainEqual({
        type: 'kill',
        killer: { zombie: false, id: killer.id },
        victim: victim.id,
        means: packMeans('gun', 0),
      });
    players[shooter].connection.control({ isShooting: false });
    await expect.poll(() => players[target].view.self.alive).toBe(false);
    await expect.poll(() => players[shooter].view.self.xp).toBeGreaterThan(0);
    await expect.poll(() => players[target].view.self.alive).toBe(true);
  }
});

test('leaving counts as dying', async () => {
  const server = await serve();
  const ada = await play(server.url, 'Ada');
  const body = server.body('Ada');
  adjust(server.room().host, body, { xp: 400 });
  await ada.connection.leave();
  await expect.poll(server.names).toEqual([]);
  expect(body.alive).toBe(false);
  const dropped = server.room().host.world.entities.orb.filter(({ fadesAt }) => fadesAt !== null);
  expect(dropped.reduce((sum, orb) => sum + orb.xp, 0)).toBeGreaterThanOrEqual(200);
});
