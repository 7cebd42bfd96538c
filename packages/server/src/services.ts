import type { ArenaOptions } from '@guncircle/engine';
import type { Logger } from 'pino';
import type { Game } from './content/load-game.ts';
import type { Chance } from './crucible/match.ts';
import type { StoryThread } from './dialogue/story-thread.ts';
import type { Metrics } from './http/metrics.ts';
import type { Limits } from './limits/limits.ts';
import type { Bans } from './moderation/bans.ts';
import type { NameFilter } from './moderation/name-filter.ts';
import type { Records } from './moderation/records.ts';
import type { Profiles } from './profiles/profiles.ts';
import type { ReplayStore } from './replays/replay-store.ts';
import type { Invitations } from './rooms/invitations.ts';
import type { Settings } from './settings.ts';

/** Where a Crucible table gets its time, in milliseconds, and its chance. */
export interface TableSources {
  now(): number;
  newChance(): Chance;
}

/** What a room is given. */
export interface Services extends Game {
  settings: Settings;
  stories: StoryThread;
  profiles: Profiles;
  replays: ReplayStore;
  log: Logger;
  metrics: Metrics;
  crucible: TableSources;
  /** Calls `tick` at the arena's rate, and gives a function that stops it. */
  startTicker(tick: () => void, batchSize: () => number): () => void;
  adaptArena(options: ArenaOptions): ArenaOptions;
  limits: Limits;
  bans: Bans;
  mutes: Bans;
  reports: Records<'reports'>;
  allowsName: NameFilter;
  invitations: Invitations;
}
