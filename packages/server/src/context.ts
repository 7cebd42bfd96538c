import type { ArenaOptions } from '@guncircle/engine';
import type { Rules } from '@guncircle/shared';
import type { Logger } from 'pino';
import type { Cluster } from './cluster/cluster.ts';
import type { Pack } from './content/pack.ts';
import type { Chance } from './crucible/match.ts';
import type { StoryThread } from './dialogue/story-thread.ts';
import type { Metrics } from './http/metrics.ts';
import type { Limits } from './limits/limits.ts';
import type { Bans } from './moderation/bans.ts';
import type { NameFilter } from './moderation/name-filter.ts';
import type { Profiles } from './profiles/profiles.ts';
import type { ArenaRoom } from './rooms/arena-room.ts';
import type { CrucibleRoom } from './rooms/crucible-room.ts';
import type { Invitations } from './rooms/invitations.ts';
import type { Settings } from './settings.ts';

/** Where a Crucible table gets its time, in milliseconds, and its chance. */
export interface TableSources {
  now(): number;
  newChance(): Chance;
}

/** What rooms and routes share. */
export interface ServerContext {
  settings: Settings;
  rules: Rules;
  pack: Pack;
  stories: StoryThread;
  profiles: Profiles;
  log: Logger;
  metrics: Metrics;
  /** The open rooms of this process. */
  rooms: Set<ArenaRoom>;
  tables: Set<CrucibleRoom>;
  crucible: TableSources;
  adaptArena(options: ArenaOptions): ArenaOptions;
  adminToken: string | undefined;
  cluster: Cluster;
  limits: Limits;
  bans: Bans;
  invitations: Invitations;
  allowsName: NameFilter;
}
