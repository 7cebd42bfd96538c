import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Protocol } from '@colyseus/core';
import { expect, test } from 'vitest';
import { PACKAGE_ROOT } from '../../packages/server/src/package-root.ts';
import { Message, PROTOCOL } from '../../packages/shared/src/index.ts';
import { signUp } from '../support/api.js';
import { scratchFolder } from '../support/databases.js';
import { builtIn, writePack } from '../support/pack.js';
import { post, serve, sit } from '../support/server.js';
import { firstMeme, sitAt, tameSources } from '../support/table.js';

const { headlines } = builtIn('headlines.json');

/** Everything that reaches Ada up to the end of a round's debate, and then its result. Bob and two bots are her rivals. */
async function overhear({ seeds, leanSign, bobsDeck, bobStages }) {
  const parts = headlines.map((part) => ({ ...part, lean: part.lean.map((value) => value * leanSign) }));
  // The direction of a Meme is no secret once all are down, so here all Memes have one.
  const aligned = (file) =>
    JSON.parse(JSON.stringify(builtIn(file)), (field, value) => (field === 'direction' ? [1, 2, 3] : value));
  const files = { 'cards.json': aligned('cards.json'), 'factions.json': aligned('factions.json') };
  const content = writePack(scratchFolder(), { ...files, 'headlines.json': { headlines: parts } });
  const server = await serve({ content }, { crucible: tameSources(seeds) });
  const [ada, bob] = [await signUp(server.url), await signUp(server.url, 'Bob')];
  const heard = [];
  const names = [ada.id];
  let view = null;

  async function connect(choice) {
    const seat = await (
      await post(`${server.url}/matchmake/crucible`, { protocol: PROTOCOL, token: ada.token, ...choice })
    ).json();
    const line = await sit(server.url, seat, (frame) => {
      // Colyseus's greeting holds a token for reconnecting, which is random and is not used.
      const isNews = frame[1] === Message.table && frame[2] === '{'.charCodeAt(0);
      heard.push(isNews ? frame.toString('latin1') : `frame ${frame[0]} of ${frame.length} bytes`);
      if (isNews) view = JSON.parse(frame.subarray(2)).view ?? view;
    });
    names.push(seat.roomId, seat.sessionId, seat.processId);
    // Each server has its own ports.
    heard.push(JSON.stringify({ ...seat, ports: undefined }));
    return {
      ...line,
      id: seat.roomId,
      say: (request) =>
        line.socket.send(
          Buffer.from([Protocol.ROOM_DATA_BYTES, Message.table, ...Buffer.from(JSON.stringify(request))]),
        ),
    };
  }
  const sees = (expected) => expect.poll(() => view).toMatchObject(expected);

  const first = await connect({ kind: 'private' });
  await sees({ isHost: true });
  const rival = await sitAt(server.url, bob.token, { id: first.id, faction: 'AUTH_RIGHT', deck: bobsDeck });
  await sees({ seats: { AUTH_RIGHT: { name: 'Bob', away: false } } });
  first.say({ type: 'start' });
  await rival.sees({ match: { number: 1 } });
  const { hand } = rival.connection.view.match;
  const aim = { target: bobStages > 0 ? 'AUTH_LEFT' : 'LIB_LEFT', raise: false };
  for (const meme of hand.slice(0, bobStages)) rival.say('stage', { play: { ...aim, meme, items: [] } });
  const bobsPlay = { ...aim, meme: hand[bobStages], items: bobStages > 0 ? [hand.at(-1)] : [] };
  rival.say('play', { play: bobsPlay });
  await sees({ seats: { AUTH_RIGHT: { played: true } } });
  first.say({ type: 'play', match: 1, round: 1, step: 'meme', play: { ...firstMeme(view), meme: 'not-held' } });
  await expect.poll(() => heard.at(-1)).toContain('cardNotHeld');

  view = null;
  const second = await connect({ id: first.id });
  await first.closed;
  await sees({ match: { number: 1 } });
  for (const path of ['rooms', 'content', 'profile', 'profile/matches', 'leaderboard']) {
    const response = await fetch(`${server.url}/api/${path}`, { headers: { authorization: `Bearer ${ada.token}` } });
    heard.push(await response.text());
  }
  const play = { type: 'play', match: 1, round: 1, play: firstMeme(view) };
  second.say({ ...play, step: 'meme' });
  await rival.sees({ match: { tells: expect.anything() } });
  for (let times = 0; times < bobStages; times++) rival.say('stage', { play: { ...bobsPlay, items: [] } });
  rival.say('play', { play: bobsPlay });
  await sees({ match: { tells: expect.anything() }, seats: { AUTH_RIGHT: { played: true } } });
  second.say({ ...play, step: 'items' });
  await sees({ match: { round: { status: 'RESOLVED' } } });
  const [result] = view.match.history;
  const untilResolved = heard
    .slice(0, -1)
    .map((text) => names.reduce((rest, name) => rest.replaceAll(name, 'ID'), text));
  rival.connection.leave();
  await server.stop();
  return { untilResolved, result, hand };
}

test('two tables that differ only in their secrets send a player the same bytes until the round is resolved', async () => {
  const [one, other] = builtIn('decks.json').decks.filter(({ faction }) => faction === 'AUTH_RIGHT');
  const plain = await overhear({ seeds: {}, leanSign: 1, bobsDeck: one.id, bobStages: 0 });
  const seeds = { draw: 2, bots: 3, AUTH_RIGHT: 4, LIB_LEFT: 5, LIB_RIGHT: 6 };
  const altered = await overhear({ seeds, leanSign: -1, bobsDeck: other.id, bobStages: 3 });

  expect(altered.untilResolved).toEqual(plain.untilResolved);
  expect(plain.untilResolved.at(-1)).toContain('"status":"RESOLVING"');
  // The secrets did differ.
  expect(altered.hand).not.toEqual(plain.hand);
  expect(altered.result.stub).not.toEqual(plain.result.stub);
  for (const rival of ['AUTH_RIGHT', 'LIB_LEFT', 'LIB_RIGHT'])
    expect(altered.result.outcomes[rival].play).not.toEqual(plain.result.outcomes[rival].play);
});

test('no part of a headline is in the pages or the public content', async () => {
  const folder = join(PACKAGE_ROOT, 'dist/client');
  const files = readdirSync(folder, { recursive: true }).filter((name) => /\.(js|html|css)$/.test(name));
  const open = [
    await (await fetch(`${(await serve()).url}/api/content`)).text(),
    ...files.map((name) => readFileSync(join(folder, name), 'utf8')),
  ].join();
  expect(open).toContain('Active News Stub');
  expect(headlines.filter(({ text }) => open.includes(text))).toEqual([]);
});
