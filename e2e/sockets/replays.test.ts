import { mkdirSync, readdirSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { blocksIn, readReplay } from '@guncircle/shared/replay-file';
import { expect, onTestFinished, test } from 'vitest';
import { harm } from '../../bench/virtual-room/staging.ts';
import { createRoom } from '../../packages/sdk/src/public.ts';
import { api, signUp } from '../support/api.js';
import { runCommand } from '../support/command.js';
import { scratchFolder } from '../support/databases.js';
import { enter, expectPlaying, serve } from '../support/server.js';
import { sitAt, tameSources } from '../support/table.js';

const fetchReplay = async (url, id) => Buffer.from(await (await fetch(`${url}/api/replays/${id}`)).arrayBuffer());
const filesIn = (data) => readdirSync(join(data, 'replays')).map((name) => join(data, 'replays', name));
const noticeOf = ({ notices }, type) => notices.find((notice) => notice.type === type);

async function duel(settings) {
  const server = await serve(settings);
  const { link, key, code } = await createRoom(server.url, { mode: 'ffa', scoreLimit: 1 });
  const profile = await signUp(server.url);
  const ada = await enter(link, { name: 'Ada', token: profile.token, key });
  const bob = await enter(link, { name: '<b>Bob' });
  function finish() {
    const { host } = server.room();
    server.clock.step(400);
    Object.assign(server.body('<b>Bob'), { shielded: false, sheltered: false });
    for (const amount of [30, 1000]) harm(host, server.body('<b>Bob'), amount, server.body('Ada'));
    server.clock.step(2);
  }
  return { server, ada, bob, profile, finish, secrets: [profile.token, profile.id, key, code, '127.0.0.1'] };
}

test('a match is handed out when it ends, with its best moment, and holds nothing private', async () => {
  const data = scratchFolder();
  const { server, ada, bob, profile, finish, secrets } = await duel({ data });
  ada.connection.say({ type: 'say', text: 'go left', to: 'team' });
  await expect.poll(() => filesIn(data)).toHaveLength(1);
  const [id] = /\w{32}/.exec(filesIn(data)[0]);
  expect((await api(server.url, 'GET', `replays/${id}`)).status).toBe(404);
  finish();
  await expect
    .poll(() => noticeOf(ada, 'replay'))
    .toMatchObject({ id, best: { kind: 'kills', name: 'Ada', count: 1 } });
  expect([noticeOf(bob, 'damage').rows, noticeOf(ada, 'damage')]).toEqual([
    [{ by: 'Ada', means: 0, amount: 100 }],
    undefined,
  ]);
  const file = await fetchReplay(server.url, id);
  expect(readReplay(file).result).toEqual(ada.connection.roster.result);
  const text = Buffer.concat([...blocksIn(file)].map(({ bytes }) => bytes)).toString();
  for (const secret of [...secrets, 'go left']) expect(text).not.toContain(secret);
  expect((await profile.call('GET', '/arena-matches')).body).toMatchObject([{ replay: id }]);
  const { stdout } = await runCommand(['replay', filesIn(data).find((path) => path.includes(id)), '--json'], {}).ended;
  expect(JSON.parse(stdout).results).toEqual([
    { name: 'Ada', score: 1, kills: 1, deaths: 0 },
    { name: '<b>Bob', score: 0, kills: 0, deaths: 1 },
  ]);
});

test('the oldest replays go to keep within the limit, and the route says so', async () => {
  const data = scratchFolder();
  mkdirSync(join(data, 'replays'));
  const ids = ['a', 'b'].map((letter) => letter.repeat(32));
  for (const [age, id] of ids.entries()) {
    writeFileSync(join(data, 'replays', `${id}.gcreplay`), Buffer.alloc(498_000));
    utimesSync(join(data, 'replays', `${id}.gcreplay`), 1000 - age, 1000 - age);
  }
  const { server, ada, finish } = await duel({ data, replayMegabytes: 1 });
  finish();
  await expect.poll(() => noticeOf(ada, 'replay')).toBeDefined();
  expect(await fetchReplay(server.url, ids[0])).toHaveLength(498_000);
  for (const id of [ids[1], '..%2Fguncircle'])
    expect(await api(server.url, 'GET', `replays/${id}`)).toMatchObject({
      status: 404,
      body: { message: expect.stringContaining('has gone') },
    });
  expect(filesIn(data).reduce((sum, path) => sum + statSync(path).size, 0)).toBeLessThan(1e6);
});

test.each([
  ['a disk that cannot be written', {}],
  ['a limit of 0', { replayMegabytes: 0 }],
])('with %s there is no replay, and the game goes on', async (_, settings) => {
  const data = scratchFolder();
  if (settings.replayMegabytes !== 0) writeFileSync(join(data, 'replays'), '');
  const { server, ada, finish } = await duel({ data, ...settings });
  finish();
  await expect.poll(() => ada.connection.roster.result?.ending).toBe('won');
  server.clock.step(15 * 60);
  await expectPlaying(ada, server, 'Ada');
  expect(noticeOf(ada, 'replay')).toBeUndefined();
  expect(readdirSync(data).includes('replays')).toBe(settings.replayMegabytes !== 0);
});

test('after a crash, a replay plays up to its last block', async () => {
  const data = scratchFolder();
  const running = runCommand(['--port', '0', '--data', data, '--mode', 'teams'], {});
  onTestFinished(running.kill);
  const { connection } = await enter(await running.address(), { name: 'Ada' });
  await expect.poll(() => connection.session.world.tick, { timeout: 60_000 }).toBeGreaterThan(300);
  await connection.leave();
  await running.kill();
  const { status, stdout, stderr } = await runCommand(['replay', filesIn(data)[0], '--json'], {}).ended;
  expect([status, stderr]).toEqual([0, expect.stringContaining('cut short')]);
  expect(JSON.parse(stdout).ticks).toBeGreaterThanOrEqual(176);
});

test('guncircle replay names a file that it cannot read', async () => {
  for (const [path, message] of [
    ['nowhere', 'nowhere: It cannot be read (ENOENT).'],
    ['package.json', 'package.json: This is not a replay of this game.'],
  ])
    expect(await runCommand(['replay', path], {}).ended).toMatchObject({ status: 1, stderr: `error: ${message}\n` });
});

test('a match of the Crucible is kept with its plays and its secrets', async () => {
  const crucible = tameSources();
  const { url } = await serve({}, { crucible });
  const ada = await signUp(url);
  const { connection } = await sitAt(url, ada.token, { kind: 'bots' });
  const statusLater = () => {
    crucible.time += 30_000;
    return connection.view.match.status;
  };
  await expect.poll(statusLater).toBe('RESOLVED');
  const [{ replay }] = (await ada.call('GET', '/matches')).body;
  const file = await fetchReplay(url, replay);
  expect(readReplay(file)).toMatchObject({
    rounds: connection.view.match.history,
    seats: { AUTH_LEFT: { name: 'Ada' } },
  });
});
