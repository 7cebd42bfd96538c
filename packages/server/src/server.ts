import './websocket-global.ts';
import pTimeout from 'p-timeout';
import { createRoomServer, type RoomServer } from './colyseus/room-server.ts';
import type { ServerContext } from './context.ts';
import { createContext, type ServerOptions } from './create-context.ts';
import { addRoutes } from './http/routes.ts';
import { enforceBans } from './moderation/enforcement.ts';
import { evictDeleted } from './profiles/evict-deleted.ts';
import type { Profiles } from './profiles/profiles.ts';
import { ArenaRoom } from './rooms/arena-room.ts';
import { CrucibleRoom } from './rooms/crucible-room.ts';
import type { Settings } from './settings.ts';
import { createListener, type Listener } from './transport/listener.ts';
import { loadUws } from './transport/uws-library.ts';
import { ContentWatcher } from './watch/content-watcher.ts';

/** How long a stop waits for recordings to be written. */
const REPLAYS_MS = 500;

export interface RunningServer {
  url: string;
  /** The port of the game's sockets, which under `ws` is the one in `url`. */
  socketPort: number;
  rooms: ReadonlySet<ArenaRoom>;
  tables: ReadonlySet<CrucibleRoom>;
  profiles: Profiles;
  /** What a host should be told at the start, a line each. */
  notes: string[];
  /** Turns newcomers away, and tells the players that the server is about to stop. Gives how many it told. */
  warn(): number;
  /** Saves everything. With `roomsMs`, it waits no longer than that for the rooms to close. */
  stop(roomsMs?: number): Promise<void>;
}

/** A process runs one server at a time. */
export async function startServer(settings: Settings, options: ServerOptions = {}): Promise<RunningServer> {
  // First, so that nothing is made on disk if it is not installed.
  const uws = settings.transport === 'uws' ? loadUws() : undefined;
  const context = await createContext(settings, options);
  const { rooms, tables, profiles, cluster, limits } = context;
  if (settings.watch) context.watcher = new ContentWatcher(context);
  await context.watcher?.start();
  const listener = createListener(context, uws);
  const roomServer = defineRooms(listener, context);
  addRoutes(listener.app, context);
  await roomServer.accept();
  evictDeleted(context);
  const stopEnforcing = await enforceBans(context);

  const warn = (): number => {
    cluster.withdraw();
    return [...rooms, ...tables].reduce((told, room) => told + room.warnOfShutdown(), 0);
  };
  const stop = async (roomsMs = Infinity): Promise<void> => {
    cluster.withdraw();
    stopEnforcing();
    await context.watcher?.stop();
    await pTimeout(roomServer.shutDown(), { milliseconds: roomsMs, message: false });
    listener.hangUp();
    context.stories.stop();
    limits.leases.stop();
    await pTimeout(context.replays.settle(), { milliseconds: REPLAYS_MS, message: false });
    await profiles.close().finally(() => cluster.close());
  };
  const { address, port, socketPort } = await listener.listen().catch(async (error) => {
    // No later start will mention the backup.
    for (const note of backupNotes(context)) context.log.info(note);
    await stop();
    throw error;
  });
  await cluster.enter(context);
  const { label, isNew } = context.database;
  const notes = [
    `${isNew ? 'Made a new, empty' : 'Opened the existing'} database: ${label}`,
    ...backupNotes(context),
    ...(settings.watch ? ['Watching the content: a saved file shows in the game at once'] : []),
    ...(uws ? [`uWebSockets has the game's sockets on port ${socketPort}`] : []),
  ];
  return { url: urlOf(address, port) + settings.basePath, socketPort, rooms, tables, profiles, notes, warn, stop };
}

const backupNotes = ({ database: { backup } }: ServerContext): string[] =>
  backup ? [`The database was upgraded. A backup of it as it was is at ${backup}`] : [];

function defineRooms({ transport }: Listener, context: ServerContext): RoomServer {
  return createRoomServer(
    { ...context.cluster.options, transport, publicAddress: context.settings.publicAddress },
    class extends ArenaRoom {
      protected readonly context = context;
      protected readonly rooms = context.rooms;
    },
    class extends CrucibleRoom {
      protected readonly context = context;
      protected readonly tables = context.tables;
    },
  );
}

function urlOf(address: string, port: number): string {
  const host =
    address === '0.0.0.0' || address === '::' ? 'localhost' : address.includes(':') ? `[${address}]` : address;
  return `http://${host}:${port}`;
}
