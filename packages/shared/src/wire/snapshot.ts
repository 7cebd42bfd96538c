import type { Layout } from './bits.ts';
import { type Gunfire, gunfireLayout } from './gunfire.ts';
import { probeLayout } from './input-packet.ts';
import { idLayout, list, optional, smallNumber, text } from './layouts.ts';
import { type SelfChanges, selfChangesLayout } from './self.ts';
import { type TrackChanges, trackChangesLayout } from './tracks.ts';

/** A still entity is sent to the nearest multiple of this. */
export const STILL_GRAIN = 4;
/** The direction of a hit has this many steps to a turn. */
export const HURT_TURN = 32;

interface StillEntity {
  /** An index into the welcome's still kinds. */
  kind: number;
  x: number;
  y: number;
  look: number;
}

/** What has happened to the still entities in view. One that changes goes, and comes again. */
export interface Scenery {
  /** Indexes into the client's list, from the highest down. */
  gone: number[];
  come: StillEntity[];
}

/** The tracks of a kind other than players and zombies. */
interface OtherTracks {
  /** An index into the welcome's tracked kinds. */
  kind: number;
  changes: TrackChanges;
}

/** A player by id, or a zombie by breed. */
export interface Killer {
  zombie: boolean;
  id: number;
}

interface Kill {
  killer: Killer;
  /** Empty unless the killer has left, and so is not in the roster. */
  killerName: string;
  victim: number;
  /** For `unpackMeans`. */
  means: number;
}

/** The recipient helped to kill a player. */
interface Assist {
  victim: number;
  xp: number;
}

/** How the recipient's life ended. */
export interface Death {
  /** Null for a player who left, or who arrived down in a Horde. */
  killer: Killer | null;
  /** That of a player. */
  killerName: string;
  /** For `unpackMeans`. */
  means: number;
  ticksAlive: number;
  kills: number;
  level: number;
}

export interface Probe {
  /** To be echoed at once. */
  token: number;
  /** The round trip that the server last measured, in milliseconds. */
  ping: number;
}

/** What happens now and then. */
export interface Events {
  /** The directions from which the recipient was hurt. */
  hurts: number[];
  /** For each time that they did harm other than with their own gun: whether it killed. */
  strikes: boolean[];
  kills: Kill[];
  assists: Assist[];
  /** Sent again on a new connection, and when a bullet of that life has since made a kill. */
  death: Death | null;
  probe: Probe | null;
  /** The id of the player whose view this is, when that changes. */
  viewer: number | null;
}

/** What one client may see, as changes to what it already has. */
export interface Snapshot {
  /** Forget everything first, and count `ticks` and `inputs` from zero. */
  fresh: boolean;
  /** Since the last snapshot. */
  ticks: number;
  /** How many more of the client's inputs the server has used. */
  inputs: number;
  self: SelfChanges;
  players: TrackChanges;
  zombies: TrackChanges;
  /** A kind of which the client neither has nor gets any track is left out. */
  others: OtherTracks[];
  /** Zombies beyond the view, now and then, in blip units. */
  blips: TrackChanges | null;
  /** Sent with the blips, and in their units. */
  allies: TrackChanges | null;
  gunfire: Gunfire | null;
  scenery: Scenery | null;
  events: Events | null;
}

const stillEntityLayout: Layout<StillEntity> = (wire, value) => ({
  kind: wire.uint(value?.kind),
  x: wire.uint((value?.x ?? 0) / STILL_GRAIN, 10) * STILL_GRAIN,
  y: wire.uint((value?.y ?? 0) / STILL_GRAIN, 10) * STILL_GRAIN,
  look: wire.uint(value?.look),
});

const stillIndexLayout: Layout<number> = (wire, value) => wire.uint(value, 5);

const sceneryLayout: Layout<Scenery> = (wire, value) => ({
  gone: list(wire, value?.gone, stillIndexLayout),
  come: list(wire, value?.come, stillEntityLayout),
});

const otherTracksLayout: Layout<OtherTracks> = (wire, value) => ({
  kind: smallNumber(wire, value?.kind),
  changes: trackChangesLayout(wire, value?.changes),
});

const hurtLayout: Layout<number> = (wire, value) => wire.bits(value, 5);

const killerLayout: Layout<Killer> = (wire, value) => ({
  zombie: wire.flag(value?.zombie),
  id: idLayout(wire, value?.id),
});

const killLayout: Layout<Kill> = (wire, value) => ({
  killer: killerLayout(wire, value?.killer),
  killerName: text(wire, value?.killerName),
  victim: idLayout(wire, value?.victim),
  means: wire.uint(value?.means, 5),
});

const assistLayout: Layout<Assist> = (wire, value) => ({
  victim: idLayout(wire, value?.victim),
  xp: wire.uint(value?.xp, 5),
});

const strikeLayout: Layout<boolean> = (wire, value) => wire.flag(value);

const deathLayout: Layout<Death> = (wire, value) => ({
  killer: optional(wire, value?.killer, killerLayout),
  killerName: text(wire, value?.killerName),
  means: wire.uint(value?.means, 5),
  ticksAlive: wire.uint(value?.ticksAlive, 10),
  kills: smallNumber(wire, value?.kills),
  level: smallNumber(wire, value?.level),
});

const probeRequestLayout: Layout<Probe> = (wire, value) => ({
  token: probeLayout(wire, value?.token),
  ping: wire.uint(value?.ping, 6),
});

const eventsLayout: Layout<Events> = (wire, value) => ({
  hurts: list(wire, value?.hurts, hurtLayout),
  strikes: list(wire, value?.strikes, strikeLayout),
  kills: list(wire, value?.kills, killLayout),
  assists: list(wire, value?.assists, assistLayout),
  death: optional(wire, value?.death, deathLayout),
  probe: optional(wire, value?.probe, probeRequestLayout),
  viewer: optional(wire, value?.viewer, idLayout),
});

export const snapshotLayout: Layout<Snapshot> = (wire, value) => ({
  fresh: wire.flag(value?.fresh),
  ticks: wire.uint(value?.ticks, 2),
  inputs: wire.uint(value?.inputs, 2),
  self: selfChangesLayout(wire, value?.self),
  players: trackChangesLayout(wire, value?.players),
  zombies: trackChangesLayout(wire, value?.zombies),
  others: list(wire, value?.others, otherTracksLayout),
  blips: optional(wire, value?.blips, trackChangesLayout),
  allies: optional(wire, value?.allies, trackChangesLayout),
  gunfire: optional(wire, value?.gunfire, gunfireLayout),
  scenery: optional(wire, value?.scenery, sceneryLayout),
  events: optional(wire, value?.events, eventsLayout),
});
