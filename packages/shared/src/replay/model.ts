import type {
  ArenaMap,
  Content,
  CrucibleContent,
  Faction,
  Killer,
  Marker,
  MatchResult,
  MatchStatus,
  Member,
  MissionProgress,
  ModeListing,
  Npc,
  Point,
  RoundResult,
  Score,
  ScoreRow,
} from '../index.ts';
import { t } from '../words/index.ts';

/** Raise it when anything here changes its meaning, the packing of looks and of means too, and keep reading the old. */
export const REPLAY_FORMAT = 1;
export const REPLAY_EXTENSION = '.gcreplay';
/** The world is sampled once in so many ticks, and so many samples make a block of the file. */
export const STEP_TICKS = 4;
export const BLOCK_STEPS = 45;
/** A larger sheet is left out, and its character is not drawn. */
export const MOST_SPRITE_BYTES = 100_000;

export type DrawnContent = Pick<
  Content,
  'guns' | 'branches' | 'abilities' | 'supplies' | 'arena' | 'zombies' | 'skins' | 'npcs'
>;

export interface ArenaHeader {
  game: 'arena';
  /** Milliseconds since 1970. */
  recordedAt: number;
  mode: Pick<ModeListing, 'id' | 'name' | 'unit'>;
  /** Its characters are those that the map counts among. */
  content: DrawnContent;
  /** PNG files in base 64, by the ids of the characters on the map. */
  sprites: Record<Npc['id'], string>;
  map: ArenaMap;
  /** The ids of the kinds of entity, which steps give by their index here. */
  kinds: string[];
  /** The player whose own view it is, or null if it shows everything. */
  viewer: number | null;
}

/** A match of the Crucible is all in its header. */
export interface CrucibleHeader {
  game: 'crucible';
  recordedAt: number;
  content: Omit<CrucibleContent, 'decks'>;
  seats: Record<Faction, { name: string; bot: boolean }>;
  rounds: RoundResult[];
}

export type ReplayHeader = ArenaHeader | CrucibleHeader;

/** What only a player has. Anything else has its `hp` in percent, and zeros. */
export const BODY_DETAILS = ['hp', 'look', 'maxHp', 'level', 'xp', 'ammo'] as const;
/** A body's angle has this many steps to a turn. */
export const BODY_TURN = 256;

/** Something that moves. All its numbers are whole. */
export interface Body extends Point, Record<(typeof BODY_DETAILS)[number], number> {
  kind: string;
  id: number;
  angle: number;
}

export interface Still extends Point {
  kind: string;
  /** No other still entity of the replay has it. */
  id: number;
  look: number;
}

/** A straight stretch of a bullet's path. It is at `x` and `y` at `tick`, and shows between two distances from there. */
export interface Stretch extends Point {
  tick: number;
  /** In steps of a turn. */
  angle: number;
  /** World units a second. */
  speed: number;
  from: number;
  to: number;
  /** An index into the bullet types. */
  gun: number;
  /** A player's id, or 0. */
  owner: number;
  critical: boolean;
  /** Whether it begins at the gun. */
  isFirst: boolean;
}

export type ReplayEvent =
  | (Point & { type: 'death'; victim: number; killer: Killer | null; means: number })
  /** `by` is a player's id, or 0. */
  | { type: 'boss'; breed: number; by: number };

/** What a bot has drawn and printed. Its lines and notes stay until its next sketch. */
export interface Sketch {
  player: number;
  lines: [x1: number, y1: number, x2: number, y2: number][];
  notes: (Point & { text: string })[];
}

/** What changes slowly. */
export interface RoomParts {
  members: Member[];
  scoreboard: ScoreRow[];
  leaderboard: Score[];
  status: Omit<MatchStatus, 'markers'>;
  markers: Marker[];
  mission: MissionProgress | null;
}

/** The parts that have changed since the last step, and what has happened. */
export interface Changes extends Partial<RoomParts> {
  events?: ReplayEvent[];
  sketches?: Sketch[];
  logs?: { player: number; text: string }[];
}

/** One sample. A stretch comes in the first step after it has ended. */
export interface Step {
  tick: number;
  /** A key frame needs no step before it. */
  isKey: boolean;
  bodies: Body[];
  come: Still[];
  gone: number[];
  wear: [obstacle: number, wear: number][];
  stretches: Stretch[];
  changes: Changes | null;
}

/** The last block of a replay that is whole. */
export interface ReplayEnd {
  result: MatchResult | null;
}

/** A replay that cannot be played. The message is for its user. */
export class ReplayFault extends Error {}

export const damaged = (): ReplayFault => new ReplayFault(t('This replay is damaged.'));

export const drawnPart = (content: Content, npcs: Npc[]): DrawnContent => {
  const { guns, branches, abilities, supplies, arena, zombies, skins } = content;
  return { guns, branches, abilities, supplies, arena, zombies, skins, npcs };
};
