import { pino } from 'pino';
import { describe, expect, test } from 'vitest';
import { adjustRound, kill } from '../../bench/virtual-room/staging.ts';
import { createRoom } from '../../packages/sdk/src/public.ts';
import { api, signUp } from '../support/api.js';
import { ENGINES, emptyPlace } from '../support/databases.js';
import { play, serve } from '../support/server.js';
import { open, takeAway } from './support.js';

const read = async (profile, path) => (await profile.call('GET', path)).body;

describe.each(ENGINES)('on %s', (engine) => {
  async function gather(names, settings, linkIn = ({ url }) => url) {
    const place = await emptyPlace(engine);
    const server = await serve(
      { data: place.data, mode: 'teams', ...settings },
      { databaseUrl: place.databaseUrl, log: pino({ level: 'silent' }) },
    );
    const link = await linkIn(server);
    const people = [];
    for (const name of names) {
      const profile = await signUp(server.url, name);
      people.push({ ...profile, ...(await play(link, name, profile.token)) });
      await expect.poll(() => server.room().results.accounts.get(server.body(name)).ratings).not.toBeNull();
    }
    server.clock.step(600);
    /** Team 1 wins. */
    function finish() {
      adjustRound(server.room().host, { scores: [30, 0] });
      server.clock.step(1);
    }
    return { server, place, people, finish };
  }

  test('a public match moves the ratings and the board, spares no loser who leaves, and is exported and deleted', async () => {
    const {
      server,
      place,
      people: [ada, bob],
      finish,
    } = await gather(['Ada', 'Bob']);
    kill(server.room().host, server.body('Bob'), server.body('Ada'));
    server.clock.step(1);
    await bob.connection.leave();
    await expect.poll(() => server.names()).toEqual(['Ada']);
    finish();
    const [[won], [lost]] = [await read(ada, '/arena-matches'), await read(bob, '/arena-matches')];
    expect([won, lost]).toMatchObject([
      { mode: 'teams', outcome: 'won', place: 1, of: 2, kills: 1, scores: [30, 0] },
      { outcome: 'lost', place: 2, deaths: 1 },
    ]);
    expect([won.ratingChange > 0, lost.ratingChange < 0]).toEqual([true, true]);
    expect((await api(server.url, 'GET', 'leaderboard/teams')).body).toEqual([
      { id: ada.id, name: 'Ada', rating: 1000 + won.ratingChange, matches: 1 },
      { id: bob.id, name: 'Bob', rating: 1000 + lost.ratingChange, matches: 1 },
    ]);
    expect((await api(server.url, 'GET', 'leaderboard/ctf')).body).toEqual([]);
    expect((await api(server.url, 'GET', 'leaderboard/golf')).status).toBe(404);
    expect(await read(bob, '/export')).toMatchObject({
      arenaMatches: [lost],
      ratings: [{ mode: 'teams', matches: 1 }],
    });
    await bob.call('DELETE');
    for (const table of ['ratings', 'arena_matches'])
      expect(await (await open(place)).selectFrom(table).select('profile_id').execute()).toEqual([
        { profile_id: ada.id },
      ]);
  });

  test.each([
    ['in a private room', ['Ada', 'Bob'], {}, async ({ url }) => (await createRoom(url, { mode: 'teams' })).link],
    ['against bots', ['Ada'], { bots: 2 }],
  ])('a match %s goes in the history, and moves no rating', async (_, ...setting) => {
    const {
      people: [ada],
      finish,
    } = await gather(...setting);
    finish();
    expect([await read(ada, '/arena-matches'), await read(ada, '/ratings')]).toMatchObject([
      [{ ratingChange: null }],
      [],
    ]);
  });

  test('matches that end while the database is away each count once', async () => {
    const {
      server,
      place,
      people: [ada],
      finish,
    } = await gather(['Ada', 'Bob']);
    const bringBack = await takeAway(place);
    finish();
    server.clock.step(20 * 60);
    finish();
    await server.profiles.earnings.keepOnDisk();
    await bringBack();
    await expect.poll(() => read(ada, '/ratings')).toMatchObject([{ matches: 2 }]);
    const changes = (await read(ada, '/arena-matches')).map(({ ratingChange }) => ratingChange);
    expect((await read(ada, '/ratings'))[0].rating).toBe(1000 + changes[0] + changes[1]);
  });
});
