import { describe, expect, test } from 'vitest';
import { createRoom } from '../../packages/sdk/src/public.ts';
import { Records } from '../../packages/server/src/moderation/records.ts';
import { api, signUp } from '../support/api.js';
import { ENGINES } from '../support/databases.js';
import { enter } from '../support/server.js';
import { open, serveOn } from './support.js';

const adminToken = 'a long secret';
const ask = ({ url }, method, path, body) => api(url, method, `admin/${path}`, { token: adminToken, body });
const latest = ({ chat }) => expect.poll(() => chat.at(-1));

describe.each(ENGINES)('on %s', (engine) => {
  test('a report arrives with the chat, the host mutes, announces and closes, and all of it is logged', async () => {
    const server = await serveOn(engine, { adminToken });
    const { link, code } = await createRoom(server.url, { lobby: true });
    const profile = await signUp(server.url, 'Eve');
    const [ada, eve] = [await enter(link, { name: 'Ada' }), await enter(link, { token: profile.token })];
    const shout = () => eve.connection.say({ type: 'say', text: 'you all stink', to: 'room' });
    shout();
    await latest(ada).toMatchObject({ text: 'you all stink' });
    ada.connection.say({ type: 'report', name: 'Eve', reason: 'abuse' });
    await latest(ada).toMatchObject({ answer: 'reported' });
    const { body: reports } = await ask(server, 'GET', 'reports');
    expect(reports).toMatchObject([
      {
        room: code,
        reason: 'abuse',
        reporter: { name: 'Ada' },
        target: { profileId: profile.id },
        chat: [{ name: 'Eve', text: 'you all stink' }],
      },
    ]);

    await ask(server, 'POST', 'mutes', { target: profile.id });
    shout();
    await latest(eve).toMatchObject({ answer: 'muted' });
    await ask(server, 'DELETE', 'mutes', { target: profile.id });
    shout();
    await latest(eve).toMatchObject({ text: 'you all stink' });
    await ask(server, 'DELETE', `reports/${reports[0].id}`);
    expect((await ask(server, 'POST', 'announcements', { text: 'Two more minutes' })).body).toEqual({ told: 2 });
    await latest(ada).toEqual({ type: 'announcement', text: 'Two more minutes' });
    await expect.poll(async () => (await ask(server, 'GET', 'rooms')).body[0].bytes[0]).toBeGreaterThan(0);

    expect((await ask(server, 'DELETE', `rooms/${code}`)).status).toBe(200);
    await expect.poll(() => [ada.closed?.message, server.rooms.size]).toEqual(['The host closed this room.', 0]);
    expect((await api(server.url, 'GET', `rooms/${code}`)).status).toBe(404);
    const { body: log } = await ask(server, 'GET', 'log');
    expect(log.map(({ action }) => action).sort()).toEqual(['announced', 'closed', 'dismissed', 'muted', 'unmuted']);
    expect((await ask(server, 'GET', 'reports')).body).toEqual([]);
  });

  test('each route needs the token, and says what is wrong with a bad request', async () => {
    const server = await serveOn(engine, { adminToken });
    for (const [method, path, status, body] of [
      ['GET', 'reports', 200],
      ['GET', 'log', 200],
      ['POST', 'mutes', 400, { target: 'nobody' }],
      ['POST', 'announcements', 400, { text: 'two\nlines' }],
      ['DELETE', 'rooms/NOSUCH', 404],
      ['DELETE', 'reports/%00', 404],
    ])
      expect([
        (await api(server.url, method, `admin/${path}`, { body })).status,
        (await ask(server, method, path, body)).status,
      ]).toEqual([401, status]);
  });

  test('a report is kept for thirty days', async () => {
    const server = await serveOn(engine);
    const reports = new Records(server.profiles, 'reports');
    await reports.add({ room: 'OLD' });
    await (await open(server.place))
      .updateTable('reports')
      .set({ created_at: Date.now() - 31 * 86_400_000 })
      .execute();
    await reports.add({ room: 'NEW' });
    await reports.expire();
    expect(await reports.list()).toMatchObject([{ room: 'NEW' }]);
  });
});
