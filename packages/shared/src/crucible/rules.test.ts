import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { type CrucibleContent, deckFault } from './cards.ts';
import { byFaction, FACTIONS, rivalsOf } from './factions.ts';
import { NO_FORCE, playFault, project } from './play.ts';
import { scoreRound, standingsAfter } from './round.ts';

const meme = (id, direction, impact, defense) => ({
  id,
  name: id,
  type: 'meme',
  direction,
  impact,
  defense,
  effects: [],
});
const item = (id, push, defense, cost, ...effects) => ({ id, name: id, type: 'item', push, defense, cost, effects });
const EFFECTS = {
  amplify: { percent: 50 },
  flip: { axis: 'x' },
  copy: { percent: 50 },
  muffle: { percent: 75 },
  cancel: {},
  damp: { axis: 'x', percent: 50 },
  wager: { points: 2 },
  tax: { amount: 4 },
  income: { amount: 2 },
  interest: { percent: 50 },
  linger: { percent: 50 },
};

const content = {
  cards: [
    meme('left', [-9, 0, 0], 6, 0),
    meme('delta', [-1, 0, 0], 3, 50),
    meme('slant', [0, 3, 4], 5, 20),
    item('hat', [0, 0, 0], 40, 2),
    item('stamp', [0, 2, 0], 0, 1),
    { ...item('red', [0, 0, 0], 0, 1), faction: 'AUTH_LEFT' },
    { ...item('blue', [0, 0, 0], 0, 1), faction: 'AUTH_RIGHT' },
    ...Object.entries(EFFECTS).map(([kind, fields]) => item(kind, [0, 0, 0], 0, 1, { kind, ...fields })),
  ],
  powers: [],
  crucible: {
    points: [3, 2, 1, 0],
    rounds: 5,
    topStakes: 3,
    raise: 1,
    maxItems: 3,
    maxDefense: 80,
    rivalPull: -1,
    deck: { meme: 3, item: 1 },
    maxCopies: 2,
  },
} as CrucibleContent;

const play = (meme, ...items) => ({ meme, items, target: 'AUTH_LEFT', raise: false });
const seated = (...values) => byFaction((faction) => values[FACTIONS.indexOf(faction)]);
const column = (outcomes, field) => FACTIONS.map((faction) => outcomes[faction][field]);
const position = { currency: 3, lasting: NO_FORCE, canRaise: true };
const seat = { faction: 'AUTH_RIGHT', ...position };
/** Everyone faces the next seat. */
function score(stub, plays, { round = 1, rules = content } = {}) {
  const facing = byFaction((faction) => ({ ...plays[faction], target: rivalsOf(faction)[0] }));
  return scoreRound(
    rules,
    round,
    stub,
    facing,
    byFaction(() => position),
  );
}

describe('a stack of cards', () => {
  it("pushes by its Meme's impact, whatever the length of its direction, and adds its Items", () => {
    expect(project(content, seat, play('left')).push).toEqual([-6, 0, 0]);
    expect(project(content, seat, play('slant', 'stamp', 'hat'))).toMatchObject({
      push: [0, 5, 4],
      defense: 60,
      cost: 3,
    });
  });

  it('has no more defence than the limit', () => {
    expect(project(content, seat, play('delta', 'hat')).defense).toBe(80);
  });

  const hand = ['left', 'delta', 'hat', 'stamp', 'stamp', 'stamp'];

  it.each([
    [play('left'), null],
    [play('left', 'stamp', 'stamp', 'stamp'), null],
    [play('slant'), 'You do not hold that card.'],
    [play('left', 'hat', 'hat'), 'You do not hold that card.'],
    [{ ...play('left'), target: 'AUTH_RIGHT' }, 'Face a rival.'],
    [{ ...play('left'), raise: true }, 'You have already raised in this match.'],
    [play('hat'), 'Items go on a Meme. Stage one first.'],
    [play('left', 'delta'), 'Only Items stack on a Meme.'],
    [play('left', 'hat', 'stamp', 'stamp', 'stamp'), 'A Meme takes at most 3 Items.'],
    [play('left', 'hat', 'stamp', 'stamp'), 'That comes to 4 Dinars, and you have 3.'],
  ])('%j has the fault %j', (played, fault) => {
    expect(playFault(content, { ...seat, hand, canRaise: false }, played)).toBe(fault);
  });
});

describe('a round', () => {
  const plays = seated(play('delta'), play('left'), play('left'), play('left'));

  it.each([
    [-1, 6],
    [1, 0],
  ])("adds the rivals' mean push times a pull of %i, less defence", (rivalPull, x) => {
    const rules = { ...content, crucible: { ...content.crucible, rivalPull } };
    expect(score([6, 0, 0], plays, { rules }).outcomes.AUTH_LEFT).toMatchObject({ result: [x, 0, 0], distance: x });
  });

  it('shares the points of the places that tie', () => {
    const { outcomes } = score([6, 0, 0], plays);
    // The last seat faces the gentle one, and so is pulled by two strong pushes.
    expect(column(outcomes, 'distance')).toEqual([6, 4.5, 4.5, 6]);
    expect(column(outcomes, 'place')).toEqual([3, 1, 1, 3]);
    expect(column(outcomes, 'points')).toEqual([0.5, 2.5, 2.5, 0.5]);
  });

  it('has stakes that climb, and that each raise adds to for everyone', () => {
    expect([1, 2, 3, 4, 5].map((round) => score([6, 0, 0], plays, { round }).stakes)).toEqual([1, 1, 2, 2, 3]);
    const { outcomes } = score([6, 0, 0], { ...plays, LIB_LEFT: { ...play('left'), raise: true } }, { round: 3 });
    expect(column(outcomes, 'points')).toEqual([1.5, 7.5, 7.5, 1.5]);
    expect(column(outcomes, 'after').map(({ canRaise }) => canRaise)).toEqual([true, true, false, true]);
  });

  it('always pays six points, more to the nearer, and the same in any seat', () => {
    const axis = fc.double({ min: -10, max: 10, noNaN: true });
    const anyPlay = fc.record({
      meme: fc.constantFrom('left', 'delta', 'slant'),
      items: fc.subarray(['hat', 'stamp', 'amplify', 'copy', 'muffle', 'cancel', 'damp'], { maxLength: 3 }),
    });
    const property = fc.property(
      fc.tuple(axis, axis, axis),
      fc.tuple(anyPlay, anyPlay, anyPlay, anyPlay),
      (stub, four) => {
        const { outcomes } = score(stub, seated(...four));
        const all = Object.values(outcomes);
        expect(all.reduce((sum, { points }) => sum + points, 0)).toBe(6);
        for (const a of all) {
          for (const b of all) expect(Math.sign(a.points - b.points)).toBe(Math.sign(b.distance - a.distance));
        }
        const turned = score(stub, seated(...four.slice(1), four[0])).outcomes;
        expect(column(turned, 'points')).toEqual([...all.slice(1), all[0]].map(({ points }) => points));
      },
    );
    fc.assert(property, { seed: 1 });
  });
});

describe('an effect', () => {
  const [own, faced] = FACTIONS;
  const withItems = (items, facedItems = []) =>
    score([6, 0, 0], seated(play('left', ...items), play('left', ...facedItems), play('left'), play('left')));

  it.each([
    [['amplify'], { [own]: { push: [-9, 0, 0] } }],
    [['flip'], { [own]: { push: [6, 0, 0] } }],
    [['copy'], { [own]: { push: [-9, 0, 0] }, [faced]: { push: [-6, 0, 0] } }],
    [['muffle'], { [faced]: { push: [-1.5, 0, 0] } }],
    [['muffle', 'muffle'], { [faced]: { push: [0, 0, 0] } }],
    [['damp'], { [own]: { result: [3, 0, 0] } }],
    [['wager', 'damp'], { [own]: { points: 5 } }],
    [['wager', 'flip'], { [own]: { points: -2 } }],
    [['tax'], { [own]: { after: { currency: 5 } }, [faced]: { after: { currency: 0 } } }],
    [['income'], { [own]: { after: { currency: 4 } } }],
    [['interest'], { [own]: { after: { currency: 3 } } }],
    [['linger', 'stamp'], { [own]: { after: { lasting: { push: [0, 1, 0], defense: 0 } } } }],
  ])('%j acts, and is listed', (items, expected) => {
    const { outcomes, acts } = withItems(items);
    // As it is sent, with no negative zero.
    expect(JSON.parse(JSON.stringify(outcomes))).toMatchObject(expected);
    expect(acts.map(({ card }) => card).sort()).toEqual(items.filter((id) => id in EFFECTS).sort());
  });

  it('cancels the costliest Item, which is still paid for, but never one that cancels', () => {
    const { outcomes, acts } = withItems(['cancel'], ['stamp', 'hat']);
    expect(outcomes[faced]).toMatchObject({ defense: 0, push: [-6, 2, 0], after: { currency: 0 } });
    expect(acts).toMatchObject([{ by: own, on: faced, item: 'hat' }]);
    expect(withItems(['cancel'], ['cancel']).acts[0].item).toBeUndefined();
  });

  it('lasts into the next stack, and a power acts with no card', () => {
    const powers = [{ faction: 'AUTH_RIGHT', effects: [{ kind: 'amplify', percent: -50 }] }];
    const lasting = { push: [0, 1, 0], defense: 20 };
    expect(project({ ...content, powers }, { ...seat, lasting }, play('left'))).toMatchObject({
      push: [-3, 1, 0],
      defense: 20,
    });
  });
});

describe('the standings', () => {
  const round = (...scores) => ({ outcomes: seated(...scores.map(([points, distance]) => ({ points, distance }))) });

  it('go by points, then by the smaller distance, and share a place only if both are level', () => {
    const history = [round([0, 9], [1, 0.1], [2, 0.3], [3, 1]), round([3, 1], [1.5, 0.2], [0.5, 0], [0, 8])];
    expect(standingsAfter(history)).toEqual([
      { faction: 'LIB_RIGHT', place: 1, points: 3, distance: 9 },
      { faction: 'AUTH_LEFT', place: 2, points: 3, distance: 10 },
      { faction: 'AUTH_RIGHT', place: 3, points: 2.5, distance: 0.3 },
      { faction: 'LIB_LEFT', place: 3, points: 2.5, distance: 0.3 },
    ]);
  });
});

it.each([
  [['left', 'left', 'delta', 'hat'], null],
  [['left', 'left', 'left', 'hat'], 'A deck may have at most 2 of left.'],
  [['left', 'delta', 'hat', 'hat'], 'A deck is 3 Memes and 1 Item, and this has 2 and 2.'],
  [['left', 'red', 'blue'], 'A deck may have the cards of only one faction.'],
  [['left', 'delta', 'joker', 'hat'], 'There is no card "joker".'],
])('the deck %j has the fault %j', (cards, fault) => {
  expect(deckFault(content, cards)).toBe(fault);
});
