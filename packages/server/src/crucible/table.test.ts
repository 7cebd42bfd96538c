import { cardCalled, seededRandom } from '@guncircle/shared';
import { expect, test } from 'vitest';
import { loadPack } from '../content/load-pack.ts';
import { GRACE_MS, Table } from './table.ts';
import { recordFor, viewFor } from './table-view.ts';

const { content, headlines } = loadPack();
const DEBATE_MS = content.crucible.debateSeconds * 1000;
const guest = (name) => ({ id: name, name, pills: 0, unsaved: { coins: 0, pills: 0 }, decks: [] });

/** A table on a clock of its own, at which everyone named is connected. */
function tableOf(kind, ...names) {
  const random = seededRandom(1);
  const table = new Table(kind, { content, headlines, chance: () => random }, 0);
  let now = 0;
  const seat = (name) => table.seating.find(name);
  const view = (name) => viewFor(table, seat(name));
  const wait = (ms) => {
    now += ms;
    table.step(now);
    if (table.pending) table.reveal(now);
  };
  const say = (name, type, more = {}) => {
    table.hear(seat(name), { type, match: table.matchNumber, round: table.match?.round, ...more }, now);
    wait(0);
  };
  const held = (name, type) => view(name).match.hand.filter((id) => cardCalled(content, id).type === type);
  for (const name of names) {
    table.admit(guest(name), {}, now);
    seat(name).awaySince = null;
  }
  wait(0);
  const playAny = (name) => say(name, 'play', { play: { meme: held(name, 'meme')[0], items: [] } });
  const drop = (name) => Object.assign(seat(name), { awaySince: now });
  return { table, seat, view, wait, say, held, playAny, drop };
}

test('a quick match begins when its wait is over or its seats are full, and then admits nobody', () => {
  const { table, view, wait } = tableOf('quick', 'Ada', 'Bob');
  expect(() => table.admit(guest('Cy'), { faction: 'AUTH_LEFT' }, 0)).toThrow('seat is taken');
  wait(content.crucible.lobbySeconds * 1000 - 1);
  expect(view('Ada').match).toBeNull();
  wait(1);
  expect(Object.values(view('Ada').seats).map(({ bot, played }) => [bot, played])).toEqual([
    [false, false],
    [false, false],
    [true, true],
    [true, true],
  ]);
  expect(() => table.admit(guest('Cy'), {}, 0)).toThrow('begun without you');
  expect(tableOf('quick', 'A', 'B', 'C', 'D').table.match).not.toBeNull();
});

test('at a private table people pick seats and decks until the host starts', () => {
  const { view, say, wait } = tableOf('private', 'Ada', 'Bob');
  const deckOf = (faction) => content.decks.findLast((deck) => deck.faction === faction);
  wait(60_000);
  expect(() => say('Bob', 'start')).toThrow('Only the first');
  expect(() => say('Bob', 'sit', { faction: 'AUTH_LEFT', deck: deckOf('AUTH_LEFT').id })).toThrow('seat is taken');
  expect(() => say('Bob', 'sit', { faction: 'LIB_RIGHT', deck: deckOf('AUTH_LEFT').id })).toThrow('not one of yours');
  say('Bob', 'sit', { faction: 'LIB_RIGHT', deck: deckOf('LIB_RIGHT').id });
  say('Ada', 'start');
  expect(view('Bob').you).toBe('LIB_RIGHT');
  expect(deckOf('LIB_RIGHT').cards).toEqual(expect.arrayContaining(view('Bob').match.hand));
  expect(() => say('Ada', 'start')).toThrow('already begun');
});

test('a card not held, an overspend, a second play and a late play are refused, each with its reason', () => {
  const { table, view, say, held, playAny, wait } = tableOf('quick', 'Ada', 'B', 'C', 'D');
  const [meme] = held('Ada', 'meme');
  const before = view('Ada');
  const stranger = content.cards.find(({ id, type }) => type === 'meme' && !before.match.hand.includes(id)).id;
  for (const type of ['stage', 'play']) {
    expect(() => say('Ada', type, { play: { meme: stranger, items: [] } })).toThrow('do not hold');
    expect(() => say('Ada', type, { play: { meme, items: Array(3).fill(held('Ada', 'item')[0]) } })).toThrow(
      'do not hold',
    );
  }
  expect(view('Ada')).toEqual(before);
  table.match.contenders.AUTH_LEFT.currency = 0;
  expect(() => say('Ada', 'play', { play: { meme, items: [held('Ada', 'item')[0]] } })).toThrow(
    /Labor, and you have 0/,
  );
  playAny('Ada');
  expect(() => playAny('Ada')).toThrow('already played');
  wait(DEBATE_MS);
  expect(() => playAny('B')).toThrow('Too late');
  wait(10_000);
  expect(() => say('B', 'play', { round: 1, play: { meme: held('B', 'meme')[0], items: [] } })).toThrow('Too late');
});

test('when time runs out the staged cards are played, or else a Meme', () => {
  const { view, say, held, wait } = tableOf('quick', 'Ada', 'Bob', 'C', 'D');
  const play = { meme: held('Ada', 'meme').at(-1), items: [held('Ada', 'item')[0]] };
  const [first] = held('Bob', 'meme');
  say('Ada', 'stage', { play });
  wait(DEBATE_MS - 1);
  expect(view('Bob').match.round.status).toBe('DEBATE_PHASE');
  wait(1);
  expect(view('Bob').match.history[0].outcomes).toMatchObject({
    AUTH_LEFT: { play },
    AUTH_RIGHT: { play: { meme: first, items: [] } },
  });
  expect([view('Ada').match.autoPlays, view('Bob').match.autoPlays]).toEqual([{ 1: 'staged' }, { 1: 'firstMeme' }]);
});

test('the board stays 6 s after its animation, or until all are ready, and the animation is never cut', () => {
  const { view, say, playAny, wait } = tableOf('bots', 'Ada');
  const round = () => view('Ada').match.round;
  playAny('Ada');
  wait(9999);
  expect(round()).toMatchObject({ number: 1, status: 'RESOLVED' });
  wait(1);
  playAny('Ada');
  say('Ada', 'ready');
  wait(3999);
  expect(round()).toMatchObject({ number: 2, status: 'RESOLVED' });
  wait(1);
  expect(round()).toMatchObject({ number: 3, status: 'DEBATE_PHASE' });
});

test('a bot plays for one who drops, after time for a reload, until they return', () => {
  const { table, seat, view, say, playAny, drop, wait } = tableOf('private', 'Ada', 'Bob');
  say('Ada', 'start');
  drop('Bob');
  playAny('Ada');
  wait(GRACE_MS - 1);
  expect(view('Ada').seats.AUTH_RIGHT).toMatchObject({ away: true, played: false });
  wait(1);
  say('Ada', 'ready');
  wait(4000);
  expect(view('Ada')).toMatchObject({
    match: { round: { number: 2 } },
    seats: { AUTH_RIGHT: { name: 'Bob', played: false } },
  });
  table.admit(guest('Bob'), {}, 0);
  seat('Bob').awaySince = null;
  playAny('Ada');
  wait(10_000);
  expect(view('Bob')).toMatchObject({ you: 'AUTH_RIGHT', seats: { AUTH_RIGHT: { away: false, played: false } } });
  expect([view('Ada').match.autoPlays, view('Bob').match.autoPlays[1]]).toEqual([{}, 'bot']);
  for (const name of ['Ada', 'Bob']) drop(name);
  expect([table.isAbandoned(30_000), table.isAbandoned(200_000)]).toEqual([false, true]);
});

test('a match is RESOLVED only after its last round, stays so, and a rematch starts afresh', () => {
  const { table, seat, view, say, held, wait } = tableOf('bots', 'Ada');
  const statuses = [];
  let record = null;
  for (let round = 1; round <= 5; round++) {
    table.hear(seat('Ada'), { type: 'play', match: 1, round, play: { meme: held('Ada', 'meme')[0], items: [] } }, 0);
    table.step(0);
    expect(view('Ada').match).toMatchObject({ round: { status: 'RESOLVING' }, history: { length: round - 1 } });
    record = recordFor(table, seat('Ada'), 'id');
    wait(0);
    statuses.push(view('Ada').match.status);
    wait(round < 5 ? 10_000 : 600_000);
  }
  expect(statuses.map((status) => status === 'RESOLVED')).toEqual([false, false, false, false, true]);
  const wins = view('Ada').match.history.filter(({ outcomes }) => outcomes.AUTH_LEFT.place === 1).length;
  expect(record).toMatchObject({ rounds: 5, finished: true, pills: wins, standings: { length: 4 } });
  say('Ada', 'ready');
  expect(view('Ada').match).toMatchObject({ number: 2, round: { number: 1 }, history: [], currency: 3 });
});

test('no Pill is paid for a round that a bot plays for someone who has left', () => {
  const { table, view, say, wait } = tableOf('bots', 'Ada');
  say('Ada', 'leave');
  for (let round = 1; round <= 5; round++) {
    wait(DEBATE_MS);
    Object.assign(table.match.history.at(-1).outcomes.AUTH_LEFT, { place: 1 });
    wait(10_000);
  }
  expect([view('Ada').match.history.length, view('Ada').match.pillRounds.AUTH_LEFT]).toEqual([5, []]);
});

test('a host who drops keeps the start for a while, and an idle player cannot block a rematch', () => {
  const { view, say, drop, seat, wait } = tableOf('private', 'Ada', 'Bob');
  drop('Ada');
  wait(GRACE_MS - 1);
  expect(view('Bob').canStart).toBe(false);
  wait(1);
  say('Bob', 'start');
  seat('Ada').awaySince = null;
  for (let step = 0; step < 10; step++) wait(DEBATE_MS);
  say('Bob', 'ready');
  wait(29_999);
  expect(view('Bob').match).toMatchObject({ number: 1, status: 'RESOLVED' });
  wait(1);
  expect(view('Bob').match).toMatchObject({ number: 2 });
  expect(view('Bob').match.autoPlays).toEqual({});
  expect(seat('Ada')).toBeUndefined();
  expect(view('Bob').seats.AUTH_LEFT.bot).toBe(true);
});

test.each(['leaves', 'drops'])('a rematch is called off when the one who asked for it %s', (how) => {
  const { table, view, say, drop, wait } = tableOf('private', 'Ada', 'Bob');
  say('Ada', 'start');
  for (let step = 0; step < 10; step++) wait(DEBATE_MS);
  say('Bob', 'ready');
  if (how === 'leaves') say('Bob', 'leave');
  else drop('Bob');
  wait(60_000);
  expect(view('Ada').match).toMatchObject({ number: 1, status: 'RESOLVED' });
  expect(table.deadline).toBeNull();
});

test('someone who comes back under a new name has it at the table', () => {
  const { table, view } = tableOf('private', 'Ada', 'Bob');
  table.admit({ ...guest('Bob'), name: 'Ada' }, {}, 0);
  expect(view('Ada').seats.AUTH_RIGHT.name).toBe('Ada 2');
});
