import { type Marker, type MatchStatus, plainStatus } from './modes.ts';

export interface Member {
  id: number;
  name: string;
  bot: boolean;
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
  leaderboard: Score[];
  watchers: number;
  match: MatchStatus;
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
  markers: RowChanges<Marker> | null;
  watchers: number | null;
  status: Omit<MatchStatus, 'mode' | 'markers'> | null;
}

export const emptyRoom = (mode: string): RoomState => ({
  members: [],
  leaderboard: [],
  watchers: 0,
  match: plainStatus(mode),
});

function isSameRow<Row extends object>(a: Row, b: Row | undefined): boolean {
  for (const key in a) if (a[key] !== b?.[key]) return false;
  return true;
}

function diffRows<Row extends object>(before: Row[], after: Row[]): RowChanges<Row> | null {
  const rows = after.map((row, index) => (isSameRow(row, before[index]) ? null : row));
  return before.length === after.length && rows.every((row) => row === null) ? null : rows;
}

/** Null when nothing differs. */
export function diffRoom(before: RoomState, after: RoomState): RoomChanges | null {
  const { mode: _, markers, ...status } = after.match;
  const { scores, ...figures } = status;
  const isSameStatus = isSameRow(figures, before.match) && scores.join() === before.match.scores.join();
  const absent = new Map(before.members.map((member) => [member.id, member]));
  const members = after.members.filter((member) => !isSameRow(member, absent.get(member.id)));
  for (const { id } of after.members) absent.delete(id);
  const parts = {
    leaderboard: diffRows(before.leaderboard, after.leaderboard),
    markers: diffRows(before.match.markers, markers),
    watchers: before.watchers === after.watchers ? null : after.watchers,
    status: isSameStatus ? null : status,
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
    watchers: changes.watchers ?? before.watchers,
    match: status || markers ? { ...match, ...status, markers: patchRows(match.markers, markers) } : match,
  };
}
