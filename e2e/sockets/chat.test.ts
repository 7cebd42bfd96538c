import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { kill } from '../../bench/virtual-room/staging.ts';
import { createRoom } from '../../packages/sdk/src/public.ts';
import { signUp } from '../support/api.js';
import { scratchFolder } from '../support/databases.js';
import { enter, serve } from '../support/server.js';
import { sitAt } from '../support/table.js';

const say = ({ connection }, text, to = 'room') => connection.say({ type: 'say', text, to });
const textsOf = ({ connection }) => connection.chat.lines.map(({ text, phrase }) => text ?? phrase);
const answerTo = ({ chat }) => expect.poll(() => chat.findLast(({ type }) => type === 'answer')?.answer);

/** Resolves when the speaker has their own line back, and so the room has sent it to all who get it. */
async function tell(guest, text, to) {
  say(guest, text, to);
  await expect.poll(() => textsOf(guest)).toContain(text);
}

async function gather(link, ...names) {
  const guests = [];
  for (const name of names) guests.push(await enter(link, { name, watch: name === 'Watcher' }));
  return guests;
}

test('a line reaches the room or the team, and the dead and watchers reach nobody who plays', async () => {
  const server = await serve();
  const { link } = await createRoom(server.url, { mode: 'teams' });
  const guests = await gather(link, 'Sun', 'Moon', 'Fallen', 'Watcher');
  const [sun, moon, fallen, watcher] = guests;
  await tell(sun, 'plan', 'team');
  server.clock.pause();
  kill(server.room().host, server.body('Fallen'));
  await tell(fallen, 'he is in the grass');
  await tell(watcher, 'behind you');
  fallen.connection.say({ type: 'ping', x: 5, y: 5 });
  sun.connection.say({ type: 'ping', x: 9, y: 9 });
  await expect.poll(() => fallen.chat.filter(({ at }) => at)).toHaveLength(2);
  await tell(moon, '<b>hi</b> 日本');
  server.clock.resume();
  await expect
    .poll(() => guests.map(textsOf))
    .toEqual([
      ['plan', '<b>hi</b> 日本'],
      ['<b>hi</b> 日本'],
      ['plan', 'he is in the grass', '<b>hi</b> 日本'],
      ['he is in the grass', 'behind you', '<b>hi</b> 日本'],
    ]);
  expect([sun, moon].map(({ chat }) => chat.flatMap(({ at }) => at ?? []))).toEqual([[{ x: 9, y: 9 }], []]);

  moon.connection.socket.connection.close();
  await expect.poll(() => moon.chat.at(-1)).toMatchObject({ type: 'history', lines: [{ text: '<b>hi</b> 日本' }] });
});

test('in a lobby a watcher is heard, under a name that no player has', async () => {
  const { link } = await createRoom((await serve()).url, { lobby: true });
  const [ada] = await gather(link, 'Ada');
  await tell(await enter(link, { name: 'Ada', watch: true }), 'hello');
  await expect.poll(() => ada.connection.chat.lines).toMatchObject([{ name: 'Ada 2', text: 'hello' }]);
});

test.each([
  ['private', false, true],
  ['on', true, true],
  ['off', false, false],
])(
  'with --chat %s, text in a public room is %s and in a private one %s, and phrases always work',
  async (chat, ...allowed) => {
    const { url } = await serve({ chat });
    for (const [index, address] of [url, (await createRoom(url)).link].entries()) {
      const ada = await enter(address, {});
      say(ada, 'words');
      ada.connection.say({ type: 'phrase', phrase: 'thanks' });
      await expect.poll(() => textsOf(ada)).toEqual(allowed[index] ? ['words', 'thanks'] : ['thanks']);
      expect(ada.connection.chat.allowsText).toBe(allowed[index]);
    }
  },
);

test('the filter, the rate and the length each have a clear answer', async () => {
  const nameFilter = join(scratchFolder(), 'words.txt');
  writeFileSync(nameFilter, 'admin\nmr smith\n');
  const { link } = await createRoom((await serve({ nameFilter })).url);
  for (const text of ['you sh1thead', 'ask the admins', 'hi Mr. Smith!']) {
    const [rude] = await gather(link, 'Rude');
    say(rude, text);
    await answerTo(rude).toBe('filtered');
  }
  const [ada] = await gather(link, 'Ada');
  await tell(ada, 'I had mine, pass the class assignment to Dickinson');
  say(ada, 'a\u202e\u0007b\n c');
  await expect.poll(() => textsOf(ada).at(-1)).toBe('ab c');
  say(ada, 'secret', 'team');
  await answerTo(ada).toBe('nobody');
  for (let count = 0; count < 14; count++) say(ada, 'again');
  await answerTo(ada).toBe('tooFast');
  say(ada, 'x'.repeat(161));
  await expect.poll(() => ada.closed?.failure).toBe('refused');
});

test('a private table has a chat', async () => {
  const { url } = await serve();
  const ada = await sitAt(url, (await signUp(url, 'Ada')).token, { kind: 'private' });
  const bob = await sitAt(url, (await signUp(url, 'Bob')).token, { id: ada.connection.id });
  say(ada, 'your turn');
  await expect.poll(() => bob.connection.chat.lines).toMatchObject([{ name: 'Ada', text: 'your turn' }]);
});
