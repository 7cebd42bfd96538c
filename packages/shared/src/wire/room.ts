import { MARKER_KINDS, MATCH_PHASES, type Marker } from '../arena/modes.ts';
import type { Member, RoomChanges, Score } from '../arena/room-state.ts';
import { SWARM_PHASES } from '../arena/zombies.ts';
import type { Layout } from './bits.ts';
import { idLayout, list, oneOf, optional, smallNumber, text } from './layouts.ts';

/** A marker's progress is a multiple of one part in this many. */
const PROGRESS_PARTS = 100;

const memberLayout: Layout<Member> = (wire, value) => ({
  id: idLayout(wire, value?.id),
  name: text(wire, value?.name),
  bot: wire.flag(value?.bot),
  team: wire.uint(value?.team),
  outfit: wire.uint(value?.outfit),
});

const scoreLayout: Layout<Score> = (wire, value) => ({ id: idLayout(wire, value?.id), xp: wire.uint(value?.xp, 9) });

const markerLayout: Layout<Marker> = (wire, value) => ({
  kind: oneOf(wire, value?.kind, MARKER_KINDS),
  id: idLayout(wire, value?.id),
  x: wire.bits(value?.x, 14),
  y: wire.bits(value?.y, 14),
  progress: wire.bits(Math.round((value?.progress ?? 0) * PROGRESS_PARTS), 7) / PROGRESS_PARTS,
});

const rowsOf =
  <Row>(layout: Layout<Row>): Layout<(Row | null)[]> =>
  (wire, rows) =>
    list(wire, rows, (_, row) => optional(wire, row, layout));

const scoresLayout = rowsOf(scoreLayout);
const markersLayout = rowsOf(markerLayout);

const statusLayout: Layout<NonNullable<RoomChanges['status']>> = (wire, value) => ({
  phase: oneOf(wire, value?.phase, MATCH_PHASES),
  secondsLeft: wire.uint(value?.secondsLeft),
  respawns: wire.flag(value?.respawns),
  scores: list(wire, value?.scores, smallNumber),
  scoreLimit: wire.uint(value?.scoreLimit),
  winner: wire.uint(value?.winner),
  wave: wire.uint(value?.wave),
  zombiesLeft: wire.uint(value?.zombiesLeft),
  swarm: oneOf(wire, value?.swarm, SWARM_PHASES),
});

/** It is encoded once, and the same bytes go to everyone in the room. */
export const roomChangesLayout: Layout<RoomChanges> = (wire, value) => ({
  left: list(wire, value?.left, idLayout),
  members: list(wire, value?.members, memberLayout),
  leaderboard: optional(wire, value?.leaderboard, scoresLayout),
  markers: optional(wire, value?.markers, markersLayout),
  watchers: optional(wire, value?.watchers, smallNumber),
  status: optional(wire, value?.status, statusLayout),
});
