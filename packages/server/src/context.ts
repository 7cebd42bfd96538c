import type { Cluster } from './cluster/cluster.ts';
import type { Records } from './moderation/records.ts';
import type { ArenaRoom } from './rooms/arena-room.ts';
import type { CrucibleRoom } from './rooms/crucible-room.ts';
import type { Services } from './services.ts';
import type { ContentWatcher } from './watch/content-watcher.ts';

/** What a route is given. */
export interface ServerContext extends Services {
  /** The open rooms of this process. */
  rooms: Set<ArenaRoom>;
  tables: Set<CrucibleRoom>;
  /** `backup` is the file that holds it as it was, if this start upgraded it. */
  database: { label: string; isNew: boolean; backup: string | null };
  adminToken: string | undefined;
  cluster: Cluster;
  /** Null without `--watch`. */
  watcher: ContentWatcher | null;
  adminLog: Records<'admin_actions'>;
}
