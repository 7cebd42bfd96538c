import { magnitude, pushOf } from '@guncircle/shared';
import { describe, expect, test } from 'vitest';
import { loadContent } from './load-content.ts';
import { loadPack } from './load-pack.ts';
import { packOf, packWithZoe } from './test-pack.js';

const { content, headlines } = loadPack();
const builtIn = { ...content, headlines };
const loadWith = (name, value) => loadContent(packOf({ [`${name}.json`]: { [name]: value } }));
const edited = (name, changes) => builtIn[name].with(0, { ...builtIn[name][0], ...changes });

describe('loading', () => {
  test('a number that is left out is the built-in one', () => {
    const changes = { debateSeconds: 1, boardSeconds: 0, lobbySeconds: 0 };
    expect(loadWith('crucible', { ...changes, hand: { meme: 4 } }).crucible).toEqual({
      ...content.crucible,
      ...changes,
      hand: { meme: 4, item: 4 },
    });
  });

  test.each([
    ['Meme', 'Item'],
    ['MEME', 'ITEM'],
  ])('the types %s and %s are read as lower case', (meme, item) => {
    const cards = content.cards.map((card) => ({ ...card, type: { meme, item }[card.type] }));
    expect(loadWith('cards', cards).cards).toEqual(content.cards);
  });

  const [first, ...rest] = content.decks[0].cards;

  test.each([
    ['cards', edited('cards', { type: 'spell' }), '[0].type: must be one of meme, item, not "spell"'],
    ['cards', edited('cards', { impact: 9 }), '[0].impact: must be from 2 to 8'],
    ['cards', edited('cards', { defense: 81 }), '[0].defense: must be from 0 to 80'],
    ['cards', edited('cards', { direction: [0, 0, 0] }), '[0].direction: must not be [0, 0, 0]'],
    ['cards', edited('cards', { direction: [1, 2] }), '[0].direction: must have at least 3 entries'],
    ['cards', edited('cards', { id: 'racer' }), '[0].id: "racer" is also the id of a skin'],
    ['cards', edited('cards', { id: 'keycard' }), '[0].id: "keycard" is also the id of an item'],
    ['cards', edited('cards', { id: 'coins' }), `[0].id: "coins" is the game's own`],
    ['cards', edited('cards', { effects: [{ kind: 'win' }] }), '[0].effects[0].kind: must be one of amplify'],
    [
      'cards',
      [{ id: 'spy', name: 'Spy', type: 'item', cost: 1, effects: [{ kind: 'peek' }] }],
      '[0].effects: an Item comes too late',
    ],
    [
      'factions',
      [{ id: 'LIB_LEFT', power: 'Luck', cards: [content.cards[0]] }],
      '[0].cards[0].id: "five-year-plan" is already',
    ],
    ['decks', edited('decks', { faction: 'LIB_LEFT' }), "[0].cards: it has another faction's cards"],
    ['crucible', { strength: [2, 1] }, '.strength: the least must come first'],
    ['decks', edited('decks', { cards: ['joker', ...rest] }), '[0].cards[0]: there is no card "joker"'],
    ['decks', edited('decks', { cards: rest }), '[0].cards: A deck is 12 Memes and 8 Items'],
    ['decks', edited('decks', { cards: [first, first, first] }), '[0].cards: A deck may have at most 2'],
    ['decks', content.decks.slice(2), ': there is no starter deck for AUTH_LEFT'],
    ['headlines', edited('headlines', { lean: [0, 0, 0] }), '[0].lean: must not be [0, 0, 0]'],
    ['headlines', headlines.slice(0, 1), ': there must be at least one "does" part'],
    ['crucible', [], ': must be an object'],
    ['crucible', { debateSeconds: 0 }, '.debateSeconds: must be from 1'],
    ['crucible', { debate: 5 }, '.debate: there is no such field'],
    ['crucible', { lean: [8, 3] }, '.lean: the least length must come first'],
    ['crucible', { points: [0, 1, 2, 3] }, '.points: a place must not score more'],
    ['crucible', { hand: { item: 9 } }, '.hand.item: a hand of 9 cannot be drawn from a deck of 8'],
  ])('faulty file %# of %s is refused, by field', (name, value, message) => {
    expect(() => loadWith(name, value)).toThrow(`${name}.json:1: ${name}${message}`);
  });

  test('a deck with few Items is dealt all of them', () => {
    const decks = content.decks.map((deck) => ({ ...deck, cards: deck.cards.slice(0, 15) }));
    const pack = packOf({ 'crucible.json': { crucible: { deck: { item: 3 } } }, 'decks.json': { decks } });
    expect(loadContent(pack).crucible.hand.item).toBe(3);
  });

  test('a faulty card is not also blamed on its decks', () => {
    expect(() => loadWith('cards', edited('cards', { impact: 9 }))).toThrow(/^[^\n]*$/);
  });

  test('a chest and a story can give a card, and a story cannot take one', () => {
    const door = { id: 'vault', name: 'Vault', loot: [{ item: first }] };
    const story = `Here. # give_item:${first}\nThanks. # take_item:${first}`;
    expect(() => loadPack(packWithZoe({ door }, { 'zoe.ink': story }))).toThrow(
      new Error(`zoe.ink:2: # take_item:${first}: a card cannot be taken`),
    );
  });

  test('the public part holds no headline', () => {
    const sent = JSON.stringify(content);
    expect(headlines.filter(({ text }) => sent.includes(text))).toEqual([]);
  });
});

describe('the built-in content', () => {
  const plain = content.cards.filter(({ effects }) => effects.length === 0);

  test('gives each faction a power and cards of its own, and uses every kind of effect', () => {
    const kinds = [...content.cards, ...content.powers].flatMap(({ effects }) => effects.map(({ kind }) => kind));
    expect(new Set(kinds).size).toBe(13);
    expect(
      content.powers.map(({ faction }) => content.cards.filter((card) => card.faction === faction).length),
    ).toEqual([4, 4, 4, 4]);
  });

  test('holds Memes to one budget: the same impact has the same defence', () => {
    const memes = plain.filter(({ type }) => type === 'meme');
    const budget = new Map(memes.map(({ impact, defense }) => [impact, defense]));
    expect(memes.filter(({ impact, defense }) => budget.get(impact) !== defense)).toEqual([]);
  });

  test('holds Items to one budget: a unit of currency buys a push of 2, or 25% of defence', () => {
    for (const item of plain.filter(({ type }) => type === 'item')) {
      expect(Math.round((magnitude(pushOf(item)) / 2 + item.defense / 25) * 4) / 4, item.id).toBe(item.cost);
    }
  });

  test('prices the cards that are in no starter deck, and no others', () => {
    const starters = new Set(content.decks.flatMap(({ cards }) => cards));
    expect(content.cards.filter(({ id, price }) => starters.has(id) !== (price === 0))).toEqual([]);
  });

  test.each(['who', 'does'])('spreads the "%s" parts evenly over the eight octants', (kind) => {
    const octants = headlines.filter(({ part }) => part === kind).map(({ lean }) => lean.map(Math.sign).join());
    const counts = [...new Set(octants)].map((octant) => octants.filter((other) => other === octant).length);
    expect(counts).toEqual(Array(8).fill(octants.length / 8));
  });
});
