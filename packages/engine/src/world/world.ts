import type {
  BotSkill,
  Channel,
  Figures,
  LoadedMap,
  Marker,
  MatchResult,
  MatchRules,
  MatchStatus,
  Mission,
  Point,
  PracticeOrder,
  Preset,
  Random,
  Rules,
  Score,
  Sides,
  SpatialGrid,
  Terrain,
} from '@guncircle/shared';
import type { Bot } from '../bots/bot-state.ts';
import type { Nav } from '../navigation/paths.ts';
import type { Chance } from './chance.ts';
import type { Body, Entity, Player, Zombie } from './entity-types.ts';
import type { DamageEvent, WorldEvent } from './events.ts';

/** Everything that changes, as plain data. With its `Setup`, it is the whole game. */
export interface WorldState {
  tick: number;
  /** The rules and the bots each have a stream, so that a change to one does not move the other's luck. */
  chance: Chance;
  botChance: Chance;
  /** By the id of their kind, oldest first. */
  entities: Record<string, Entity[]>;
  /** The id that was last given out in each kind. */
  lastIds: Record<string, number>;
  /** Each obstacle's, by its id. */
  wear: Uint8Array;
  bots: Bot[];
  leaderboard: Score[];
  /** Whatever the mode's `start` gave. */
  modeState: unknown;
  /** Null in an endless arena. */
  round: Round | null;
  /** While it is above 0 nothing happens, for so many more ticks. */
  pause: number;
  /** What has happened since the last tick ended. */
  events: WorldEvent[];
}

/** What one player has done in a round. */
export interface Tally extends Figures {
  player: Player;
  joinedAt: number;
  leftAt: number | null;
}

/** The clock and the score of a match that ends. */
export interface Round {
  /** The ticks at which the countdown ends, and at which overtime begins. */
  startsAt: number;
  endsAt: number;
  /** By team, from team 1. */
  scores: number[];
  /** Those who have left too. */
  tallies: Tally[];
  /** Its owner has ended it, and it counts as it stands. */
  isStopped: boolean;
  /** Once it is over: how, and until which tick that is shown. */
  result: MatchResult | null;
  shownUntil: number;
}

/** Bots fill a room up to `fillTo` players, but there are never more than `most` of them. */
export interface BotPlan {
  skill: BotSkill;
  most: number;
  fillTo: number;
}

/** What never changes during a match. */
export interface Setup {
  rules: Rules;
  map: LoadedMap;
  mode: Mode;
  matchRules: MatchRules;
  /** What the mode `mission` plays. */
  mission: Mission | null;
  /** Then people keep the teams that they chose, and a lobby says what follows a round. */
  hasLobby: boolean;
  /** In the order in which they take their turns. */
  kinds: readonly EntityKind[];
  /** How many zombies roam, in a mode that keeps a steady number. */
  zombieQuota: number;
  orbQuota: number;
  botPlan: BotPlan;
  /** How far back a shot may be judged. */
  rewindTicks: number;
}

/** A state and its setup, with what is worked out from them for speed. */
export interface World extends WorldState, Setup {
  terrain: Terrain;
  nav: Nav;
  kindsById: Record<string, EntityKind>;
  /** For the loops of a tick. */
  turns: Turn[];
  /** The ids of the kinds on each channel. The wire names a kind by its index here. */
  kindsOn: Record<Channel, string[]>;
  /** These draw on `chance` and `botChance`. */
  random: Random;
  botRandom: Random;
  /** The same arrays as in `entities`. */
  readonly players: Player[];
  readonly zombies: Zombie[];
  playersById: Map<number, Player>;
  /** Living bodies, filed afresh each tick. One may have died since. */
  bodyGrid: SpatialGrid<Body>;
  /** Only the players, in cells that suit a search over a long way. */
  playerGrid: SpatialGrid<Player>;
  stillGrid: SpatialGrid<Entity>;
  /** The largest `radius` of any still entity, by which a search for those that show is widened. */
  widestStill: number;
  /** The largest `radius` of any body that is filed. */
  widestBody: number;
  /** A body has appeared or jumped since the bodies were last filed. */
  areGridsStale: boolean;
}

/** How one kind of entity behaves. The hooks run in the order in which they are listed here, once a tick. */
export interface EntityKind<E extends Entity = Entity> {
  id: string;
  channel: Channel;
  /** It stays in the world when its health is gone, and `hurt` or `upkeep` says what becomes of it. */
  outlastsDeath?: boolean;
  /** The most that may live at once. A new one ends the oldest. */
  caps?: { perOwner: number; perRoom: number };
  move?(world: World, entity: E): void;
  /** All bodies have moved, and `bodyGrid` is up to date. */
  act?(world: World, entity: E): void;
  /** Only for a kind whose entities are each a `Body`. */
  collision?: {
    /** The speed gained each tick for each unit of overlap with another of its kind, if that is not the usual. */
    stiffness?: number;
    /** It stops bullets, but other bodies pass through it. */
    isIntangible?: boolean;
    isPushed?(entity: E): boolean;
    touch?(world: World, entity: E, other: Body): void;
  };
  /** Ends the tick, for the whole kind. */
  upkeep?(world: World): void;
  isImmune?(entity: E): boolean;
  /** `damage` has taken some of its health. */
  hurt?(world: World, entity: E, event: DamageEvent): void;
  /**
   * All that clients are told beside its position, and the health of a tracked one, as one small whole number. When a
   * still entity looks different or hides, its kind pushes a `change` event to have that sent. Not for one in flight.
   */
  look?(world: World, entity: E): number;
  /** Of a tracked kind: which way it points, as a share of a turn. */
  facing?(entity: E): number;
  /** What everyone in the room is told of, wherever they are. */
  markers?(world: World): Marker[];
  /** What is hidden is never sent to that player, and bots do not see it either. */
  isHiddenFrom?(world: World, entity: E, viewer: Body): boolean;
  /** Of a tracked kind, for speed: true while it is hidden from nobody, so that no viewer need ask. */
  isInPlainSight?(entity: E): boolean;
}

/** A kind and its entities. These have one shape, where each kind has its own, so a loop over them is quick. */
type Turn = Pick<EntityKind, 'channel' | 'outlastsDeath' | 'move' | 'act' | 'collision' | 'upkeep'> & {
  kind: EntityKind;
  entities: Entity[];
};

/** All that differs from one way of playing to another. The world asks its mode, and never which mode it is. */
export interface Mode<State = unknown> {
  id: string;
  /** Set for a named mode of the content, which is otherwise a copy of its base. */
  preset?: Preset;
  sides: Sides;
  /** With no limit and no lobby, it keeps no score. */
  isEndless?: boolean;
  /** Nobody wins it: people pass the time in it until a match begins. */
  isWarmUp?: boolean;
  /** What a map must have for it. */
  objective?: 'flag' | 'hill';
  hasOutposts: boolean;
  /** Whether the dead come back when they ask to. */
  respawns: boolean;
  /** The share of a player's XP that they drop when they die. */
  droppedShare: number;
  /** A room of it takes one player, and nothing in it pays. */
  isPractice?: boolean;
  /** Gives the plain data that the mode keeps during a round. */
  start(world: World): State;
  /** For someone who comes after the round has begun. Unless this gives false, they are dropped in. */
  admits?(world: World, state: State): boolean;
  /** The very position at which a player begins a life, if the mode says. */
  startOf?(world: World, state: State): Point;
  /** In a mode with doors of its own: the bits of those that are open, for players and zombies alike. */
  passes?(state: State): number;
  /** The position near which a player begins a life, if it matters. */
  homeOf?(world: World, player: Player): Point | undefined;
  /** Where a bot is needed. */
  dutyOf?(world: World, state: State, bot: Player): Point | undefined;
  /** Where a death is final, bots do not go looking for a fight. They notice enemies at this share of the usual distance. */
  boldness?(state: State): number;
  obey?(world: World, state: State, player: Player, order: PracticeOrder): void;
  /** The perks that may be picked. */
  perks?(state: State): number[];
  /** Ends each tick of play, with its events in `world.events`. It is the mode that scores, and brings in zombies. */
  step(world: World, state: State): void;
  /** Whether the round is over, though no limit has been reached. */
  isOver?(world: World, state: State): boolean;
  /** How it ended, in a mode that is not won by a score. */
  conclude?(world: World, state: State): Pick<MatchResult, 'ending' | 'mission'>;
  /** For how long the result is shown, if not the usual. */
  resultTicks?(world: World): number;
  /** What sides are ranked by, if not their scores. More is better. */
  standing?(state: State, side: Tally[]): number;
  status?(world: World, state: State): Partial<MatchStatus>;
  /** What only one team is told of. */
  sideMarkers?(state: State, team: number): Marker[];
}
