import type { Npc } from '../dialogue/characters.ts';
import type { MissionProgress, PartyNote } from '../missions/progress.ts';
import type { LobbyState } from './lobby.ts';
import { type Marker, type MatchStatus, plainStatus } from './modes.ts';
import type { EveningRow, MatchResult, ScoreRow } from './results.ts';

export interface Member {
  id: number;
  name: string;
  bot: boolean;
  /** A bot that has joined from outside. It can be removed and reported like a person. */
  isGuest?: true;
  team: number;
  /** For `unpackOutfit`. */
  outfit: number;
}

export interface Score {
  id: number;
  xp: number;
}

/** What changes slowly and is the same for everyone in a room. */
export interface RoomState {
  members: Member[];
  /** An endless arena has the first, and a scored match the second, in no order. */
  leaderboard: Score[];
  scoreboard: ScoreRow[];
  watchers: number;
  match: MatchStatus;
  lobby: LobbyState | null;
  /** Of the latest match that has ended. */
  result: MatchResult | null;
  /** The best first. */
  evening: EveningRow[];
  /** These three are empty outside a mission. Its map's characters are counted among the `cast`. */
  mission: MissionProgress | null;
  cast: Npc[];
  notes: PartyNote[];
}

/** A list in which null stands for the row that was there before. */
type RowChanges<Row> = (Row | null)[];

/** A part that has not changed is null. */
export interface RoomChanges {
  /** The ids of those who have left. */
  left: number[];
  /** Those who have come or changed. */
  members: Member[];
  leaderboard: RowChanges<Score> | null;
  scoreboard: RowChanges<ScoreRow> | null;
  markers: RowChanges<Marker> | null;
  /** Those that only the recipient's side is told of. They are no part of a `RoomState`. */
  sideMarkers: Marker[] | null;
  watchers: number | null;
  status: Omit<MatchStatus, 'markers'> | null;
  lobby: LobbyState | null;
  result: MatchResult | null;
  evening: EveningRow[] | null;
  mission: { progress: MissionProgress | null } | null;
  cast: Npc[] | null;
  notes: RowChanges<PartyNote> | null;
}

export const NO_ROOM_CHANGES: Readonly<RoomChanges> = {
  left: [],
  members: [],
  leaderboard: null,
  scoreboard: null,
  markers: null,
  sideMarkers: null,
  watchers: null,
  status: null,
  lobby: null,
  result: null,
  evening: null,
  mission: null,
  cast: null,
  notes: null,
};

export const EMPTY_ROOM: Readonly<RoomState> = {
  members: [],
  leaderboard: [],
  scoreboard: [],
  watchers: 0,
  match: plainStatus(''),
  lobby: null,
  result: null,
  evening: [],
  mission: null,
  cast: [],
  notes: [],
};

function isSameRow<Row extends object>(a: Row, b: Row | undefined): boolean {
  for (const key in a) if (a[key] !== b?.[key]) return false;
  return true;
}

export function diffRows<Row extends object>(before: Row[], after: Row[]): RowChanges<Row> | null {
  const rows = after.map((row, index) => (isSameRow(row, before[index]) ? null : row));
  return before.length === after.length && rows.every((row) => row === null) ? null : rows;
}

/** Null when nothing differs. A result, a cast and the evening's rows count as changed only when they are other objects. */
export function diffRoom(before: RoomState, after: RoomState): RoomChanges | null {
  const { markers, ...status } = after.match;
  const { scores, perks, ...figures } = status;
  const isSameStatus =
    isSameRow(figures, before.match) &&
    scores.join() === before.match.scores.join() &&
    perks.join() === before.match.perks.join();
  const absent = new Map(before.members.map((member) => [member.id, member]));
  const members = after.members.filter((member) => !isSameRow(member, absent.get(member.id)));
  for (const { id } of after.members) absent.delete(id);
  const parts = {
    leaderboard: diffRows(before.leaderboard, after.leaderboard),
    scoreboard: diffRows(before.scoreboard, after.scoreboard),
    markers: diffRows(before.match.markers, markers),
    sideMarkers: null,
    watchers: before.watchers === after.watchers ? null : after.watchers,
    status: isSameStatus ? null : status,
    lobby: JSON.stringify(before.lobby) === JSON.stringify(after.lobby) ? null : after.lobby,
    result: before.result === after.result ? null : after.result,
    evening: before.evening === after.evening ? null : after.evening,
    mission: JSON.stringify(before.mission) === JSON.stringify(after.mission) ? null : { progress: after.mission },
    cast: before.cast === after.cast ? null : after.cast,
    notes: diffRows(before.notes, after.notes),
  };
  const isSame = absent.size + members.length === 0 && Object.values(parts).every((part) => part === null);
  return isSame ? null : { left: [...absent.keys()], members, ...parts };
}

const patchRows = <Row>(before: Row[], rows: RowChanges<Row> | null): Row[] =>
  rows?.flatMap((row, index) => row ?? before[index] ?? []) ?? before;

/** A part that has not changed stays the same object, so that a page need not draw it again. */
export function patchRoom(before: RoomState, changes: RoomChanges): RoomState {
  const { left, members, status, markers } = changes;
  const byId = new Map([...before.members, ...members].map((member) => [member.id, member]));
  for (const id of left) byId.delete(id);
  const { match } = before;
  return {
    members: left.length + members.length > 0 ? [...byId.values()] : before.members,
    leaderboard: patchRows(before.leaderboard, changes.leaderboard),
    scoreboard: patchRows(before.scoreboard, changes.scoreboard),
    watchers: changes.watchers ?? before.watchers,
    match: status || markers ? { ...match, ...status, markers: patchRows(match.markers, markers) } : match,
    lobby: changes.lobby ?? before.lobby,
    result: changes.result ?? before.result,
    evening: changes.evening ?? before.evening,
    mission: changes.mission ? changes.mission.progress : before.mission,
    cast: changes.cast ?? before.cast,
    notes: patchRows(before.notes, changes.notes),
  };
}
