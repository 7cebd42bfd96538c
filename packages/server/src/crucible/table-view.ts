import {
  byFaction,
  cardsIn,
  type Faction,
  type MatchRecord,
  type MatchView,
  type RoundResult,
  seatName,
  signsOf,
  standingsAfter,
  type TableView,
} from '@guncircle/shared';
import type { CrucibleHeader } from '@guncircle/shared/replay';
import { halvesOf } from './headlines.ts';
import type { Match } from './match.ts';
import { isSeated, type Person, type Visitor } from './seating.ts';
import type { Table } from './table.ts';

function occupantOf(table: Table, faction: Faction): { name: string; bot: boolean } {
  const person = table.seating.at(faction);
  return { name: seatName(faction, person), bot: !person };
}

const pillRounds = (table: Table, faction: Faction, rounds: RoundResult[]): number[] =>
  table.ownRounds[faction].filter((number) => rounds[number - 1]?.outcomes[faction].place === 1);

/** The only way from a table to a client. It names each thing that it shows, and no secret is among them. */
export function viewFor(table: Table, visitor: Visitor): TableView {
  const { seating, draft, debate, match } = table;
  const you = visitor.faction;
  return {
    kind: table.kind,
    options: table.options,
    you,
    name: visitor.name,
    deck: isSeated(visitor) ? seating.deckOf(visitor).id : '',
    seats: byFaction((faction) => {
      const occupant = seating.at(faction);
      return {
        ...occupantOf(table, faction),
        away: occupant !== undefined && occupant.awaySince !== null,
        played: draft ? draft.left[faction] === 0 : debate?.played[faction] !== undefined,
        ready: !occupant || table.ready.has(faction),
      };
    }),
    watchers: seating.watchers.flatMap(({ name, awaySince }) => (awaySince === null ? name : [])),
    isQueued: visitor.isQueued,
    draft: draft && {
      pass: draft.pass,
      hand: you ? draft.hands[you] : [],
      picked: you ? draft.picked[you] : [],
      left: you ? draft.left[you] : 0,
    },
    match: match && matchFor(table, match, you),
    isHost: visitor === table.host,
    pills: visitor.profile.pills,
    unsavedPills: visitor.profile.unsaved.pills,
  };
}

function matchFor(table: Table, match: Match, you: Faction | null): MatchView {
  const { status, debate } = table;
  const { text, who, does } = match.headline;
  return {
    number: table.matchNumber,
    status: status === 'RESOLVED' && !table.isOver ? 'RESOLVING' : status,
    rounds: match.content.crucible.rounds,
    round: { number: match.round, status, headline: text, halves: halvesOf(match.headline) },
    positions: match.positions,
    tells: match.tellsFor(you),
    clues: table.kind === 'lesson' ? [who, does].map((part) => ({ text: part.text, signs: signsOf(part.lean) })) : null,
    ratingChange: (you && table.ratingChanges[you]) ?? null,
    history: match.history,
    pillRounds: byFaction((seat) => pillRounds(table, seat, match.history)),
    autoPlays: you ? table.autoPlays[you] : {},
    hand: you ? match.meansOf(you).hand : [],
    staged: (you && (debate?.played[you] ?? debate?.staged[you])) ?? null,
  };
}

/** Whether the round that is resolving pays this person a Pill. */
export function winsPill({ pending, ownRounds }: Table, { faction }: Person): boolean {
  return pending !== null && ownRounds[faction].includes(pending.number) && pending.outcomes[faction].place === 1;
}

/** The match so far, with the round that is resolving, for one person's history. */
export function recordFor(table: Table, { faction }: Person, id: string): MatchRecord {
  const match = table.match as Match;
  const rounds = [...match.history, table.pending as RoundResult];
  return {
    id,
    playedAt: Date.now(),
    faction,
    rounds: rounds.length,
    finished: match.isLastRound,
    pills: pillRounds(table, faction, rounds).length,
    standings: standingsAfter(rounds).map(({ faction, place, points }) => ({
      faction,
      ...occupantOf(table, faction),
      place,
      points,
    })),
  };
}

/** The match whose last round is resolving, with only the cards that were played in it. */
export function replayOf(table: Table): CrucibleHeader {
  const { content, history } = table.match as Match;
  const rounds = [...history, table.pending as RoundResult];
  const played = rounds.flatMap(({ outcomes }) => Object.values(outcomes).flatMap(({ play }) => cardsIn(play)));
  return {
    game: 'crucible',
    recordedAt: Date.now(),
    content: {
      crucible: content.crucible,
      powers: content.powers,
      cards: content.cards.filter(({ id }) => played.includes(id)),
    },
    seats: byFaction((faction) => occupantOf(table, faction)),
    rounds,
  };
}
