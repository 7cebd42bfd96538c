import type { LobbyState, MatchSettings } from '../arena/lobby.ts';
import { BOT_SKILLS, SIDES } from '../arena/modes.ts';
import { AWARDS, ENDINGS, type EveningRow, type MatchResult, type ResultRow } from '../arena/results.ts';
import type { Layout } from './bits.ts';
import { idLayout, list, oneOf, optional, smallNumber, text } from './layouts.ts';
import { reportLayout } from './mission.ts';

const settingsLayout: Layout<MatchSettings> = (wire, value) => ({
  mode: text(wire, value?.mode),
  map: text(wire, value?.map),
  mission: text(wire, value?.mission),
  size: wire.uint(value?.size, 11),
  minutes: wire.uint(Math.round((value?.minutes ?? 0) * 60), 8) / 60,
  scoreLimit: wire.uint(value?.scoreLimit, 4),
  teams: wire.uint(value?.teams),
  squad: wire.uint(value?.squad),
  bots: smallNumber(wire, value?.bots),
  skill: oneOf(wire, value?.skill, BOT_SKILLS),
  zombies: smallNumber(wire, value?.zombies),
  level: wire.uint(value?.level),
  friendlyFire: wire.flag(value?.friendlyFire),
});

export const lobbyLayout: Layout<LobbyState> = (wire, value) => ({
  settings: settingsLayout(wire, value?.settings),
  ready: list(wire, value?.ready, idLayout),
  voteSeconds: wire.uint(value?.voteSeconds),
  votes: list(wire, value?.votes, (_, vote) => ({
    mode: text(wire, vote?.mode),
    voters: list(wire, vote?.voters, idLayout),
  })),
  played: wire.uint(value?.played),
});

const resultRowLayout: Layout<ResultRow> = (wire, value) => ({
  id: idLayout(wire, value?.id),
  name: text(wire, value?.name),
  bot: wire.flag(value?.bot),
  team: wire.uint(value?.team),
  place: wire.uint(value?.place, 1),
  score: wire.uint(value?.score, 2),
  kills: wire.uint(value?.kills, 2),
  deaths: wire.uint(value?.deaths, 2),
  assists: wire.uint(value?.assists, 1),
  damage: wire.uint(value?.damage, 9),
  zombies: wire.uint(value?.zombies, 1),
  revives: wire.uint(value?.revives),
  streak: wire.uint(value?.streak, 1),
});

export const resultLayout: Layout<MatchResult> = (wire, value) => ({
  mode: text(wire, value?.mode),
  sides: oneOf(wire, value?.sides, SIDES),
  ending: oneOf(wire, value?.ending, ENDINGS),
  winner: wire.uint(value?.winner),
  seconds: wire.uint(value?.seconds, 8),
  scores: list(wire, value?.scores, smallNumber),
  rows: list(wire, value?.rows, resultRowLayout),
  awards: list(wire, value?.awards, (_, award) => ({
    figure: oneOf(wire, award?.figure, AWARDS),
    row: smallNumber(wire, award?.row),
  })),
  mission: optional(wire, value?.mission, reportLayout),
});

export const eveningLayout: Layout<EveningRow[]> = (wire, rows) =>
  list(wire, rows, (_, value) => ({
    name: text(wire, value?.name),
    points: smallNumber(wire, value?.points),
    wins: wire.uint(value?.wins, 1),
    matches: smallNumber(wire, value?.matches),
    kills: wire.uint(value?.kills, 4),
    deaths: wire.uint(value?.deaths, 4),
  }));
