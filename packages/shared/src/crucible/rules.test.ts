import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { type CrucibleContent, deckFault } from './cards.ts';
import { byFaction, FACTIONS } from './factions.ts';
import { playFault, project } from './play.ts';
import { scoreRound, standingsAfter } from './round.ts';

const meme = (id, direction, impact, defense) => ({ id, name: id, type: 'meme', direction, impact, defense });
const item = (id, push, defense, cost) => ({ id, name: id, type: 'item', push, defense, cost });

const content = {
  cards: [
    meme('left', [-9, 0, 0], 6, 0),
    meme('delta', [-1, 0, 0], 3, 50),
    meme('slant', [0, 3, 4], 5, 20),
    item('hat', [0, 0, 0], 40, 2),
    item('stamp', [0, 2, 0], 0, 1),
  ],
  crucible: {
    points: [3, 2, 1, 0],
    maxItems: 3,
    maxDefense: 80,
    rivalPull: -1,
    deck: { meme: 3, item: 1 },
    maxCopies: 2,
  },
} as CrucibleContent;

const play = (meme, ...items) => ({ meme, items });
const seated = (...values) => byFaction((faction) => values[FACTIONS.indexOf(faction)]);
const column = (outcomes, field) => FACTIONS.map((faction) => outcomes[faction][field]);

describe('a stack of cards', () => {
  it("pushes by its Meme's impact, whatever the length of its direction, and adds its Items", () => {
    expect(project(content, play('left')).push).toEqual([-6, 0, 0]);
    expect(project(content, play('slant', 'stamp', 'hat'))).toEqual({ push: [0, 5, 4], defense: 60, cost: 3 });
  });

  it('has no more defence than the limit', () => {
    expect(project(content, play('delta', 'hat')).defense).toBe(80);
  });

  const hand = ['left', 'delta', 'hat', 'stamp', 'stamp', 'stamp'];

  it.each([
    [play('left'), null],
    [play('left', 'stamp', 'stamp', 'stamp'), null],
    [play('slant'), 'You do not hold that card.'],
    [play('left', 'hat', 'hat'), 'You do not hold that card.'],
    [play('hat'), 'Items go on a Meme. Stage one first.'],
    [play('left', 'delta'), 'Only Items stack on a Meme.'],
    [play('left', 'hat', 'stamp', 'stamp', 'stamp'), 'A Meme takes at most 3 Items.'],
    [play('left', 'hat', 'stamp', 'stamp'), 'That comes to 4 Dinars, and you have 3.'],
  ])('%j has the fault %j', (played, fault) => {
    expect(playFault(content, { faction: 'AUTH_RIGHT', hand, currency: 3 }, played)).toBe(fault);
  });
});

describe('a round', () => {
  const plays = seated(play('delta'), play('left'), play('left'), play('left'));

  it.each([
    [-1, 6],
    [1, 0],
  ])("adds the rivals' mean push times a pull of %i, less defence", (rivalPull, x) => {
    const rules = { ...content, crucible: { ...content.crucible, rivalPull } };
    expect(scoreRound(rules, [6, 0, 0], plays).AUTH_LEFT).toMatchObject({ result: [x, 0, 0], distance: x });
  });

  it('shares the points of the places that tie', () => {
    const outcomes = scoreRound(content, [6, 0, 0], plays);
    expect(column(outcomes, 'distance')).toEqual([6, 5, 5, 5]);
    expect(column(outcomes, 'place')).toEqual([4, 1, 1, 1]);
    expect(column(outcomes, 'points')).toEqual([0, 2, 2, 2]);
  });

  it('always pays six points, more to the nearer, and the same in any seat', () => {
    const axis = fc.double({ min: -10, max: 10, noNaN: true });
    const anyPlay = fc.record({
      meme: fc.constantFrom('left', 'delta', 'slant'),
      items: fc.subarray(['hat', 'stamp']),
    });
    const property = fc.property(
      fc.tuple(axis, axis, axis),
      fc.tuple(anyPlay, anyPlay, anyPlay, anyPlay),
      (stub, four) => {
        const outcomes = scoreRound(content, stub, seated(...four));
        const all = Object.values(outcomes);
        expect(all.reduce((sum, { points }) => sum + points, 0)).toBe(6);
        for (const a of all) {
          for (const b of all) expect(Math.sign(a.points - b.points)).toBe(Math.sign(b.distance - a.distance));
        }
        const reversed = scoreRound(content, stub, seated(...four.toReversed()));
        expect(column(reversed, 'points').reverse()).toEqual(column(outcomes, 'points'));
      },
    );
    fc.assert(property, { seed: 1 });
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
  [['left', 'delta', 'hat', 'hat'], 'A deck is 3 Memes and 1 Items, and this has 2 and 2.'],
  [['left', 'delta', 'joker', 'hat'], 'There is no card "joker".'],
])('the deck %j has the fault %j', (cards, fault) => {
  expect(deckFault(content, cards)).toBe(fault);
});
