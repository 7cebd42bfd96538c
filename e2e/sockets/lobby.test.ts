import { expect, onTestFinished, test } from 'vitest';
import { adjustRound, kill } from '../../bench/virtual-room/staging.ts';
import { createRoom, joinArena } from '../../packages/sdk/src/public.ts';
import { STAND_IN_SECONDS } from '../../packages/server/src/rooms/room-ownership.ts';
import { api, signUp } from '../support/api.js';
import { scratchFolder } from '../support/databases.js';
import { from, PROXIED } from '../support/forwarded.js';
import { enter, play, serve } from '../support/server.js';

const phaseOf = ({ connection }) => expect.poll(() => connection.roster.match.phase);
const ownershipOf = ({ connection }) => expect.poll(() => connection.ownership);

/** Resolves once the room has read all that this guest has sent. */
async function flush({ connection, chat }) {
  const heard = chat.length;
  connection.say({ type: 'phrase', phrase: 'hello' });
  await expect.poll(() => chat.length).toBeGreaterThan(heard);
}

async function lobby(server, names, options = {}) {
  const { link, key, code } = await createRoom(server.url, { mode: 'teams', lobby: true, ...options });
  const guests = [];
  for (const name of names) guests.push(await enter(link, { name, key: guests.length === 0 ? key : undefined }));
  return { link, key, code, guests, host: server.room().host };
}

test('bots get ready, play a match to its end with ticks throughout, and are back in the lobby', async () => {
  const server = await serve();
  const { link } = await createRoom(server.url, { mode: 'ctf', lobby: true, scoreLimit: 1 });
  const bot = await joinArena(link, { name: 'Ada' });
  onTestFinished(() => bot.leave());
  let match = null;
  bot.onTick((view) => ({ match } = view));
  const sees = (expected) => expect.poll(() => match).toMatchObject(expected);
  await sees({ mode: 'ctf', phase: 'lobby' });
  bot.chooseTeam(2);
  bot.ready();
  await sees({ phase: 'countdown', objectives: [{ kind: 'flag', team: 1, carrier: null }, { kind: 'base' }, {}, {}] });
  const { host } = server.room();
  host.lobby.obey({ type: 'pause' });
  await sees({ paused: true });
  host.lobby.obey({ type: 'resume' });
  adjustRound(host, { scores: [0, 1] });
  server.clock.step(8 * 60);
  await sees({ phase: 'over', scores: [0, 1], results: [{ name: 'Ada', team: 2, place: 1 }] });
  server.clock.step(8 * 60);
  await sees({ phase: 'lobby', results: [] });
});

test('without a lobby a room starts at once, with the limits that it was given', async () => {
  const { url } = await serve();
  const { view } = await play((await createRoom(url, { minutes: 2, bots: 1 })).link, 'Ada');
  expect(view.match).toMatchObject({ mode: 'ffa', phase: 'playing', scores: [0, 0] });
  expect(view.match.secondsLeft).toBeGreaterThan(100);
  for (const [options, message] of [
    [{ minutes: 61 }, '"minutes" must be a number from 0 to 60.'],
    [{ mode: 'ctf', teams: 3 }, '"teams" cannot be 3 in the mode ctf.'],
    [{ mode: 'last', scoreLimit: 5 }, '"scoreLimit" cannot be 5 in the mode last.'],
    [{ lobby: 'yes' }, '"lobby" must be true or false.'],
  ])
    await expect(createRoom(url, options)).rejects.toThrow(message);
});

test('only the owner sets, starts and locks, and the listing follows', async () => {
  const server = await serve();
  const {
    guests: [ada, bob],
    host,
    code,
  } = await lobby(server, ['Ada', 'Bob']);
  for (const order of [
    { type: 'configure', settings: { mode: 'last' } },
    { type: 'start' },
    { type: 'lock', isLocked: true },
    { type: 'export' },
    { type: 'handOver', player: server.body('Bob').id },
  ])
    bob.connection.order(order);
  await flush(bob);
  expect([host.lobby.isOpen, host.lobby.settings.mode, bob.notices.filter(({ type }) => type !== 'ownership')]).toEqual(
    [true, 'teams', []],
  );
  await ownershipOf(bob).toMatchObject({ ownerName: 'Ada', isYours: false, isLocked: false });
  ada.connection.order({ type: 'configure', settings: { mode: 'hill', level: 10, bots: 2 } });
  await expect.poll(async () => (await api(server.url, 'GET', `rooms/${code}`)).body.mode).toBe('hill');
  ada.connection.order({ type: 'start' });
  await phaseOf(bob).toBe('countdown');
  expect(host.world.players.map(({ level }) => level)).toEqual([10, 10, 10, 10]);
  ada.connection.order({ type: 'configure', settings: { size: 1e6 } });
  await expect.poll(() => ada.closed?.failure).toBe('refused');
});

test('a locked room takes back those who were in it, and nobody else', async () => {
  const server = await serve();
  const {
    guests: [ada],
    link,
  } = await lobby(server, ['Ada']);
  const [{ token }, stranger] = [await signUp(server.url, 'Bob'), await signUp(server.url, 'Eve')];
  const bob = await enter(link, { token });
  ada.connection.order({ type: 'lock', isLocked: true });
  await ownershipOf(bob).toMatchObject({ isLocked: true });
  await bob.connection.leave();
  await enter(link, { token });
  for (const watch of [false, true])
    await expect(enter(link, { token: stranger.token, watch })).rejects.toThrow('locked');
  ada.connection.order({ type: 'lock', isLocked: false });
  await ownershipOf(ada).toMatchObject({ isLocked: false });
  await enter(link, { token: stranger.token });
});

test('a room that is handed on answers only to the new key, which alone opens the big screen', async () => {
  const server = await serve();
  const {
    guests: [ada, bob],
    link,
    key,
  } = await lobby(server, ['Ada', 'Bob']);
  await expect(enter(link, { screen: true })).rejects.toThrow("Only the room's owner");
  ada.connection.order({ type: 'handOver', player: server.body('Bob').id });
  await ownershipOf(ada).toMatchObject({ ownerName: 'Bob', isYours: false });
  await ownershipOf(bob).toMatchObject({ isYours: true });
  await expect(enter(link, { screen: true, key })).rejects.toThrow("Only the room's owner");
  const screen = await enter(link, { screen: true, key: bob.notices.find(({ type }) => type === 'key').key });
  await expect.poll(() => screen.connection.session.frame(false).players).toHaveLength(2);
  const { connection } = await play(server.url, 'Cy');
  await expect(enter(server.url, { room: connection.roomCode, screen: true })).rejects.toThrow('private room');
});

test('after a minute without its owner the longest-present player stands in, until the owner is back', async () => {
  const server = await serve();
  const {
    guests: [ada, bob, cy],
    link,
    key,
  } = await lobby(server, ['Ada', 'Bob', 'Cy']);
  const { ownership } = server.room().privateRoom;
  await ada.connection.leave();
  await ownershipOf(cy).toMatchObject({ ownerName: null });
  while (ownership.secondsAway < STAND_IN_SECONDS - 1) ownership.count();
  expect(ownership.owner).toBeUndefined();
  ownership.count();
  await ownershipOf(bob).toMatchObject({ ownerName: 'Bob', isYours: true });
  const screen = await enter(link, { screen: true, key: bob.notices.find(({ type }) => type === 'key').key });
  await enter(link, { name: 'Ada', key });
  await ownershipOf(bob).toMatchObject({ ownerName: 'Ada', isYours: false });
  await expect.poll(() => screen.closed?.failure).toBe('removed');
});

test('the settings and the standings outlast a restart, and save as CSV in which names stay text', async () => {
  const data = scratchFolder();
  const server = await serve({ data });
  const {
    guests: [owner],
    host,
    code,
    key,
  } = await lobby(server, ['=1+1', '007', 'Zoë, "Z"']);
  owner.connection.order({ type: 'configure', settings: { scoreLimit: 1 } });
  owner.connection.order({ type: 'start' });
  await phaseOf(owner).toBe('countdown');
  server.clock.step(5 * 60);
  kill(host, server.body('007'), server.body('=1+1'));
  await phaseOf(owner).toBe('over');
  await owner.connection.leave();
  await server.stop();

  const { url } = await serve({ data });
  const { connection, notices } = await enter(url, { room: code, key });
  expect(connection.roster).toMatchObject({ lobby: { played: 1, settings: { scoreLimit: 1 } }, result: { winner: 1 } });
  connection.order({ type: 'export' });
  await expect.poll(() => notices.at(-1)?.type).toBe('export');
  expect(
    notices
      .at(-1)
      .csv.split('\r\n')
      .map((line) => line.replace(/(,\d*){12}$/, '')),
  ).toEqual([
    '\ufeffmatch,mode,place,name,bot,team,outcome,points,wins,matches,score,kills,deaths,assists,damage,zombies,revives,streak,seconds,mission,ending,objectives',
    "evening,,1,'=1+1,,,,3,1,1",
    'evening,,2,"Zoë, ""Z""",,,,3,1,1',
    "evening,,3,'007,,,,0,0,1",
    "1,teams,1,'=1+1,no,Sun,won,,,",
    '1,teams,1,"Zoë, ""Z""",no,Sun,won,,,',
    "1,teams,2,'007,no,Moon,lost,,,",
    '',
  ]);
});

test('under --lan, thirty people behind one address each make a profile and get in', async () => {
  // As a trusted proxy, so that the address is not exempt as this machine's own is.
  const server = await serve({ ...PROXIED, lan: true });
  const { code } = await createRoom(server.url, { lobby: true });
  const school = from(server.url, '192.0.2.30');
  const arrive = async () => {
    const { token } = (await school.call('POST', 'api/profile', {})).body;
    return (await school.seat({ room: code, token })).status;
  };
  expect(await Promise.all(Array.from({ length: 30 }, arrive))).toEqual(Array(30).fill(200));
});

test('someone who arrives during a pause sees who is there', async () => {
  const server = await serve();
  const { host, link } = await lobby(server, ['Ada']);
  host.lobby.obey({ type: 'start' });
  server.clock.step(8 * 60);
  host.lobby.obey({ type: 'pause' });
  const { connection } = await enter(link, { watch: true });
  await expect.poll(() => connection.session.frame(false)?.players.map(({ name }) => name)).toEqual(['Ada']);
});
