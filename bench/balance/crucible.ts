import { LADDER, loadPack, type Policy } from '@guncircle/server';
import { byFaction, cardCalled, FACTION_NAMES, FACTIONS, type Faction } from '@guncircle/shared';
import { mean, percent, printTable, type Row } from '../report.ts';
import { searchDecks } from './crucible-decks.ts';
import {
  atRandom,
  botAt,
  everySeat,
  type Game,
  knowingSigns,
  type Lineup,
  type Player,
  playing,
  playMatch,
  winRate,
} from './crucible-match.ts';

const MATCHES = Number(process.env.MATCHES ?? 4000);
const BEST = playing('rivals');

const within = (what: string, share: number, low: number, high: number): Row => ({
  what,
  measured: percent(share, 1),
  target:
    low === 0
      ? `under ${percent(high)}`
      : high === 1
        ? `at least ${percent(low)}`
        : `${Math.round(low * 100)} to ${percent(high)}`,
  met: share >= low && share <= high,
});

function reportLadder(game: Game): void {
  const rate = (one: Player, others: Player): number => winRate(game, everySeat(one), everySeat(others), MATCHES);
  const [looksUp, signs] = [BEST, knowingSigns(game, 'rivals')].map((one) => rate(one, botAt('normal'))) as [
    number,
    number,
  ];
  printTable('Crucible: one against three', [
    within('rule against random', rate(playing('rule'), { strategy: atRandom }), 0.32, 1),
    ...LADDER.slice(1).map((policy, index) =>
      within(`${policy} against ${LADDER[index]}`, rate(playing(policy), playing(LADDER[index] as Policy)), 0.32, 1),
    ),
    within('normal bot against easy', rate(botAt('normal'), botAt('easy')), 0.32, 1),
    { what: 'hard bot against normal', measured: percent(looksUp, 1) },
    { what: '  knowing only the signs of the phrases', measured: percent(signs, 1) },
    {
      what: '  gained by looking in the package',
      measured: percent(looksUp - signs, 1),
      target: 'under 2%',
      met: looksUp - signs < 0.02,
    },
  ]);
}

function reportFactions(game: Game, title: string, player: Player, hasTarget: boolean): void {
  const matches = Array.from({ length: MATCHES }, (_, seed) => {
    const { decks, wins } = playMatch(game, everySeat(player), seed);
    return { decks, wins };
  });
  const shareOf = (faction: Faction, cards?: string[]): number =>
    mean(matches.filter(({ decks }) => !cards || decks[faction] === cards).map(({ wins }) => wins[faction]));
  printTable(
    title,
    FACTIONS.flatMap((faction) => [
      hasTarget
        ? within(FACTION_NAMES[faction].name, shareOf(faction), 0.22, 0.28)
        : { what: FACTION_NAMES[faction].name, measured: percent(shareOf(faction), 1) },
      ...game.content.decks
        .filter((deck) => deck.faction === faction)
        .map(({ name, cards }) => ({ what: `  with ${name}`, measured: percent(shareOf(faction, cards), 1) })),
    ]),
  );
}

const holding = (decks: Record<Faction, string[]>): Lineup =>
  byFaction((faction) => ({ ...BEST, deck: () => decks[faction] }));

function reportDecks(game: Game): void {
  const { cards, decks: starters } = game.content;
  const found = searchDecks(game, cards);
  const best = holding(found);
  const free = holding(
    searchDecks(
      game,
      cards.filter(({ id }) => starters.some((deck) => deck.cards.includes(id))),
    ),
  );
  const rowsFor = (faction: Faction): Row[] => {
    const answer = holding(searchDecks(game, cards, { ...best, [faction]: undefined }));
    const [plain, answering] = [best, answer].map((one) => winRate(game, one, best, MATCHES / 2, [faction])) as [
      number,
      number,
    ];
    const names = [...new Set(found[faction])].map((id) => cardCalled(game.content, id)?.name);
    console.log(`${FACTION_NAMES[faction].name}'s best deck: ${names.join(', ')}\n`);
    return [
      within(`${FACTION_NAMES[faction].name}: its best, against the others' best`, plain, 0, 0.35),
      within('  searched again, to beat just those', answering, 0, 0.35),
    ];
  };
  printTable('Searched decks', [
    ...FACTIONS.flatMap(rowsFor),
    within('The best with bought cards, against the best without', winRate(game, best, free, MATCHES), 0, 0.28),
    {
      what: 'The best without, against starter decks',
      measured: percent(winRate(game, free, everySeat(BEST), MATCHES), 1),
    },
  ]);
}

export function reportCrucible(wanted: (part: string) => boolean): void {
  const game: Game = loadPack();
  if (wanted('ladder')) reportLadder(game);
  if (wanted('factions')) reportFactions(game, 'Crucible matches won among hard bots', BEST, true);
  if (wanted('factions')) reportFactions(game, 'Among normal bots, which read no rival', botAt('normal'), false);
  if (wanted('decks')) reportDecks(game);
}
