import { MARKER_KINDS, MATCH_PHASES, type Marker, SIDES } from '../arena/modes.ts';
import type { ScoreRow } from '../arena/results.ts';
import type { Member, RoomChanges, Score } from '../arena/room-state.ts';
import { SWARM_PHASES } from '../arena/zombies.ts';
import type { Layout } from './bits.ts';
import { idLayout, list, oneOf, optional, smallNumber, text } from './layouts.ts';
import { eveningLayout, lobbyLayout, resultLayout } from './lobby.ts';

import { characterLayout, noteLayout, progressLayout } from './mission.ts';

/** A marker's progress is a multiple of one part in this many. */
const PROGRESS_PARTS = 100;

const memberLayout: Layout<Member> = (wire, value) => {
  const [id, name, bot] = [idLayout(wire, value?.id), text(wire, value?.name), wire.flag(value?.bot)];
  const isGuest = bot && wire.flag(value && value.isGuest === true);
  return { id, name, bot, ...(isGuest && { isGuest }), team: wire.uint(value?.team), outfit: wire.uint(value?.outfit) };
};

const scoreLayout: Layout<Score> = (wire, value) => ({ id: idLayout(wire, value?.id), xp: wire.uint(value?.xp, 9) });

const scoreRowLayout: Layout<ScoreRow> = (wire, value) => ({
  id: idLayout(wire, value?.id),
  score: wire.uint(value?.score, 2),
  kills: wire.uint(value?.kills, 2),
  deaths: wire.uint(value?.deaths, 2),
});

const markerLayout: Layout<Marker> = (wire, value) => ({
  kind: oneOf(wire, value?.kind, MARKER_KINDS),
  id: idLayout(wire, value?.id),
  x: wire.bits(value?.x, 14),
  y: wire.bits(value?.y, 14),
  progress: wire.bits(Math.round((value?.progress ?? 0) * PROGRESS_PARTS), 7) / PROGRESS_PARTS,
  team: wire.uint(value?.team),
  radius: wire.uint(value?.radius),
});

const rowsOf =
  <Row>(layout: Layout<Row>): Layout<(Row | null)[]> =>
  (wire, rows) =>
    list(wire, rows, (_, row) => optional(wire, row, layout));

const scoresLayout = rowsOf(scoreLayout);
const markersLayout = rowsOf(markerLayout);
const scoreboardLayout = rowsOf(scoreRowLayout);

const statusLayout: Layout<NonNullable<RoomChanges['status']>> = (wire, value) => ({
  mode: text(wire, value?.mode),
  sides: oneOf(wire, value?.sides, SIDES),
  phase: oneOf(wire, value?.phase, MATCH_PHASES),
  secondsLeft: wire.uint(value?.secondsLeft),
  isScored: wire.flag(value?.isScored),
  isOvertime: wire.flag(value?.isOvertime),
  isPaused: wire.flag(value?.isPaused),
  respawns: wire.flag(value?.respawns),
  friendlyFire: wire.flag(value?.friendlyFire),
  scores: list(wire, value?.scores, smallNumber),
  scoreLimit: wire.uint(value?.scoreLimit),
  sidesLeft: wire.uint(value?.sidesLeft),
  wave: wire.uint(value?.wave),
  zombiesLeft: wire.uint(value?.zombiesLeft),
  perks: list(wire, value?.perks, smallNumber),
  swarm: oneOf(wire, value?.swarm, SWARM_PHASES),
});

/** The same bytes go to everyone in the room who reads the same language. */
export const roomChangesLayout: Layout<RoomChanges> = (wire, value) => ({
  left: list(wire, value?.left, idLayout),
  members: list(wire, value?.members, memberLayout),
  leaderboard: optional(wire, value?.leaderboard, scoresLayout),
  scoreboard: optional(wire, value?.scoreboard, scoreboardLayout),
  markers: optional(wire, value?.markers, markersLayout),
  sideMarkers: optional(wire, value?.sideMarkers, (_, markers) => list(wire, markers, markerLayout)),
  watchers: optional(wire, value?.watchers, smallNumber),
  status: optional(wire, value?.status, statusLayout),
  lobby: optional(wire, value?.lobby, lobbyLayout),
  result: optional(wire, value?.result, resultLayout),
  evening: optional(wire, value?.evening, eveningLayout),
  mission: optional(wire, value?.mission, (_, mission) => ({
    progress: optional(wire, mission?.progress, progressLayout),
  })),
  cast: optional(wire, value?.cast, (_, cast) => list(wire, cast, characterLayout)),
  notes: optional(wire, value?.notes, rowsOf(noteLayout)),
});
