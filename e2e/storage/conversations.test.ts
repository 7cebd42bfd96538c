import { pino } from 'pino';
import { describe, expect, test } from 'vitest';
import { adjust, kill } from '../../bench/virtual-room/staging.ts';
import { readTasks } from '../../packages/server/src/dialogue/conversation-store.ts';
import { centreOf, doorPass, Message } from '../../packages/shared/src/index.ts';
import { signUp } from '../support/api.js';
import { ENGINES, emptyPlace, scratchFolder } from '../support/databases.js';
import { writePack } from '../support/pack.js';
import { expectPlaying, play, serve } from '../support/server.js';
import { open, setCoins } from './support.js';

const STORY = `VAR visits = 0
VAR player_name = ""
-> start
=== start
~ visits++
Hello {player_name}, visit {visits}. # give_item:coins:1
- (hub) Well?
+ [Gift] -> gift
+ [Other gift] Another. # give_item:coins:10
+ [Wage] Paid. # give_item:coins:100 # repeat
+ [Buy] Sixty. # take_item:coins:60
  Sold. # give_item:keycard
+ [Buy help] Nothing much. # take_item:coins:1
  Here. # give_item:medkit
+ [Door] It is open. # unlock_door:lab
+ [Medkit] Here. # give_item:medkit # repeat
+ [Spin] -> spin
+ Thanks. # unheard_of
  Bye. # exit_conversation
- -> hub
=== gift
A secret gift. # give_item:coins:10
-> start.hub
=== spin
~ visits++
-> spin`;

const TASKS = `VAR player_task = ""
VAR player_task_left = 0
=== start
Task {player_task}, {player_task_left} left.
+ {player_task == "done"} [Collect # end_task] Paid. # give_item:coins:30 # repeat
+ [Work # start_task:zombies:3] Go.
- -> END`;

const packOf = (story) => {
  const door = {
    id: 'lab',
    name: 'Lab',
    key: 'keycard',
    loot: [{ item: 'coins', count: 1000 }, { item: 'root-access' }],
  };
  const npcs = [{ id: 'kim', name: 'Kim', story: 'kim.ink', knot: story.includes('=== start') ? 'start' : null, door }];
  return writePack(scratchFolder(), { 'npcs.json': { npcs }, 'kim.ink': story });
};

const serveStory = ({ data, databaseUrl }, story = STORY, options = {}) =>
  serve({ data, content: packOf(story) }, { databaseUrl, ...options });

/** A tab, standing beside Kim. */
async function tabOf(server, token, name = 'Ada') {
  const player = await play(server.url, name, token);
  const { connection } = player;
  const body = server.body(name);
  const { terrain } = server.room().host.world;
  adjust(server.room().host, body, { x: terrain.npcSpawns[0].x + 50, y: terrain.npcSpawns[0].y });
  const heard = [];
  connection.dialogue.add((dialogue) => heard.push(dialogue));
  const latest = () => heard.findLast(({ type }) => type === 'passage');
  const ask = (request) =>
    new Promise((resolve) => {
      connection.dialogue.add(resolve);
      connection.talk(request);
    });
  const choiceOf = (words) => ({ type: 'choose', turn: latest().turn, choice: latest().choices.indexOf(words) });
  return {
    player,
    body,
    terrain,
    heard,
    ask,
    choiceOf,
    open: () => ask({ type: 'open', npc: 'kim' }),
    pick: (words) => ask(choiceOf(words)),
  };
}

const gainsOf = ({ lines }) => lines.flatMap(({ gains }) => gains.map(({ name, count }) => `${count} ${name}`));

describe.each(ENGINES)('on %s', (engine) => {
  test('each gift is paid once, through a double click, a second tab, a restart and an edit', async () => {
    const place = await emptyPlace(engine);
    let server = await serveStory(place);
    const ada = await signUp(server.url);
    const [one, two] = [await tabOf(server, ada.token), await tabOf(server, ada.token, 'Two')];
    const greeting = await one.open();
    expect(greeting.lines[0]).toEqual({
      speaker: 'npc',
      text: 'Hello Ada, visit 1.',
      gains: [{ kind: 'coins', name: 'Coins', count: 1 }],
    });
    expect(JSON.stringify([greeting, await (await fetch(`${server.url}/api/content`)).json()])).not.toMatch(
      /secret|kim\.ink|give_item|loot/,
    );

    one.player.connection.talk(one.choiceOf('Wage'));
    await one.pick('Wage');
    expect(gainsOf(await one.pick('Wage'))).toEqual(['100 Coins']);
    expect(gainsOf(await one.pick('Gift'))).toEqual(['10 Coins']);
    expect(gainsOf(await two.open())).toEqual([]);
    expect(await one.pick('Wage')).toEqual({
      type: 'failed',
      reason: 'talkingElsewhere',
      values: { name: 'Kim' },
      message: 'You are talking to Kim somewhere else.',
    });
    expect(gainsOf(await two.pick('Gift'))).toEqual([]);
    expect(gainsOf(await two.pick('Other gift'))).toEqual(['10 Coins']);
    await expect.poll(() => one.player.view.self.coins).toBe(221);
    await server.stop();

    server = await serveStory(
      place,
      STORY.replaceAll('gift', 'present')
        .replace(':10\n-> start', ':20\n-> start')
        .replace('+ [Gift]', '+ [New] New.\n+ [Gift]'),
    );
    const later = await tabOf(server, ada.token);
    expect((await later.open()).lines[0].text).toBe('Hello Ada, visit 3.');
    for (const words of ['Gift', 'Other present']) expect(gainsOf(await later.pick(words))).toEqual([]);
    expect((await ada.read(server.url)).coins).toBe(221);
  });

  test('a task is followed in the arena, outlasts a restart once it is done, and pays once', async () => {
    const place = await emptyPlace(engine);
    let server = await serveStory(place, TASKS);
    const ada = await signUp(server.url);
    const tab = await tabOf(server, ada.token);
    const shown = ({ player }) => expect.poll(() => player.connection.tasks);
    adjust(server.room().host, tab.body, { zombieKills: 4 });
    await tab.open();
    await tab.pick('Work');
    adjust(server.room().host, tab.body, { zombieKills: 6 });
    await shown(tab).toEqual([{ npc: 'kim', kind: 'zombies', count: 2, goal: 3 }]);
    expect((await tab.open()).lines[0].text).toBe('Task open, 1 left.');
    adjust(server.room().host, tab.body, { zombieKills: 7 });
    const db = await open(place);
    await expect.poll(() => readTasks(db, ada.id)).toMatchObject([['kim', { done: true }]]);
    await server.stop();

    server = await serveStory(place, TASKS);
    const [later, other] = [await tabOf(server, ada.token), await tabOf(server, ada.token, 'Two')];
    await shown(later).toMatchObject([{ count: 3, goal: 3 }]);
    await other.open();
    await later.open();
    expect(gainsOf(await later.pick('Collect'))).toEqual(['30 Coins']);
    expect((await other.pick('Collect')).type).toBe('failed');
    await shown(later).toEqual([]);
    expect((await later.open()).choices).toEqual(['Work']);

    await later.pick('Work');
    await shown(later).toMatchObject([{ count: 0 }]);
    kill(server.room().host, later.body);
    await shown(later).toEqual([]);
    expect((await other.open()).lines[0].text).toBe('Task lost, 3 left.');
    expect((await ada.read(server.url)).coins).toBe(30);
  });

  test('a trade needs the price, a key opens its door, and the chest pays once', async () => {
    const place = await emptyPlace(engine);
    const server = await serveStory(place);
    const ada = await signUp(server.url);
    const [tab, other] = [await tabOf(server, ada.token), await tabOf(server, ada.token, 'Two')];
    await tab.open();
    expect(await tab.pick('Buy')).toEqual({
      type: 'refused',
      reason: 'lacksCoins',
      values: { held: 1, price: 60 },
      message: 'You cannot pay that. Coins: 1 of 60.',
    });
    expect(await tab.pick('Buy help')).toMatchObject({ type: 'refused', message: expect.stringContaining('savings') });
    await setCoins(await open(place), ada.id, 120);
    for (const _ of [1, 2]) expect(gainsOf(await tab.pick('Buy'))).toEqual(['-60 Coins', '1 Keycard']);
    await expect.poll(() => tab.player.connection.session.world.prediction.state.doors).toBe(doorPass(0));

    for (const { body } of [tab, other])
      adjust(server.room().host, body, centreOf(tab.terrain.obstacles.find(({ kind }) => kind === 'vault')));
    await expect.poll(() => [tab.body.looted, other.body.looted]).toEqual([doorPass(0), doorPass(0)]);
    await expect
      .poll(() => [...tab.heard, ...other.heard].filter(({ type }) => type === 'found'))
      .toMatchObject([{ room: 'Lab' }]);
    expect(await ada.read()).toMatchObject({
      coins: 1000,
      items: { keycard: 2 },
      doors: ['lab'],
      skins: expect.arrayContaining(['root-access']),
    });
  });

  test('a note holds what has been read so far, once, and goes with the profile', async () => {
    const server = await serveStory(await emptyPlace(engine));
    const ada = await signUp(server.url);
    const tab = await tabOf(server, ada.token);
    const noted = async (shown) => {
      expect(await tab.ask({ type: 'note', shown })).toEqual({ type: 'noted' });
      return (await ada.call('GET', '/notes')).body;
    };
    await tab.open();
    expect(await noted(1)).toMatchObject([
      { title: 'Conversation: Kim', category: 'conversations', text: 'Kim: Hello Ada, visit 1.' },
    ]);
    await tab.pick('Door');
    expect(await tab.pick('Thanks.')).toMatchObject({
      lines: [{ speaker: 'player' }, { speaker: 'npc' }],
      choices: [],
    });
    const notes = await noted(2);
    expect(notes).toMatchObject([
      { text: 'Kim: Hello Ada, visit 1.\nWell?\n\nYou: Door\n\nKim: It is open.\nWell?\n\nYou: Thanks.\n\nKim: Bye.' },
    ]);
    const exported = (await ada.call('GET', '/export')).body;
    expect(exported).toMatchObject({
      notes: [{ text: notes[0].text }],
      conversations: [{ npc: 'kim' }],
      grants: [{ item: 'coins' }],
    });
    expect(JSON.stringify(exported)).not.toContain('visits');
    await ada.call('DELETE', `/notes/${notes[0].id}`);
    expect((await ada.call('GET', '/notes')).body).toEqual([]);
  });
});

test('the server checks the distance, the choice, the profile, the pace and the form', async () => {
  const server = await serveStory(await emptyPlace('sqlite'));
  const tab = await tabOf(server, (await signUp(server.url)).token);
  expect(await (await tabOf(server, undefined, 'Guest')).open()).toMatchObject({
    type: 'failed',
    reason: 'needsProfile',
    message: expect.stringContaining('profile'),
  });
  expect((await tab.ask({ type: 'open', npc: 'nobody' })).type).toBe('failed');
  await tab.open();
  expect(await tab.ask({ ...tab.choiceOf('Gift'), choice: 99 })).toEqual({
    type: 'refused',
    reason: 'noSuchChoice',
    message: 'There is no such choice.',
  });
  for (const gains of [['1 Medkit'], ['1 Medkit']]) expect(gainsOf(await tab.pick('Medkit'))).toEqual(gains);
  expect(await tab.pick('Medkit')).toEqual({
    type: 'refused',
    reason: 'medkitsFull',
    values: { most: 2 },
    message: 'You can carry only 2 medkits.',
  });
  expect(tab.body.medkits).toBe(2);
  for (let request = 0; request < 40; request++) tab.player.connection.talk({ type: 'note', shown: 0 });
  await expect.poll(() => tab.heard).toContainEqual({ type: 'refused', reason: 'tooHasty', message: 'Not so fast.' });

  const far = await tabOf(server, (await signUp(server.url)).token, 'Far');
  await far.open();
  adjust(server.room().host, far.body, { x: far.body.x + 400 });
  expect(await far.pick('Wage')).toEqual({
    type: 'failed',
    reason: 'walkedAway',
    message: 'You have walked out of earshot.',
  });
  expect((await far.open()).type).toBe('failed');
  far.player.connection.socket.sendBytes(Message.talk, Buffer.from('{"type":"choose","turn":1,"choice":-1}'));
  await expect.poll(() => far.player.closed?.failure).toBe('refused');
});

test('a story that loops ends that conversation alone, and the log says why', async () => {
  const logged = [];
  const log = pino({ level: 'error' }, { write: (line) => logged.push(JSON.parse(line)) });
  const server = await serveStory(await emptyPlace('sqlite'), STORY, { log });
  const [ada, bob] = [
    await tabOf(server, (await signUp(server.url)).token),
    await tabOf(server, (await signUp(server.url)).token, 'Bob'),
  ];
  await Promise.all([ada.open(), bob.open()]);
  expect(await ada.pick('Spin')).toMatchObject({
    type: 'failed',
    reason: 'storyFailed',
    values: { name: 'Kim' },
    message: expect.stringContaining('Kim has lost the thread'),
  });
  expect(logged).toMatchObject([
    { npc: 'kim', story: expect.stringContaining('kim.ink'), cause: expect.stringContaining('near spin') },
  ]);
  expect(gainsOf(await bob.pick('Gift'))).toEqual(['10 Coins']);
  expect((await ada.open()).lines[0].text).toBe('Hello Ada, visit 2.');
  await expectPlaying(ada.player, server, 'Ada');
});

test('a story with no knot starts again after a fault, instead of meeting it for ever', async () => {
  const story = 'Top.\n+ [On] Middle.\n+ + [Only way] -> spin\n=== spin\n~ temp x = 1\n-> spin';
  const server = await serveStory(await emptyPlace('sqlite'), story, { log: pino({ level: 'silent' }) });
  const tab = await tabOf(server, (await signUp(server.url)).token);
  await tab.open();
  await tab.pick('On');
  expect((await tab.pick('Only way')).type).toBe('failed');
  expect(await tab.open()).toMatchObject({ lines: [{ text: 'Top.' }], choices: ['On'] });
});
