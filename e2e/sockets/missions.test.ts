import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { harm, kill, place } from '../../bench/virtual-room/staging.ts';
import { isReachable } from '../../packages/engine/src/navigation/paths.ts';
import { createRoom, joinArena } from '../../packages/sdk/src/public.ts';
import { copyStarterPack } from '../../packages/server/src/index.ts';
import { api, signUp } from '../support/api.js';
import { scratchFolder } from '../support/databases.js';
import { enter, serve } from '../support/server.js';
import { converse, WALKTHROUGHS } from '../support/walkthroughs.js';

const seeded = { adaptArena: (options) => ({ ...options, seed: 7 }) };

/** SDK players, who are carried to wherever they could walk, and whose zombies fall at a touch. They take turns to talk. */
async function gather(server, options, names = ['Ada', 'Bob']) {
  const { link, key } = await createRoom(server.url, options);
  const people = [];
  for (const name of names) {
    const profile = await signUp(server.url, name);
    const bot = await joinArena(link, { name, token: profile.token, key: people.length === 0 ? key : undefined });
    const person = { bot, profile, view: null, heard: [], body: server.body(name) };
    onTestFinished(() => bot.leave());
    bot.onTick((view) => (person.view = view));
    bot.inner.dialogue.add((message) => person.heard.push(message));
    await expect.poll(() => person.view).not.toBeNull();
    people.push(person);
  }
  const { host } = server.room();
  let turns = 0;
  function carry({ body }, to) {
    expect(isReachable(host.world.nav, to, body.doors)).toBe(true);
    place(host, body, to.x, to.y);
  }
  function approach(person, id) {
    const { terrain, mission } = host.world;
    const { x, y } = terrain.npcSpawns.find(({ npc }) => mission.npcs[npc].id === id);
    carry(person, { x, y: y + 50 });
    return person.bot;
  }
  const objective = (id) => people[0].view.mission.objectives.find((it) => it.id === id);
  return {
    people,
    host,
    link,
    approach,
    async talk(id, ...replies) {
      const said = await converse(approach(people[turns++ % people.length], id), id, replies);
      server.clock.step(1);
      return said;
    },
    async follow(id, item) {
      const isDone = () => {
        const { at, secondsLeft, done } = objective(id) ?? {};
        const { world } = host;
        const goal = item ? world.entities.pickup.find((it) => it.item === item) : at;
        for (const crate of [...world.entities.crate]) harm(host, crate, 1000, people[0].body);
        if (goal && !done) carry(people[0], goal);
        for (let round = 0; round < (secondsLeft ? 20 : 2) && !done; round++) {
          for (const zombie of world.zombies) harm(host, zombie, 1e6, people[0].body);
          server.clock.step(20);
        }
        return done;
      };
      await expect.poll(isDone, { interval: 20 }).toBe(true);
    },
  };
}

/** The pack that `init --mission` writes, with some files changed. */
function vaultPack(changes = {}) {
  const folder = scratchFolder();
  copyStarterPack(folder, 'mission');
  for (const [path, text] of Object.entries(changes)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(
      join(folder, path),
      typeof text === 'function' ? text(readFileSync(join(folder, path), 'utf8')) : text,
    );
  }
  return folder;
}

test.each([
  ['first-day', 'Hired', 50],
  ['clockwork', 'Out before midnight', 80],
  ['waterworks', 'Clean water', 120],
])('a party wins %s, and keeps only its record and the reward', async (mission, ending, coins) => {
  const server = await serve({}, seeded);
  const party = await gather(server, { mission });
  const [ada, bob] = party.people;
  const before = await bob.profile.read();
  await WALKTHROUGHS[mission](party);
  await expect
    .poll(() => bob.view)
    .toMatchObject({ mission: { status: 'won' }, match: { mode: 'mission', phase: 'over' } });
  await expect.poll(() => bob.profile.read()).toEqual({ ...before, coins });
  expect((await bob.profile.call('GET', '/export')).body).toMatchObject({
    conversations: [],
    notes: [],
    arenaMatches: [{ outcome: 'won', mission: { ending } }],
  });
  const csv = new Promise((resolve) => ada.bot.inner.notices.add((notice) => notice.csv && resolve(notice.csv)));
  ada.bot.inner.order({ type: 'export' });
  expect(await csv).toMatch(new RegExp(`mission,1,Ada,no,,won,.*,${ending},\\S`));
});

test('a party loses to the timer, and the next run starts fresh', async () => {
  const server = await serve();
  const {
    people: [ada],
    talk,
    host,
  } = await gather(server, { mission: 'clockwork', minutes: 1 }, ['Ada']);
  const { variables } = host.world.modeState;
  await talk('tock');
  ada.bot.control({ isShooting: true });
  await expect.poll(() => ada.view.mission.objectives).toHaveLength(4);
  server.clock.step(60 * 60);
  await expect.poll(() => ada.view).toMatchObject({ mission: { status: 'lost' }, match: { phase: 'over' } });
  expect([ada.body.shots, host.world.round.result.mission.ending]).toEqual([0, 'Out of time']);
  await expect(ada.bot.choose(0)).rejects.toThrow('The mission is over.');
  ada.bot.inner.order({ type: 'rematch' });
  await expect
    .poll(() => ada.view.mission)
    .toMatchObject({ status: 'playing', objectives: [{ id: 'butler', done: false }] });
  expect(host.world.modeState.variables).not.toEqual(variables);
  expect((await ada.profile.read()).coins).toBe(0);
});

test('nothing is sent before it is reached, answers are forgiving and few, and a newcomer sees where things stand', async () => {
  const server = await serve({ content: vaultPack() });
  const party = await gather(server, { mission: 'vault' });
  const [ada, bob] = party.people;
  const code = String(party.host.world.modeState.variables.code);
  const keypad = party.approach(bob, 'keypad');
  expect(await keypad.talk('keypad')).toEqual({
    lines: [{ speaker: 'Keypad', text: 'ENTER CODE' }],
    choices: [],
    asks: true,
  });
  const { turn } = bob.heard.at(-1);
  bob.bot.inner.talk({ type: 'choose', turn, choice: 0 });
  await expect.poll(() => bob.heard.at(-1).type).toBe('refused');
  for (const guess of ['', ' ', 'Right', '0', '{code}'])
    expect((await keypad.answer(guess)).lines[0].text).toBe('It buzzes.');
  await expect(keypad.answer(code)).rejects.toThrow('Too many wrong answers');
  const routes = await Promise.all(
    ['content', 'missions', 'maps', 'maps/vault'].map((route) => api(server.url, 'GET', route)),
  );
  const known = JSON.stringify([bob.heard, bob.view.mission, bob.bot.inner.roster.cast, routes]);
  for (const secret of [`"${code}"`, ` ${code}`, 'Get out', 'Good morning', 'Wrong', 'swings open', '"exit"'])
    expect(known).not.toContain(secret);

  await party.follow('battery');
  expect(await party.talk('pip', 'Put the battery')).toContain(code);
  const { connection } = await enter(party.link, { name: 'Cy' });
  expect(connection.roster.notes).toEqual([{ source: 'Pip', text: `The code is ${code}.` }]);
  expect(connection.roster.mission.objectives.map(({ id, done }) => [id, done])).toEqual([
    ['battery', true],
    ['code', true],
    ['open', false],
  ]);
  await party.approach(ada, 'keypad').talk('keypad');
  await ada.bot.answer([...code].map((digit) => String.fromCharCode(0xff10 + Number(digit))).join('\u3000'));
  await expect.poll(() => bob.view.obstacles.find(({ kind }) => kind === 'door').open).toBe(true);
  await party.follow('leave');
});

test('when two make one choice at once, nothing is paid twice or lost', async () => {
  const story = `VAR code = 0
    VAR favours = 0
    - (top) You have had {favours}.
    + [Gift] Here. # give_item:battery
    * [Favour]
      ~ favours++
      Only once. # speaker:keypad
    + [Trade] Thanks. # take_item:battery # complete:code
    - -> top`;
  const server = await serve({ content: vaultPack({ 'stories/pip.ink': story }) });
  const { people, approach, host } = await gather(server, { mission: 'vault' });
  const both = async (choice) => {
    const menus = await Promise.all(people.map((person) => approach(person, 'pip').talk('pip')));
    const answers = await Promise.allSettled(
      people.map(({ bot }, index) => bot.choose(menus[index].choices.indexOf(choice))),
    );
    return answers
      .map(
        ({ value, reason }) =>
          reason?.message ?? value.lines.map(({ speaker, text }) => `${speaker}: ${text}`).join(' '),
      )
      .sort();
  };
  await both('Gift');
  expect(host.world.modeState.bag).toMatchObject([{ id: 'battery', count: 1, found: 1 }]);
  expect(await both('Favour')).toEqual([
    ': Someone else in the party got there first.',
    'Keypad: Only once. Pip: You have had 1.',
  ]);
  expect(await both('Trade')).toEqual(['Pip: Thanks. Pip: You have had 1.', 'You do not have enough: Battery.']);
  expect(host.world.modeState.bag).toMatchObject([{ count: 0 }]);
});

test("a lobby plays a mission, whose doors and characters stay out of the warm-up's", async () => {
  const server = await serve();
  const {
    people: [ada],
    talk,
    host,
  } = await gather(server, { lobby: true }, ['Ada']);
  ada.bot.inner.order({ type: 'configure', settings: { mission: 'first-day' } });
  ada.bot.start();
  await expect.poll(() => ada.view.characters).toMatchObject([{ id: 'pip', name: 'Pip' }]);
  await talk('pip', "I'm ready");
  kill(host, ada.body);
  server.clock.step(4 * 60);
  expect(ada.body).toMatchObject({ alive: true, level: 4, doors: expect.toSatisfy((doors) => doors & 1) });
  host.lobby.obey({ type: 'end' });
  server.clock.step(21 * 60);
  await expect.poll(() => ada.view).toMatchObject({ mission: null, match: { phase: 'lobby' } });
  expect([ada.body.doors, host.lobby.evening.results[0].mission.ending]).toEqual([0, 'Called off']);
  const marta = host.world.terrain.npcSpawns.find(({ npc }) => npc === 0);
  place(host, ada.body, marta.x, marta.y + 50);
  await expect(ada.bot.talk('pip')).rejects.toThrow('nobody of that name');
  expect((await ada.bot.talk('marta')).lines[0].speaker).toBe('Sergeant Marta');
});

test('a room is refused a mission that is not there, or that comes with a map or another mode', async () => {
  const { url } = await serve();
  for (const [options, message] of [
    [{ mission: 'nowhere' }, 'GET /api/missions'],
    [{ mode: 'mission' }, 'GET /api/missions'],
    [{ mission: 'clockwork', mode: 'ctf' }, 'cannot be played in the mode ctf'],
    [{ mission: 'clockwork', map: 'pit' }, 'its own map'],
  ])
    await expect(createRoom(url, options)).rejects.toThrow(message);
});

test('a medkit is given once to each player, whatever they are called', async () => {
  const server = await serve({ content: vaultPack({ 'stories/pip.ink': 'Here. # give_item:medkit # complete:code' }) });
  const { people, approach, link } = await gather(server, { mission: 'vault' });
  const [, bob] = people;
  await approach(bob, 'pip').talk('pip');
  expect(bob.body.medkits).toBe(1);
  await bob.bot.leave();
  const medkitsOf = async (name, token) => {
    const bot = await joinArena(link, { name, token });
    onTestFinished(() => bot.leave());
    const body = server.body(name);
    await approach({ bot, body }, 'pip').talk('pip');
    return body.medkits;
  };
  expect([await medkitsOf('Bob'), await medkitsOf('Rob', bob.profile.token)]).toEqual([1, 0]);
});

test("a mission's map can be shared", async () => {
  const { url } = await serve();
  const profile = await signUp(url, 'Ada');
  const body = JSON.parse(readFileSync('content/missions/clockwork.json', 'utf8'));
  expect((await api(url, 'POST', 'maps', { body, token: profile.token })).status).toBe(201);
});
