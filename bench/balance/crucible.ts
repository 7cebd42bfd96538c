import { choosePlay, loadPack } from '@guncircle/server';
import { byFaction, type Card, FACTION_NAMES, FACTIONS } from '@guncircle/shared';
import { mean, percent, printTable, type Row } from '../report.ts';
import { randomDeck, starterCards, tunedDeck } from './crucible-decks.ts';
import { atRandom, type Game, type Player, playMatch, reader, winRate } from './crucible-match.ts';

const TABLE_MATCHES = 4000;
const TRIAL_MATCHES = 2000;
const RATING_MATCHES = 12_000;

const GOOD: Player = { strategy: reader(1) };
const TABLE_BOT: Player = { strategy: reader() };
/** A stand-in for a person, who reads less well than `GOOD`, remembers no round and does not allow for the pull. */
const ATTENTIVE: Player = {
  strategy: ({ content }, match, faction) =>
    choosePlay({ ...content, crucible: { ...content.crucible, rivalPull: 0 } }, match.knowledgeOf(faction, 1.5)),
};

const within = (what: string, share: number, low: number, high: number): Row => ({
  what,
  measured: percent(share, 1),
  target:
    low === 0 ? `under ${percent(high)}` : high === 1 ? `over ${percent(low)}` : `${low * 100} to ${percent(high)}`,
  met: (low === 0 || share > low) && (high === 1 || share < high),
});

/** Seats four of one player, and gives the mean of the wins under each key. */
function winsBy(
  game: Game,
  player: Player,
  matches: number,
  keysOf: (deck: string[], seat: string) => string[],
): Map<string, number> {
  const wins = new Map<string, number[]>();
  const players = byFaction(() => player);
  for (let seed = 0; seed < matches; seed++) {
    const played = playMatch(game, players, seed);
    for (const faction of FACTIONS) {
      for (const key of keysOf(played.decks[faction], faction)) {
        if (!wins.has(key)) wins.set(key, []);
        wins.get(key)?.push(played.wins[faction]);
      }
    }
  }
  return new Map([...wins].map(([key, shares]) => [key, mean(shares)]));
}

function reportFactions(game: Game, title: string, player: Player): void {
  const { decks } = game.content;
  const deckId = (cards: string[]): string => decks.find((deck) => deck.cards === cards)?.id ?? '';
  const wins = winsBy(game, player, TABLE_MATCHES, (deck, seat) => [seat, deckId(deck)]);
  printTable(
    title,
    FACTIONS.flatMap((faction) => [
      within(FACTION_NAMES[faction].name, wins.get(faction) ?? 0, 0.22, 0.28),
      ...decks
        .filter((deck) => deck.faction === faction)
        .map(({ id, name }) => ({ what: `  with ${name}`, measured: percent(wins.get(id) ?? 0, 1) })),
    ]),
  );
}

function reportSkill(game: Game): void {
  const { content } = game;
  const isMeme = (id: string): boolean => content.cards.some((card) => card.id === id && card.type === 'meme');
  const noItems: Player = { ...GOOD, deck: (starter) => starter.filter(isMeme) };
  // Copies of the cards with no defence, so that their player knows it and makes the best of it.
  const bare = content.cards.map((card) => ({ ...card, id: `bare ${card.id}`, defense: 0 }));
  const noDefense: Player = { ...GOOD, deck: (starter) => starter.map((id) => `bare ${id}`) };
  const withBare: Game = { ...game, content: { ...content, cards: [...content.cards, ...bare] } };
  const rate = (one: Player, others: Player): number => winRate(withBare, one, others, TRIAL_MATCHES);
  const withTow: Game = { ...game, content: { ...withBare.content, crucible: { ...content.crucible, rivalPull: 1 } } };
  printTable('One against three', [
    within('A good reader against random players', rate(GOOD, { strategy: atRandom }), 0.8, 1),
    within("An attentive person against the table's bots", rate(ATTENTIVE, TABLE_BOT), 0.5, 1),
    within('No Items, among good players', rate(noItems, GOOD), 0, 0.2),
    within('No defence, among good players', rate(noDefense, GOOD), 0, 0.2),
    { what: '  if rivalPull were 1', measured: percent(winRate(withTow, noDefense, GOOD, TRIAL_MATCHES), 1) },
    { what: "A table's bot against random players", measured: percent(rate(TABLE_BOT, { strategy: atRandom }), 1) },
  ]);
}

function reportCards(game: Game): void {
  const { content } = game;
  const starters = starterCards(content);
  const anyDeck: Player = { ...GOOD, deck: (_, random) => randomDeck(content, content.cards, random) };
  const ratings = winsBy(game, anyDeck, RATING_MATCHES, (deck) => [...new Set(deck)]);
  const extremes = (kind: string, cards: Card[]): Row[] => {
    const shares = cards.map(({ id }) => ratings.get(id) ?? 0);
    return [
      within(`Random decks with the worst ${kind} card`, Math.min(...shares), 0.22, 0.28),
      within(`Random decks with the best ${kind} card`, Math.max(...shares), 0.22, 0.28),
    ];
  };
  const tunedFrom = (pool: Card[]): Player => {
    const tuned = new Map(content.decks.map(({ cards }) => [cards, tunedDeck(content, cards, pool, ratings)]));
    return { ...GOOD, deck: (starter) => tuned.get(starter) ?? starter };
  };
  const edge = (others: Player): number => winRate(game, tunedFrom(content.cards), others, TABLE_MATCHES);
  printTable('Cards', [
    ...extremes('starter', starters),
    ...extremes(
      'bought or given',
      content.cards.filter((card) => !starters.includes(card)),
    ),
    within('Tuned with all cards, against tuned with starters', edge(tunedFrom(starters)), 0, 0.28),
    { what: 'Tuned with all cards, against starter decks', measured: percent(edge(GOOD), 1) },
  ]);
}

export function reportCrucible(): void {
  const game: Game = loadPack();
  reportFactions(game, 'Crucible matches won among good players', GOOD);
  reportFactions(game, "Among the table's bots", TABLE_BOT);
  reportSkill(game);
  reportCards(game);
}
