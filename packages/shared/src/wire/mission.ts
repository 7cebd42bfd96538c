import type { Npc } from '../dialogue/characters.ts';
import {
  MISSION_STATUSES,
  type MissionProgress,
  type MissionReport,
  type ObjectiveProgress,
  type PartyNote,
} from '../missions/progress.ts';
import type { Layout } from './bits.ts';
import { list, oneOf, optional, smallNumber, text } from './layouts.ts';

/** A frame rate is sent to one part in this many. */
const FPS_PARTS = 10;

const targetLayout: Layout<NonNullable<ObjectiveProgress['at']>> = (wire, value) => ({
  x: wire.bits(value?.x, 14),
  y: wire.bits(value?.y, 14),
  radius: smallNumber(wire, value?.radius),
});

const objectiveLayout: Layout<ObjectiveProgress> = (wire, value) => ({
  id: text(wire, value?.id),
  text: text(wire, value?.text),
  done: wire.flag(value?.done),
  optional: wire.flag(value?.optional),
  at: optional(wire, value?.at, targetLayout),
  count: wire.uint(value?.count),
  goal: wire.uint(value?.goal),
  endsAt: wire.uint(value?.endsAt),
});

export const progressLayout: Layout<MissionProgress> = (wire, value) => ({
  id: text(wire, value?.id),
  name: text(wire, value?.name),
  status: oneOf(wire, value?.status, MISSION_STATUSES),
  objectives: list(wire, value?.objectives, objectiveLayout),
  bag: list(wire, value?.bag, (_, item) => ({
    id: text(wire, item?.id),
    name: text(wire, item?.name),
    description: text(wire, item?.description),
    count: wire.uint(item?.count),
  })),
  doors: list(wire, value?.doors, (_, door) => ({ name: text(wire, door?.name), isOpen: wire.flag(door?.isOpen) })),
  lives: wire.uint(value?.lives),
});

export const noteLayout: Layout<PartyNote> = (wire, value) => ({
  source: text(wire, value?.source),
  text: text(wire, value?.text),
});

const animationLayout: Layout<Npc['idle']> = (wire, value) => ({
  frames: list(wire, value?.frames, smallNumber),
  fps: wire.uint(Math.round((value?.fps ?? 0) * FPS_PARTS), 5) / FPS_PARTS,
});

/** A mission's character keeps no door. */
export const characterLayout: Layout<Npc> = (wire, value) => ({
  id: text(wire, value?.id),
  sheet: text(wire, value?.sheet ?? value?.id),
  name: text(wire, value?.name),
  role: text(wire, value?.role),
  idle: animationLayout(wire, value?.idle),
  talk: optional(wire, value?.talk, animationLayout),
  door: null,
});

export const reportLayout: Layout<MissionReport> = (wire, value) => ({
  name: text(wire, value?.name),
  ending: text(wire, value?.ending),
  text: text(wire, value?.text),
  reward: wire.uint(value?.reward),
  deeds: list(wire, value?.deeds, (_, deed) => ({
    text: text(wire, deed?.text),
    by: text(wire, deed?.by),
    seconds: wire.uint(deed?.seconds, 8),
  })),
});
