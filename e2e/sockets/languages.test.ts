import { expect, onTestFinished, test } from 'vitest';
import { place } from '../../bench/virtual-room/staging.ts';
import { Connection } from '../../packages/sdk/src/connection.ts';
import { createRoom, joinArena } from '../../packages/sdk/src/public.ts';
import { api, signUp } from '../support/api.js';
import { scratchFolder } from '../support/databases.js';
import { poFile, writePack } from '../support/pack.js';
import { askForSeat, serve } from '../support/server.js';

const KIM = `VAR visits = 0
VAR player_name = ""
=== start
~ visits++
Hello {player_name}, visit {visits}.
+ [A gift] Here. # give_item:coins:10
- -> END`;
const GUARD = `Say the word. # answer:heron
+ [Right] Pass. # complete:pass
+ [Wrong] Stay.
- -> END`;
const content = () =>
  writePack(scratchFolder(), {
    'npcs.json': { npcs: [{ id: 'kim', name: 'Kim', story: 'kim.ink', knot: 'start' }] },
    'kim.ink': KIM,
    'guard.ink': GUARD,
    'gate.json': { size: 1000, spawns: [{ x: 500, y: 600 }], markers: [{ kind: 'npc', id: 'guard', x: 500, y: 500 }] },
    'missions.json': {
      missions: [
        {
          id: 'gate',
          name: 'Gate',
          map: 'gate.json',
          npcs: [{ id: 'guard', name: 'Guard', story: 'guard.ink' }],
          objectives: [{ id: 'pass', text: 'Get past' }],
        },
      ],
    },
    'languages/nl.po': poFile([
      ['story', 'Hello {player_name}, visit {visits}.', 'Bezoek {visits}, {player_name}.'],
      ['story', 'A gift', 'Een cadeau'],
      ['story', 'Coins', 'Munten'],
      ['story', 'Say the word.', 'Zeg het woord.'],
      ['story', 'Get past', 'Kom erlangs'],
      ['answer', 'heron', 'reiger|de reiger'],
      ['content', 'Kim', 'Kimmie'],
      ['', 'Settings', 'Instellingen'],
    ]),
  });

/** Someone who stands by the first character. */
async function visitor(server, url, options) {
  const bot = await joinArena(url, options);
  onTestFinished(() => bot.leave());
  const { host } = server.room();
  const [{ x, y }] = host.world.terrain.npcSpawns;
  place(host, server.body(options.name), x + 50, y);
  return bot;
}
const nextView = (bot) => new Promise((resolve) => bot.onTick(resolve));
const said = ({ lines }) => lines.map(({ text }) => text);

test('people in one room each read their own language, and a save goes from one language to another', async () => {
  const server = await serve({ content: content() });
  const [ada, bob] = [await signUp(server.url), await signUp(server.url, 'Bob')];
  const dutch = await visitor(server, server.url, { name: 'Ada', token: ada.token, lang: 'nl-BE' });
  const english = await visitor(server, server.url, { name: 'Bob', token: bob.token });
  expect(await dutch.talk('kim')).toMatchObject({ lines: [{ text: 'Bezoek 1, Ada.' }], choices: ['Een cadeau'] });
  expect(await english.talk('kim')).toMatchObject({ lines: [{ text: 'Hello Bob, visit 1.' }], choices: ['A gift'] });
  // This line has no translation.
  expect(said(await dutch.choose(0))).toEqual(['Here.']);
  await dutch.leave();

  const again = await visitor(server, server.url, { name: 'Eva', token: ada.token });
  expect(said(await again.talk('kim'))).toEqual(['Hello Eva, visit 2.']);
  await again.choose(0);
  expect((await ada.read()).coins).toBe(10);
});

test('a seat that is taken up again reads the new language, and so does a saved note', async () => {
  const server = await serve({ content: content() });
  const { token } = await signUp(server.url);
  const first = await visitor(server, server.url, { name: 'Ada', token });
  await first.talk('kim');
  await first.note();
  const notes = (language) =>
    fetch(`${server.url}/api/profile/notes`, {
      headers: { authorization: `Bearer ${token}`, 'accept-language': language },
    });
  expect(await (await notes('nl')).json()).toMatchObject([{ text: 'Kimmie: Bezoek 1, Ada.' }]);
  expect(await (await notes('en')).json()).toMatchObject([{ text: 'Kim: Hello Ada, visit 1.' }]);

  // As a page that is reloaded does.
  first.inner.status = 'closed';
  first.inner.socket.connection.close(4010);
  await expect.poll(() => server.room().clients.length).toBe(0);
  const second = await Connection.open(server.url, { resume: first.inner.resumeToken, lang: 'nl' });
  onTestFinished(() => second.leave());
  const heard = new Promise((resolve) => second.dialogue.add(resolve));
  second.talk({ type: 'open', npc: 'kim' });
  expect(said(await heard)).toEqual(['Bezoek 2, Ada.']);
});

test("a party reads its objectives in two languages, and a typed answer counts in either's", async () => {
  const server = await serve({ content: content() });
  const { link } = await createRoom(server.url, { mission: 'gate' });
  const dutch = await visitor(server, link, { name: 'Ada', lang: 'nl' });
  const english = await visitor(server, link, { name: 'Bob' });
  expect((await nextView(dutch)).mission.objectives).toMatchObject([{ text: 'Kom erlangs' }]);
  expect((await nextView(english)).mission.objectives).toMatchObject([{ text: 'Get past' }]);
  expect(said(await dutch.talk('guard'))).toEqual(['Zeg het woord.']);
  await dutch.answer('eend');
  await english.talk('guard');
  expect(said(await english.answer('De Reiger'))).toEqual(['Pass.']);
});

test('a page is sent one language, and none of its stories or answers', async () => {
  const { url } = await serve({ content: content() });
  const { languages, language } = (await api(url, 'GET', 'site?lang=xx,nl-NL,de')).body;
  expect(languages).toEqual(expect.arrayContaining(['en', 'nl']));
  expect(language).toEqual({
    tag: 'nl',
    direction: 'ltr',
    catalogue: { 'content\u0004Kim': 'Kimmie', Settings: 'Instellingen' },
  });
  expect((await api(url, 'GET', 'site?lang=%3Cscript%3E')).body.language).toMatchObject({ tag: 'en', catalogue: {} });
  expect(await (await fetch(`${url}/bunker?lang=nl`)).text()).toContain('<html lang="nl" dir="ltr"');
  expect((await askForSeat(url, { lang: 'x'.repeat(36) })).status).toBe(400);
});
