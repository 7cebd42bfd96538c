// The public types of `guncircle/sdk`. The build ships this file as its declarations, so it imports nothing.

/** Positions are in world units from the arena's top left corner, and speeds in units a second. */
export interface PlayerView {
  id: number;
  name: string;
  /** Whether the server runs this player, or it joined with `bot`. */
  bot: boolean;
  x: number;
  y: number;
  vx: number;
  vy: number;
  aimAngle: number;
  /** One's own in points. Another player's as a percentage, since that is all that their bar shows. */
  hp: number;
  /** 100 for another player. */
  maxHp: number;
  alive: boolean;
  /** A player who has just spawned cannot be hurt. */
  shielded: boolean;
  /** 0 in a free-for-all. Otherwise from 1: up to 4 teams, or any number of squads. */
  team: number;
  /** Whether they are on your side. Allies' bullets pass through each other, unless `match.friendlyFire`. */
  ally: boolean;
  /** That of their class. */
  abilityId: string;
  /** Whether `useAbility` would start it now, outside an outpost. */
  abilityReady: boolean;
}

export type Stat = 'health' | 'regen' | 'speed' | 'damage' | 'bulletSpeed' | 'reload' | 'recoilControl' | 'crit';

/** Guns, abilities and branches go by their ids in the server's content, which `GET /api/content` lists. */
export interface SelfView extends PlayerView {
  level: number;
  xp: number;
  /** With a token, the balance that the server has saved. A kill's coins reach it within a moment. */
  coins: number;
  /** Rounds left in the gun in hand. */
  ammo: number;
  reloading: boolean;
  /** Of the gun in hand, with upgrades. */
  bulletSpeed: number;
  gunId: string;
  /** The guns that `switchGun` takes. */
  gunIds: string[];
  /** Points that `upgrade` has yet to spend, and those spent on each stat, which takes up to 7. */
  upgradePoints: number;
  ranks: Record<Stat, number>;
  /** Null until one is chosen. */
  branchId: string | null;
  /** The branches that `chooseBranch` takes now. */
  branchOffers: string[];
  /** The stats that `choosePerk` takes now, between a Horde's waves. */
  perkOffers: Stat[];
}

export interface BulletView {
  x: number;
  y: number;
  vx: number;
  vy: number;
  /** Whether you fired it. */
  own: boolean;
  /** Whether an ally or your turret fired it, so that it cannot hurt you. */
  friendly: boolean;
  critical: boolean;
}

export interface OrbView {
  x: number;
  y: number;
  /** From 0 to 3. A larger orb gives more XP. */
  size: number;
}

export interface ZombieView {
  id: number;
  /** Its id in the content, such as "runner". */
  type: string;
  x: number;
  y: number;
  vx: number;
  vy: number;
  radius: number;
  /** A percentage. */
  hp: number;
}

/** Its `id` stays the same for as long as it is in view, and differs from that of any other of its kind. */
export interface EntityView {
  id: number;
  /** Later releases may add kinds. A warning is ground that is about to be struck, and a blast has just been. */
  kind: 'warning' | 'blast' | 'grenade' | 'mine' | 'wall' | 'turret' | 'drone' | 'heal' | 'supply' | (string & {});
  x: number;
  y: number;
  /** Of its body if it is a wall, a turret, a drone or a supply drop, and otherwise of the ground that it acts on. */
  radius: number;
  /** A warning reaches `radius` from a line that runs this far along `angle`. For a circle the length is 0. */
  length: number;
  angle: number;
  /** Whether it is yours or an ally's. */
  friendly: boolean;
}

/** `x` and `y` are its top left corner. */
export interface ObstacleView {
  /** Of a door: whether you can pass. */
  open?: boolean;
  /**
   * A wall, a crate and a barrel stop everything. A fence, a window and a shut door stop bodies only. An outpost stops
   * bullets, zombies and anyone in a fight. Slow, cover, vault and hazard are ground, and a boost and a teleport are
   * pads. Later releases may add kinds.
   */
  kind:
    | 'wall'
    | 'crate'
    | 'slow'
    | 'cover'
    | 'outpost'
    | 'vault'
    | 'fence'
    | 'door'
    | 'barrel'
    | 'window'
    | 'boost'
    | 'teleport'
    | 'hazard';
  x: number;
  y: number;
  width: number;
  height: number;
  /** Only a round one has it. The rest is then its bounding box. */
  radius?: number;
  /** Only a slanted one has them. The rest is then its bounding box. */
  corners?: { x: number; y: number }[];
  /** The team that a door opens for. */
  team?: number;
  /** Which way a boost throws, in radians. */
  direction?: number;
  /** Where a teleport leads. */
  to?: { x: number; y: number };
}

export interface Fighter {
  /** Null for a zombie. */
  id: number | null;
  /** A player's, or that of a kind of zombie. */
  name: string;
  you: boolean;
}

/** The victim is always a player. */
export interface Kill {
  killer: Fighter;
  victim: Fighter;
  /** The id of a gun or an ability, or else: burn, barrel, zone, bite, burst, spit, slam, charge, barrage or none. */
  cause: string;
}

/** How one of your lives ended. */
export interface Death {
  killer: Fighter | null;
  secondsAlive: number;
  kills: number;
  level: number;
}

/** An ally who is down, in a Horde or a squad. Standing within 80 units revives them. */
export interface FallenView {
  id: number;
  name: string;
  x: number;
  y: number;
  /** From 0 to 1. */
  progress: number;
}

/** One of the server's modes. These are built in, and a pack may add more. */
export type Mode = 'ffa' | 'teams' | 'ctf' | 'hill' | 'last' | 'horde' | 'mission' | (string & {});

/** What a mode is played for. It is known wherever it is. */
export interface ObjectiveView {
  /** A base is where a flag belongs. Outside the zone one is hurt, and it closes in on the next zone. */
  kind: 'flag' | 'base' | 'hill' | 'zone' | 'nextZone' | (string & {});
  x: number;
  y: number;
  radius: number;
  /** Whose flag or base it is, or who holds the hill. Otherwise 0. */
  team: number;
  /** The id of whoever carries a flag. Its position is then only rough. */
  carrier: number | null;
}

export interface ResultView {
  id: number;
  name: string;
  team: number;
  /** That of their side, from 1. Sides that tie share one. */
  place: number;
  score: number;
  kills: number;
  deaths: number;
}

export interface MatchView {
  /** In a lobby, that of the coming match. */
  mode: Mode;
  /**
   * Nobody can move during a countdown, or while a match is over. A breather comes before each wave of a Horde. Only a
   * room with a lobby is ever in one.
   */
  phase: 'lobby' | 'countdown' | 'playing' | 'breather' | 'over';
  /** Of the phase. 0 if it has no set length. */
  secondsLeft: number;
  /** Nothing moves, and ticks go on. */
  paused: boolean;
  friendlyFire: boolean;
  /** Each side's points: by team from team 1, or else the best first. Empty in the endless free-for-all. */
  scores: number[];
  objectives: ObjectiveView[];
  /** While the match is over, the best first. Otherwise empty. */
  results: ResultView[];
  /** In a Horde. */
  wave: number;
  zombiesLeft: number;
}

/** Something said, or a ping. */
export interface ChatView {
  name: string;
  to: 'room' | 'team';
  text: string | null;
  /** One of: attack, follow, defend, help, hello, goodGame, nice, thanks. */
  phrase: string | null;
  at: { x: number; y: number } | null;
}

/** What a player can see at one moment. */
export interface MissionView {
  id: string;
  name: string;
  status: 'playing' | 'won' | 'lost';
  /** Those that have opened. */
  objectives: {
    id: string;
    text: string;
    done: boolean;
    optional: boolean;
    /** Where the arrow points, if it has one. An area has a radius. */
    at: { x: number; y: number; radius: number } | null;
    /** So many items or zombies, out of a goal. Both are 0 where nothing is counted. */
    count: number;
    goal: number;
    /** For how much longer the party must survive. */
    secondsLeft: number;
  }[];
  /** What the party carries, and what it has noted. */
  bag: { id: string; name: string; description: string; count: number }[];
  notes: { source: string; text: string }[];
}

/** Someone to talk to, from within 110 units. */
export interface CharacterView {
  id: string;
  name: string;
  x: number;
  y: number;
}

/** All that is said up to the next choice. Unless it has choices or `asks`, the conversation is over. */
export interface PassageView {
  /** A speaker is a name, or "player". */
  lines: { speaker: string; text: string }[];
  choices: string[];
  /** Whether it waits for `answer`. */
  asks: boolean;
}

export interface ArenaView {
  /** Predicted, so it answers to `control` at once. */
  self: SelfView;
  /** The others in view. */
  players: PlayerView[];
  bullets: BulletView[];
  orbs: OrbView[];
  zombies: ZombieView[];
  /** Everything in view that is in none of the other lists. */
  entities: EntityView[];
  obstacles: ObstacleView[];
  fallen: FallenView[];
  match: MatchView;
  /** Null outside a mission. */
  mission: MissionView | null;
  characters: CharacterView[];
  /** The length of the arena's side. */
  arenaSize: number;
}

/** Angles are radians: 0 points right, and y grows downwards. */
export interface Controls {
  /** Null stands still. */
  moveAngle: number | null;
  aimAngle: number;
  isShooting: boolean;
  /** While it is true, the ability is used whenever it is ready. */
  useAbility?: boolean;
}

/** Why a join failed, or a connection ended. The message is for a person. */
export interface ConnectionError extends Error {
  /** Names the case, such as "roomFull", "banned" or "unreachable". Later releases may add more. */
  reason: string;
}

export interface ArenaConnection {
  /** Calls `listener` 60 times a second. Gives a function that stops the calls. */
  onTick(listener: (view: ArenaView) => void): () => void;
  /** Calls `listener` when any player in the room is killed. */
  onKill(listener: (kill: Kill) => void): () => void;
  onDeath(listener: (death: Death) => void): () => void;
  /** Calls `listener` if the connection ends for good, other than by `leave`. */
  onClose(listener: (error: ConnectionError) => void): () => void;
  /** Holds until the next call. A field that is left out keeps its value. */
  control(controls: Partial<Controls>): void;
  /** These five go out one a tick, in order. An id that does not exist throws, and a choice not earned does nothing. */
  upgrade(stat: Stat): void;
  chooseBranch(id: string): void;
  choosePerk(stat: Stat): void;
  switchGun(id: string): void;
  reload(): void;
  /** Whether a point is in range of the gun in hand, with nothing between that stops a bullet. */
  canHit(point: { x: number; y: number }): boolean;
  /** In a lobby. The match starts by itself once everyone is ready. */
  ready(isReady?: boolean): void;
  chooseTeam(team: number): void;
  /** In a lobby, for whoever joined with the room's key. */
  start(): void;
  /** Up to 160 characters, where the room has chat. */
  say(text: string, to?: 'room' | 'team'): void;
  ping(point: { x: number; y: number }): void;
  onChat(listener: (line: ChatView) => void): () => void;
  /**
   * Opens a conversation with a character in reach. Outside a mission it takes a `token`. This and the next three reject
   * with the reason if they are refused.
   */
  talk(id: string): Promise<PassageView>;
  /** Choices count from 0. */
  choose(choice: number): Promise<PassageView>;
  answer(text: string): Promise<PassageView>;
  /** Adds what was said to the notepad. */
  note(): Promise<void>;
  leave(): Promise<void>;
}

export interface JoinOptions {
  /** The server keeps 16 characters, and numbers a name that is taken. */
  name?: string;
  /** A profile's token, from `POST /api/profile`. With it, earnings are kept and the profile's skins are worn. */
  token?: string;
  /** The code of the room to join. Without one, the server picks a public room. */
  room?: string;
  /** The room's key, from `createRoom`. It makes this player its owner. */
  key?: string;
  /** Marks this player as a bot for all to see. */
  bot?: boolean;
  /** The language of conversations and of a mission's objectives, such as "pt-BR". The default is English. */
  lang?: string;
}

export interface RoomOptions {
  /** The default is "ffa". */
  mode?: Mode;
  /** The server's own bots: from 0, the default, to 20. */
  bots?: number;
  /** The default is "normal". */
  skill?: 'easy' | 'normal' | 'hard';
  /** With a lobby, the room waits for a start. Without one, the default, it starts at once. */
  lobby?: boolean;
  /** Up to 60, and up to 1000. 0 is no limit. By default, as the mode usually has them. */
  minutes?: number;
  scoreLimit?: number;
  /** The id of a built-in or a shared map. By default, a generated one. */
  map?: string;
  /** The id of a mission, from `GET /api/missions`. It implies the mode. */
  mission?: string;
  /** A generated map's side, from 1000 to 6000. */
  size?: number;
  /** From 2, the default, to 4. */
  teams?: number;
  /** How many to a squad in Last Circle Standing: from 1, the default, to 4. */
  squad?: number;
  zombies?: number;
  /** At which each life begins. */
  level?: number;
  friendlyFire?: boolean;
}

export interface PrivateRoom {
  code: string;
  /** For a browser, or for `joinArena`. */
  link: string;
  key: string;
}

/** Opens a room that is not listed. It closes when it has been empty for five minutes. */
export declare function createRoom(url: string, options?: RoomOptions): Promise<PrivateRoom>;

/**
 * Joins a fight, or rejects with a `ConnectionError`. `url` is a server's address or an invite link.
 * The player respawns by itself.
 */
export declare function joinArena(url: string, options?: JoinOptions): Promise<ArenaConnection>;
