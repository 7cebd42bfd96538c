import { setTimeout as delay } from 'node:timers/promises';
import { expect, onTestFinished } from 'vitest';
import { createRoom } from '../../../packages/sdk/src/public.ts';
import { api, signUp } from '../../support/api.js';
import { fight } from './visitors.js';

const FRIENDS = ['Ada', 'Bob', 'Cy'];
const MAX_ROOMS_TRIED = 30;
const WRITERS = 3;
const MAX_WRITES = 500;
const WRITE_PAUSE_MS = 40;

const fightWithProfile = async (url, name, room) => {
  const profile = await signUp(url, name);
  return Object.assign(await fight(url, { token: profile.token, room }), { profile });
};

/** Strangers in a public room, and three friends in a private room on each process. */
export async function gatherCrowd(cluster, strangerCount) {
  const strangers = await Promise.all(
    Array.from({ length: strangerCount }, (_, index) => fightWithProfile(cluster.url, `Stranger ${index}`)),
  );
  const friendsOn = new Map();
  const spares = [];
  for (let tries = 0; friendsOn.size < cluster.games.length; tries++) {
    expect(tries, 'private rooms are not spread over the processes').toBeLessThan(MAX_ROOMS_TRIED);
    const { code, key } = await createRoom(cluster.url);
    const friends = await Promise.all(FRIENDS.map((name) => fightWithProfile(cluster.url, name, code)));
    const host = cluster.hostOf(friends[0].connection);
    if (friendsOn.has(host)) {
      await Promise.all(friends.map(({ connection }) => connection.leave()));
      spares.push({ code, key });
    } else friendsOn.set(host, friends);
  }
  // A process that has just started gets no room for a moment, and then all. Left open, the spares would fill the cluster.
  for (const { code, key } of spares)
    await expect.poll(async () => (await api(cluster.url, 'DELETE', `rooms/${code}`, { token: key })).status).toBe(204);
  return { strangers, friendsOn, everyone: [...strangers, ...[...friendsOn.values()].flat()] };
}

/** Makes and renames profiles without a break. `audit` stops that, and checks each write that was confirmed. */
export function keepWriting(url) {
  const namesByToken = new Map();
  let isWriting = true;
  const write = async (name) => {
    const { status, body } = await api(url, 'POST', 'profile', { body: { name: 'New' } });
    if (status !== 201) return;
    // A change that was not confirmed may have been made all the same.
    namesByToken.set(body.token, ['New', name]);
    const renamed = await api(url, 'PATCH', 'profile', { token: body.token, body: { name } });
    if (renamed.status === 200) namesByToken.set(body.token, [name]);
  };
  const writers = Array.from({ length: WRITERS }, async () => {
    for (let count = 0; isWriting && count < MAX_WRITES; count++) {
      // nginx's own 502 is not JSON.
      await write('Renamed').catch(() => {});
      await delay(WRITE_PAUSE_MS);
    }
  });
  const stop = () => {
    isWriting = false;
    return Promise.all(writers);
  };
  onTestFinished(stop);
  return {
    async expectMore() {
      const confirmed = namesByToken.size;
      await expect.poll(() => namesByToken.size).toBeGreaterThan(confirmed + WRITERS);
    },
    async audit() {
      await stop();
      for (const [token, names] of namesByToken)
        expect(names).toContain((await api(url, 'GET', 'profile', { token })).body.name);
    },
  };
}
