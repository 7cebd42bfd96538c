import { expect, onTestFinished, test } from 'vitest';
import { createRoom, joinArena } from '../../packages/sdk/src/public.ts';
import { ENGLISH, setLanguage } from '../../packages/shared/src/words/index.ts';
import { REASONS } from '../../packages/shared/src/words/reasons.ts';
import { closeReasonOf, wordsFor } from '../../packages/shared/src/words/why.ts';
import { api, signUp } from '../support/api.js';
import { enter, serve } from '../support/server.js';

const adminToken = 'a long secret';
const admin = ({ url }, path, body) => api(url, 'POST', `admin/${path}`, { token: adminToken, body });

test('an HTTP error has its reason and its values, beside its English and its code', async () => {
  const { url } = await serve();
  const ada = await signUp(url);
  const skin = (await api(url, 'GET', 'content')).body.skins.find((it) => it.price > 0 && it.currency === 'coins');
  expect((await ada.call('PUT', `/skins/${skin.id}`)).body).toMatchObject({
    code: 402,
    reason: 'costsCoins',
    values: { name: skin.name, price: skin.price, held: 0 },
    message: expect.stringMatching(/ costs [\d,]+ coins, and you have 0\.$/),
  });
  expect((await ada.call('PATCH', '', { name: 7 })).body).toMatchObject({
    code: 400,
    reason: 'invalid',
    message: 'The name must be text.',
  });
  expect((await api(url, 'GET', 'rooms/AAAAAA')).body).toMatchObject({ code: 404, reason: 'noSuchRoom' });
  expect((await api(url, 'GET', 'nothing')).body).toMatchObject({ code: 404, reason: 'notFound' });
});

test('a refused join has its reason, also where the room itself refuses', async () => {
  const server = await serve({ maxRooms: 1 });
  const { link } = await createRoom(server.url);
  await expect(joinArena(`${server.url}/r/AAAAAA`)).rejects.toMatchObject({ reason: 'noSuchRoom' });
  await expect(joinArena(server.url)).rejects.toMatchObject({ reason: 'serverFull' });
  // The room is locked between the seat's being given out and its being taken.
  const room = server.room();
  const { onJoin } = room;
  room.onJoin = (...args) => {
    room.privateRoom.ownership.lock(true);
    return onJoin.apply(room, args);
  };
  const locked = { reason: 'roomLocked', message: 'The room is locked. Ask its owner to unlock it.' };
  await expect(joinArena(link)).rejects.toMatchObject(locked);
  await expect(joinArena(link)).rejects.toMatchObject(locked);
});

test("a close has its reason, and the longest note of the host's, in the player's language", async () => {
  const server = await serve({}, { adminToken });
  const ada = await enter(server.url, { name: 'Ada' });
  const note = '"a" \\ '.repeat(14).slice(0, 80);
  setLanguage({ ...ENGLISH, tag: 'de', catalogue: { 'The host removed you: {note}': 'Hinaus: {note}' } });
  onTestFinished(() => setLanguage(ENGLISH));
  await admin(server, 'kicks', { target: '127.0.0.1', reason: note });
  await expect.poll(() => ada.closed).toMatchObject({ reason: 'hostRemovedFor', message: `Hinaus: ${note}` });
  for (const reason of Object.keys(REASONS))
    expect(closeReasonOf({ reason, values: { note } }).length).toBeLessThanOrEqual(123);
});

test("a reason from a newer server is told in that server's words", () => {
  expect(wordsFor({ reason: 'novel', message: 'Something new.' })).toBe('Something new.');
});
