import { pino } from 'pino';
import { describe, expect, test } from 'vitest';
import { setFields } from '../../packages/server/src/profiles/profile-store.ts';
import { Purse } from '../../packages/server/src/profiles/purse.ts';
import { MAX_DECKS, plus, scaled } from '../../packages/shared/src/index.ts';
import { api, signUp } from '../support/api.js';
import { ENGINES } from '../support/databases.js';
import { serve } from '../support/server.js';
import { sitAt, tameSources } from '../support/table.js';
import { content, open, serveOn, takeAway } from './support.js';

const starters = content.decks.flatMap(({ cards }) => cards);
const extras = content.cards.filter(({ id }) => !starters.includes(id));
const sold = extras.find(({ type, price }) => type === 'meme' && price > 0);

/** Plays a Meme, against a secret that has been moved to suit it. */
async function playToWin(server, seat) {
  const finish = await seat.playMeme();
  const [{ table }] = server.tables;
  const { push, pull } = table.match.score({ ...table.debate.staged, ...table.debate.played }).outcomes.AUTH_LEFT;
  table.match.stub = scaled(plus(push, pull), -1);
  finish();
}

describe.each(ENGINES)('on %s', (engine) => {
  test("a round's Pill is stored before it is shown, and the match goes in the history", async () => {
    const crucible = tameSources();
    const server = await serveOn(engine, { crucible });
    const ada = await signUp(server.url);
    const seat = await sitAt(server.url, ada.token, { kind: 'bots' });
    for (let round = 1; round <= 5; round++) {
      await seat.sees({ match: { round: { number: round } } });
      await playToWin(server, seat);
      await seat.sees({ match: { round: { status: 'RESOLVED' } } });
      expect([seat.connection.view.pills, (await ada.read()).pills]).toEqual([round, round]);
      crucible.time += 20_000;
    }
    const { body: matches } = await ada.call('GET', '/matches');
    expect(matches).toMatchObject([{ faction: 'AUTH_LEFT', rounds: 5, finished: true, pills: 5 }]);
    expect(matches[0].standings[0]).toMatchObject({ name: 'Ada', bot: false, place: 1 });
    expect((await ada.call('GET', '/export')).body).toMatchObject({ profile: { pills: 5 }, matches });
  });

  test('a quick match between people moves their ratings once, a leaver comes last, and bots alone move none', async () => {
    const crucible = tameSources();
    const server = await serveOn(engine, { crucible });
    const people = [await signUp(server.url), await signUp(server.url, 'Bob'), await signUp(server.url, 'Cy')];
    const sit = ({ token }) => sitAt(server.url, token, { kind: 'quick' });
    const statusLater = (seat) => () => {
      crucible.time += 30_000;
      return seat.connection.view.match?.status;
    };
    const [ada, bob] = [await sit(people[0]), await sit(people[1])];
    crucible.time += 10_000;
    await bob.sees({ match: { number: 1 } });
    bob.connection.leave();
    await ada.sees({ seats: { AUTH_RIGHT: { away: true } } });
    const cy = await sit(people[2]);
    await expect.poll(statusLater(ada)).toBe('RESOLVED');
    await expect.poll(statusLater(cy)).toBe('RESOLVED');
    const { ratingChange } = ada.connection.view.match;
    expect([ratingChange > 0, cy.connection.view.match.ratingChange]).toEqual([true, null]);
    expect((await api(server.url, 'GET', 'leaderboard/crucible')).body).toMatchObject([
      { name: 'Ada', rating: 1000 + ratingChange, matches: 1 },
      { name: 'Bob', rating: expect.toSatisfy((rating) => rating < 1000), matches: 1 },
    ]);
  });

  test('a table goes on while the database is away, and its Pill comes later', async () => {
    const server = await serveOn(engine, { crucible: tameSources(), log: pino({ level: 'silent' }) });
    const ada = await signUp(server.url);
    const seat = await sitAt(server.url, ada.token, { kind: 'bots' });
    const bringBack = await takeAway(server.place);
    await playToWin(server, seat);
    await seat.sees({ pills: 0, unsavedPills: 1, match: { round: { status: 'RESOLVED' } } });
    await bringBack();
    await seat.sees({ pills: 1, unsavedPills: 0 });
    await expect.poll(async () => (await ada.read()).pills).toBe(1);
  });

  test('a Pill that is still waiting for the database is stored at shutdown', async () => {
    const server = await serveOn(engine, { log: pino({ level: 'silent' }) });
    const ada = await signUp(server.url);
    const bringBack = await takeAway(server.place);
    server.profiles.earn(ada.id, { pills: 1 });
    await expect(server.profiles.settle(ada.id)).rejects.toThrow('database');
    await bringBack();
    await server.stop();
    const { url } = await serve({ data: server.place.data }, { databaseUrl: server.place.databaseUrl });
    expect((await ada.read(url)).pills).toBe(1);
  });

  test('of records that are repeated or come out of order the latest stays, and 50 matches are kept', async () => {
    const { url, profiles } = await serveOn(engine);
    const ada = await signUp(url);
    const record = (id, rounds, pills, playedAt = 0) => {
      profiles.earn(ada.id, { matches: [{ id, rounds, pills, playedAt }] });
      return profiles.settle(ada.id);
    };
    await Promise.all([record('a', 2, 2), record('a', 1, 1), record('a', 2, 2), record('a', 4, 3), record('a', 3, 2)]);
    await record('a', 3, 2);
    expect((await ada.call('GET', '/matches')).body).toMatchObject([{ id: 'a', rounds: 4, pills: 3 }]);
    for (let match = 1; match <= 50; match++) await record(`m${match}`, 1, 0, match);
    const ids = (await ada.call('GET', '/matches')).body.map(({ id }) => id);
    expect([ids.length, ids[0], ids.at(-1)]).toEqual([50, 'm50', 'm1']);
  });

  test('Pills buy a card or a skin once, and a deck of owned cards can be saved and played', async () => {
    const server = await serveOn(engine, { crucible: tameSources() });
    const ada = await signUp(server.url);
    const skin = content.skins.find(({ currency }) => currency === 'pills');
    const [{ cards: starter }] = content.decks;
    const cards = starter.with(
      starter.findIndex((id) => content.cards.find((card) => card.id === id).type === 'meme'),
      sold.id,
    );
    const refusal = async (...request) => {
      const { status, body } = await ada.call(...request);
      return `${status} ${body.message}`;
    };
    await setFields(await open(server.place), ada.id, { coins: 9999 });
    for (const path of [`/cards/${sold.id}`, `/skins/${skin.id}`])
      expect(await refusal('PUT', path)).toMatch(/^402 .* Pills, and you have 0/);
    expect(await refusal('PUT', '/decks/my-1', { name: 'Mine', cards })).toBe(`403 You do not own ${sold.name}.`);
    expect(await refusal('PUT', '/decks/my-1', { name: 'Mine', cards: starter.slice(1) })).toMatch(
      /^403 A deck is 12 Memes and 8 Items/,
    );
    expect(await refusal('PUT', '/decks/yours', { name: 'Mine', cards: starter })).toMatch(/^400/);

    await setFields(await open(server.place), ada.id, { pills: sold.price + skin.price });
    await Promise.all(
      [1, 2, 3].flatMap(() => [ada.call('PUT', `/cards/${sold.id}`), ada.call('PUT', `/skins/${skin.id}`)]),
    );
    const { body: profile } = await ada.call('PUT', '/decks/my-1', { name: '  ', cards });
    expect(profile).toMatchObject({ pills: 0, coins: 9999, decks: [{ id: 'my-1', name: 'My deck', cards }] });
    const { connection } = await sitAt(server.url, ada.token, { kind: 'bots', faction: 'AUTH_LEFT', deck: 'my-1' });
    expect(cards).toEqual(expect.arrayContaining(connection.view.match.hand));

    for (let deck = 2; deck <= MAX_DECKS; deck++) await ada.call('PUT', `/decks/my-${deck}`, { name: 'More', cards });
    expect(await refusal('PUT', '/decks/my-extra', { name: 'More', cards })).toMatch(/^403 You can keep/);
    expect((await ada.call('DELETE', '/decks/my-1')).body.decks).toHaveLength(MAX_DECKS - 1);
  });

  test('a card that is not sold can be given, once', async () => {
    const { url, profiles } = await serveOn(engine);
    const ada = await signUp(url);
    const gift = extras.find(({ price }) => price === null);
    expect((await ada.call('PUT', `/cards/${gift.id}`)).status).toBe(403);
    const give = () =>
      profiles.change(ada.id, (db, stored) => new Purse(db, stored, content).add({ item: gift.id, count: 1 }));
    expect((await give())[1]).toEqual([{ kind: 'card', name: gift.name, count: 1 }]);
    expect(await give()).toMatchObject([{ cards: expect.arrayContaining([gift.id]) }, []]);
  });
});
