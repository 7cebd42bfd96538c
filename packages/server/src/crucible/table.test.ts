import { ANIMATION_SECONDS, cardCalled, rivalsOf, seededRandom } from '@guncircle/shared';
import { expect, test } from 'vitest';
import { loadPack } from '../content/load-pack.ts';
import { GRACE_MS, Table } from './table.ts';
import { recordFor, viewFor } from './table-view.ts';

const { content, headlines } = loadPack();
const DEBATE_MS = content.crucible.debateSeconds * 1000;
const ITEMS_MS = content.crucible.itemSeconds * 1000;
const BOARD_MS = (ANIMATION_SECONDS + content.crucible.boardSeconds) * 1000;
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
    const when = { match: table.matchNumber, round: table.match?.round, step: table.debate?.step };
    const play = more.play && { target: rivalsOf(seat(name).faction ?? 'LIB_LEFT')[0], raise: false, ...more.play };
    table.hear(seat(name), { type, ...when, ...more, play }, now);
    wait(0);
  };
  const held = (name, type) => view(name).match.hand.filter((id) => cardCalled(content, id).type === type);
  for (const name of names) {
    table.admit(guest(name), {}, now);
    seat(name).awaySince = null;
  }
  wait(0);
  const playStep = (name) => say(name, 'play', { play: { meme: held(name, 'meme')[0], items: [] } });
  /** Both steps, if nobody holds the second up. */
  const playAny = (name) => {
    playStep(name);
    if (table.status === 'DEBATE_PHASE' && !table.debate.played[seat(name).faction]) playStep(name);
  };
  const waitOutMatch = () => {
    while (!table.isOver) wait(DEBATE_MS);
  };
  const drop = (name) => Object.assign(seat(name), { awaySince: now });
  return { table, seat, view, wait, say, held, playAny, playStep, waitOutMatch, drop };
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
  table.match.positions.AUTH_LEFT.currency = 0;
  expect(() => say('Ada', 'play', { play: { meme, items: [held('Ada', 'item')[0]] } })).toThrow(
    /Labor, and you have 0/,
  );
  playAny('Ada');
  expect(() => playAny('Ada')).toThrow('already played');
  wait(DEBATE_MS);
  expect(() => say('B', 'play', { step: 'meme', play: { meme: held('B', 'meme')[0], items: [] } })).toThrow(
    'Memes are down',
  );
  for (const change of [{ meme: held('Ada', 'meme').find((id) => id !== meme) }, { raise: true }])
    expect(() => say('Ada', 'play', { play: { meme, items: [], ...change } })).toThrow('cannot be changed');
  expect(() => say('Ada', 'stage', { play: null })).toThrow('cannot be changed');
  wait(ITEMS_MS);
  expect(() => playAny('B')).toThrow('Too late');
  wait(BOARD_MS);
  expect(() => say('B', 'play', { round: 1, play: { meme: held('B', 'meme')[0], items: [] } })).toThrow('Too late');
});

test('when time runs out the staged cards are played, or else a Meme', () => {
  const { view, say, held, wait } = tableOf('quick', 'Ada', 'Bob', 'C', 'D');
  const play = { meme: held('Ada', 'meme').at(-1), items: [held('Ada', 'item')[0]] };
  const [first] = held('Bob', 'meme');
  say('Ada', 'stage', { play });
  wait(DEBATE_MS);
  wait(ITEMS_MS - 1);
  expect(view('Bob').match.round.status).toBe('DEBATE_PHASE');
  wait(1);
  expect(view('Bob').match.history[0].outcomes).toMatchObject({
    AUTH_LEFT: { play },
    AUTH_RIGHT: { play: { meme: first, items: [] } },
  });
  expect([view('Ada').match.autoPlays, view('Bob').match.autoPlays]).toEqual([{ 1: 'staged' }, { 1: 'firstMeme' }]);
});

test('the board stays a while after its animation, or until all are ready, and the animation is never cut', () => {
  const { view, say, playAny, wait } = tableOf('bots', 'Ada');
  const round = () => view('Ada').match.round;
  playAny('Ada');
  wait(BOARD_MS - 1);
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
  playAny('Ada');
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
  const { table, seat, view, say, playStep, wait } = tableOf('bots', 'Ada');
  const statuses = [];
  let record = null;
  for (let round = 1; round <= 5; round++) {
    playStep('Ada');
    table.hear(seat('Ada'), { type: 'play', match: 1, round, step: 'items', play: view('Ada').match.staged }, 0);
    table.step(0);
    expect(view('Ada').match).toMatchObject({ round: { status: 'RESOLVING' }, history: { length: round - 1 } });
    record = recordFor(table, seat('Ada'), 'id');
    wait(0);
    statuses.push(view('Ada').match.status);
    wait(round < 5 ? BOARD_MS : 600_000);
  }
  expect(statuses.map((status) => status === 'RESOLVED')).toEqual([false, false, false, false, true]);
  const wins = view('Ada').match.history.filter(({ outcomes }) => outcomes.AUTH_LEFT.place === 1).length;
  expect(record).toMatchObject({ rounds: 5, finished: true, pills: wins, standings: { length: 4 } });
  say('Ada', 'ready');
  expect(view('Ada').match).toMatchObject({
    number: 2,
    round: { number: 1 },
    history: [],
    positions: { AUTH_LEFT: { currency: 4 } },
  });
});

test('no Pill is paid for a round that a bot plays for someone who has left', () => {
  const { table, view, say, wait } = tableOf('bots', 'Ada');
  say('Ada', 'leave');
  for (let round = 1; round <= 5; round++) {
    wait(DEBATE_MS);
    wait(ITEMS_MS);
    Object.assign(table.match.history.at(-1).outcomes.AUTH_LEFT, { place: 1 });
    wait(BOARD_MS);
  }
  expect([view('Ada').match.history.length, view('Ada').match.pillRounds.AUTH_LEFT]).toEqual([5, []]);
});

test('a host who drops keeps the start for a while, and an idle player cannot block a rematch', () => {
  const { view, say, drop, seat, wait, waitOutMatch } = tableOf('private', 'Ada', 'Bob');
  drop('Ada');
  wait(GRACE_MS - 1);
  expect(view('Bob').isHost).toBe(false);
  wait(1);
  say('Bob', 'start');
  seat('Ada').awaySince = null;
  waitOutMatch();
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
  const { table, view, say, drop, wait, waitOutMatch } = tableOf('private', 'Ada', 'Bob');
  say('Ada', 'start');
  waitOutMatch();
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

test('a match in which every clock runs out takes under five minutes', () => {
  expect(content.crucible.rounds * (DEBATE_MS + ITEMS_MS + BOARD_MS)).toBeLessThan(300_000);
});

test('the Memes show only their directions and raises, but to one who can peek, and a raise is used up', () => {
  const { view, say, held, playStep, wait } = tableOf('quick', 'Ada', 'Bob', 'Cy', 'Di');
  const [meme] = held('Ada', 'meme');
  say('Ada', 'play', { play: { meme, items: [], raise: true } });
  for (const name of ['Bob', 'Cy']) playStep(name);
  expect(view('Cy').match.tells).toBeNull();
  playStep('Di');
  const tell = { signs: cardCalled(content, meme).direction.map(Math.sign), raise: true };
  expect(['Bob', 'Cy'].map((name) => view(name).match.tells.AUTH_LEFT)).toEqual([tell, { ...tell, meme }]);
  wait(ITEMS_MS);
  wait(BOARD_MS);
  expect(view('Bob').match.history[0].stakes).toBe(2);
  expect(() => say('Ada', 'play', { play: { meme: held('Ada', 'meme')[0], items: [], raise: true } })).toThrow(
    'already raised',
  );
});

test("a private table's host sets its rounds, time and bots, between matches", () => {
  const { table, view, say, wait, waitOutMatch } = tableOf('private', 'Ada', 'Bob');
  const options = { rounds: 3, seconds: 50, bots: 'hard', draft: false };
  expect(() => say('Bob', 'configure', { options })).toThrow('Only the host');
  say('Ada', 'configure', { options });
  say('Ada', 'start');
  expect([view('Bob').options, table.deadline]).toEqual([options, 50_000]);
  wait(50_000);
  expect(table.deadline).toBe(80_000);
  expect(() => say('Ada', 'configure', { options })).toThrow('between matches');
  waitOutMatch();
  say('Ada', 'configure', { options: { rounds: 7 } });
  expect(view('Bob')).toMatchObject({
    options: { rounds: 7 },
    match: { rounds: 3, history: { length: 3 } },
  });
  expect(new Table('quick', { content }, 0, options).options).toMatchObject({ rounds: 5, bots: 'normal' });
});

test('friends watch a private table, see no hand, and can play the next match', () => {
  const { table, seat, view, say, playStep, wait, waitOutMatch } = tableOf('private', 'Ada', 'Bob', 'Cy', 'Di', 'Eve');
  say('Di', 'watch');
  say('Ada', 'start');
  table.admit(guest('Flo'), {}, 0);
  seat('Flo').awaySince = null;
  expect(view('Ada').watchers).toEqual(['Di', 'Eve', 'Flo']);
  for (const name of ['Ada', 'Bob', 'Cy']) playStep(name);
  const seen = JSON.stringify(view('Eve'));
  expect(view('Eve')).toMatchObject({ you: null, match: { tells: { LIB_LEFT: { raise: false } } } });
  expect(content.cards.filter(({ id }) => seen.includes(`"${id}"`))).toEqual([]);
  expect(() => say('Eve', 'stage', { play: null })).toThrow('You are watching');
  waitOutMatch();
  for (const name of ['Eve', 'Ada', 'Bob', 'Cy']) say(name, 'ready');
  wait(4000);
  expect(view('Eve')).toMatchObject({
    you: 'LIB_RIGHT',
    watchers: ['Di', 'Flo'],
    match: { number: 2, hand: { length: 9 } },
  });
});

test('in a draft everyone picks a deck from passed hands, and is then dealt it', () => {
  const { table, view, say, wait } = tableOf('private', 'Ada', 'Bob');
  say('Ada', 'configure', { options: { draft: true } });
  say('Ada', 'start');
  const { draft } = table;
  const take = (name) => say(name, 'pick', { pass: draft.pass, card: view(name).draft.hand[0] });
  expect(() => say('Ada', 'pick', { pass: 1, card: 'tinfoil-hat' })).toThrow('not in this hand');
  const bobs = [...view('Bob').draft.hand];
  for (const name of ['Ada', 'Ada', 'Bob']) take(name);
  expect(() => take('Ada')).toThrow('moved on');
  take('Bob');
  expect(view('Ada').draft).toMatchObject({ pass: 2, hand: bobs.slice(2), left: 2 });
  while (table.draft) wait(DEBATE_MS);
  for (const picked of Object.values(draft.picked))
    expect(picked.map((id) => cardCalled(content, id).type)).toEqual([
      ...Array(12).fill('meme'),
      ...Array(8).fill('item'),
    ]);
  expect(draft.picked.AUTH_RIGHT).toEqual(expect.arrayContaining([...bobs.slice(0, 2), ...view('Bob').match.hand]));
});

test('a lesson is three rounds with no clock, and only it says how the phrases lean', () => {
  const { table, view, say, playAny, wait } = tableOf('lesson', 'Ada');
  for (let round = 1; round <= 3; round++) {
    wait(600_000);
    expect(view('Ada').match).toMatchObject({ round: { number: round, status: 'DEBATE_PHASE' }, clues: { length: 2 } });
    playAny('Ada');
    if (round < 3) say('Ada', 'ready');
  }
  expect([table.isOver, tableOf('bots', 'Ada').view('Ada').match.clues]).toEqual([true, null]);
});

test("a deck with a faction's own cards is dealt only to that faction", () => {
  const { seat, view, say } = tableOf('private', 'Ada');
  seat('Ada').profile.decks = [{ id: 'mine', cards: content.decks[0].cards }];
  const deckAt = (faction) => {
    say('Ada', 'sit', { faction, deck: 'mine' });
    return view('Ada').deck;
  };
  expect(['AUTH_LEFT', 'LIB_RIGHT'].map(deckAt)).toEqual(['mine', 'moonshot']);
});
