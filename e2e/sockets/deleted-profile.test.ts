import { expect, test } from 'vitest';
import { deleteProfile } from '../../packages/server/src/profiles/profile-store.ts';
import { signUp } from '../support/api.js';
import { expectPlaying, play, serve } from '../support/server.js';
import { sitAt, tameSources } from '../support/table.js';

const DELETED = 'Your profile has been deleted.';

test('deleting a profile ends its fight and frees its seat, and nobody else is touched', async () => {
  const server = await serve({}, { crucible: tameSources() });
  const { url } = server;
  const [ada, bob] = [await signUp(url), await signUp(url, 'Bob')];
  const fights = [await play(url, 'Ada', ada.token), await play(url, 'Bob', bob.token)];
  const host = await sitAt(url, ada.token, { kind: 'private' });
  const guest = await sitAt(url, bob.token, { id: host.connection.id });
  host.say('start');
  await guest.sees({ match: { number: 1 } });

  await ada.call('DELETE');
  await expect.poll(() => [fights[0].closed?.message, host.connection.error?.message]).toEqual([DELETED, DELETED]);
  await guest.sees({ seats: { AUTH_LEFT: { bot: true, played: true } } });
  await expect.poll(server.names).toEqual(['Bob']);
  await expectPlaying(fights[1], server, 'Bob');
});

test('a deletion of which no news came is found when earnings are next saved', async () => {
  const server = await serve();
  const ada = await signUp(server.url);
  const fight = await play(server.url, 'Ada', ada.token);
  await server.profiles.query((db) => deleteProfile(db, ada.id));
  server.profiles.earn(ada.id, { coins: 1 });
  await expect.poll(() => fight.closed?.message).toBe(DELETED);
});
