import { type Logger, pino } from 'pino';
import { Cluster } from './cluster/cluster.ts';
import { loadGame } from './content/load-game.ts';
import { everyCharacter } from './content/pack.ts';
import type { ServerContext } from './context.ts';
import { StoryThread } from './dialogue/story-thread.ts';
import { createMetrics } from './http/metrics.ts';
import { Limits } from './limits/limits.ts';
import { Bans } from './moderation/bans.ts';
import { loadNameFilter } from './moderation/name-filter.ts';
import { Records } from './moderation/records.ts';
import { Profiles } from './profiles/profiles.ts';
import { ReplayStore } from './replays/replay-store.ts';
import type { ArenaRoom } from './rooms/arena-room.ts';
import type { CrucibleRoom } from './rooms/crucible-room.ts';
import { Invitations } from './rooms/invitations.ts';
import { secretRandom } from './rooms/secret-random.ts';
import { startTicker } from './rooms/ticker.ts';
import type { TableSources } from './services.ts';
import type { Settings } from './settings.ts';
import { openStorage } from './storage/open-storage.ts';

export interface ServerOptions {
  adminToken?: string;
  databaseUrl?: string;
  redisUrl?: string;
  log?: Logger;
  /** For tests. */
  crucible?: TableSources;
  /** For tests: a clock that they can step. */
  startTicker?: ServerContext['startTicker'];
  /** For tests and benchmarks: changes what an arena is made from, such as its map. */
  adaptArena?: ServerContext['adaptArena'];
}

const REAL_SOURCES: TableSources = { now: () => performance.now(), newChance: () => () => secretRandom };

export async function createContext(settings: Settings, options: ServerOptions): Promise<ServerContext> {
  const { adminToken, databaseUrl, redisUrl, log = pino(), crucible = REAL_SOURCES } = options;
  if (redisUrl && !databaseUrl)
    throw new Error(
      'REDIS_URL needs DATABASE_URL too: with a SQLite file each, processes would not know the same players.',
    );
  const allowsName = loadNameFilter(settings.nameFilter);
  const game = loadGame(settings, (warning) => log.warn(warning));
  const { pack } = game;
  // Before the database, which is not migrated for a process that cannot start.
  const cluster = new Cluster();
  if (redisUrl) await cluster.connect(redisUrl, log);
  const storage = await openStorage({ data: settings.data, databaseUrl }).catch((error) => {
    cluster.close();
    throw error;
  });
  const profiles = await Profiles.open(storage, settings.data, pack, log);
  const rooms = new Set<ArenaRoom>();
  const tables = new Set<CrucibleRoom>();
  return {
    settings,
    ...game,
    watcher: null,
    stories: new StoryThread(everyCharacter(pack).map(({ story }) => story)),
    profiles,
    replays: new ReplayStore(settings.data, settings.replayMegabytes, log),
    log,
    metrics: createMetrics(rooms, tables),
    rooms,
    tables,
    crucible,
    startTicker: options.startTicker ?? startTicker,
    adaptArena: options.adaptArena ?? ((arena) => arena),
    database: { label: storage.label, isNew: storage.isNew, backup: storage.backup },
    adminToken,
    cluster,
    limits: new Limits(settings, cluster.redis),
    bans: new Bans(profiles, 'bans'),
    mutes: new Bans(profiles, 'mutes'),
    reports: new Records(profiles, 'reports'),
    adminLog: new Records(profiles, 'admin_actions'),
    invitations: new Invitations(profiles),
    allowsName,
  };
}
