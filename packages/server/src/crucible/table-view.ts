import {
  byFaction,
  type Faction,
  type MatchRecord,
  type MatchView,
  type RoundResult,
  standingsAfter,
  type TableView,
} from '@guncircle/shared';
import type { Match } from './match.ts';
import type { Person } from './seating.ts';
import type { Table } from './table.ts';

const BOT_NAMES: Record<Faction, string> = {
  AUTH_LEFT: 'The Commissar',
  AUTH_RIGHT: 'The Chancellor',
  LIB_LEFT: 'The Facilitator',
  LIB_RIGHT: 'The Disruptor',
};

function occupantOf(table: Table, faction: Faction): { name: string; bot: boolean } {
  const person = table.seating.at(faction);
  return { name: person?.name ?? BOT_NAMES[faction], bot: !person };
}

const pillRounds = (table: Table, faction: Faction, rounds: RoundResult[]): number[] =>
  table.ownRounds[faction].filter((number) => rounds[number - 1]?.outcomes[faction].place === 1);

/** The only way from a table to a client. It names each thing that it shows, and no secret is among them. */
export const viewFor = (table: Table, person: Person): TableView => ({
  kind: table.kind,
  you: person.faction,
  deck: table.seating.deckOf(person).id,
  seats: byFaction((faction) => {
    const occupant = table.seating.at(faction);
    return {
      ...occupantOf(table, faction),
      away: occupant !== undefined && occupant.awaySince !== null,
      played: table.played[faction] !== undefined,
      ready: !occupant || table.ready.has(faction),
    };
  }),
  match: table.match && matchFor(table, table.match, person.faction),
  canStart: person === table.host,
  pills: person.profile.pills,
  unsavedPills: person.profile.unsaved.pills,
});

function matchFor(table: Table, match: Match, faction: Faction): MatchView {
  const { hand, currency } = match.meansOf(faction);
  const { status } = table;
  return {
    number: table.matchNumber,
    status: status === 'RESOLVED' && !table.isOver ? 'RESOLVING' : status,
    round: { number: match.round, status, headline: match.headline },
    history: match.history,
    pillRounds: byFaction((seat) => pillRounds(table, seat, match.history)),
    autoPlays: table.autoPlays[faction],
    hand,
    currency,
    staged: table.played[faction] ?? table.staged[faction] ?? null,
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
