import './websocket-global.ts';
import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout as delay } from 'node:timers/promises';
import { matchMaker, Server } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { ARENA_ROOM, CRUCIBLE_ROOM, createRules } from '@guncircle/shared';
import { type Logger, pino } from 'pino';
import { loadPack } from './content/load-pack.ts';
import type { ServerContext, TableSources } from './context.ts';
import { StoryThread } from './dialogue/story-thread.ts';
import { createMetrics } from './http/metrics.ts';
import { addRoutes } from './http/routes.ts';
import { forgetOldSavers } from './profiles/earnings-store.ts';
import { Profiles } from './profiles/profiles.ts';
import { ArenaRoom } from './rooms/arena-room.ts';
import { CrucibleRoom } from './rooms/crucible-room.ts';
import { secretRandom } from './rooms/secret-random.ts';
import type { Settings } from './settings.ts';
import { openStorage } from './storage/open-storage.ts';

/** The largest message that a client sends is about 200 bytes. */
const MAX_FRAME_BYTES = 1024;

export interface RunningServer {
  url: string;
  rooms: ReadonlySet<ArenaRoom>;
  tables: ReadonlySet<CrucibleRoom>;
  profiles: Profiles;
  /** Saves everything. With `roomsMs`, it waits no longer than that for the rooms to close. */
  stop(roomsMs?: number): Promise<void>;
}

export interface ServerOptions {
  adminToken?: string;
  databaseUrl?: string;
  log?: Logger;
  /** For tests. */
  crucible?: TableSources;
}

const REAL_SOURCES: TableSources = { now: () => performance.now(), newChance: () => () => secretRandom };

/** Colyseus's matchmaker is a singleton, so a process runs one server at a time. */
export async function startServer(
  settings: Settings,
  { adminToken, databaseUrl, log = pino(), crucible = REAL_SOURCES }: ServerOptions = {},
): Promise<RunningServer> {
  const pack = loadPack(settings.content);
  for (const warning of pack.warnings) log.warn(warning);
  const storage = await openStorage({ data: settings.data, databaseUrl });
  await forgetOldSavers(storage.db);
  const profiles = new Profiles(storage, pack, log);
  const rooms = new Set<ArenaRoom>();
  const tables = new Set<CrucibleRoom>();
  const context: ServerContext = {
    settings,
    rules: createRules(pack.content),
    pack,
    stories: new StoryThread(pack.characters.map(({ story }) => story)),
    profiles,
    log,
    metrics: createMetrics(rooms, tables),
    rooms,
    tables,
    crucible,
    adminToken,
  };

  const http = createServer();
  const transport = new WebSocketTransport({
    server: http,
    maxPayload: MAX_FRAME_BYTES,
    // Colyseus parses the address where nothing catches an error, so one that is not a path would end the process.
    verifyClient: ({ req }: { req: IncomingMessage }) => req.url?.startsWith('/') === true,
  });
  // Colyseus reports routine things, such as an expired seat, with stack traces and a client's own words.
  const quietly = (...parts: unknown[]): void => log.debug({ parts }, 'colyseus');
  const logger = { debug: quietly, error: quietly, info: quietly, trace: quietly, warn: quietly };
  const colyseus = new Server({ transport, logger, greet: false, gracefullyShutdown: false });
  colyseus
    .define(
      ARENA_ROOM,
      class extends ArenaRoom {
        protected readonly context = context;
      },
    )
    .sortBy({ clients: -1 });
  colyseus.define(
    CRUCIBLE_ROOM,
    class extends CrucibleRoom {
      protected readonly context = context;
    },
  );
  addRoutes(transport.getExpressApp(), context);
  await matchMaker.accept();

  const stop = async (roomsMs?: number): Promise<void> => {
    const closing = colyseus.gracefullyShutdown(false);
    await (roomsMs === undefined ? closing : Promise.race([closing, delay(roomsMs)]));
    http.closeAllConnections();
    context.stories.stop();
    await profiles.close();
  };
  try {
    await once(http.listen(settings.port, settings.lan ? '0.0.0.0' : settings.host), 'listening');
  } catch (error) {
    await stop();
    throw new Error(whyNotListening(error as NodeJS.ErrnoException, settings));
  }
  return { url: urlOf(http.address() as AddressInfo), rooms, tables, profiles, stop };
}

function whyNotListening(error: NodeJS.ErrnoException, { host, port }: Settings): string {
  if (error.code === 'EADDRINUSE') return `Port ${port} is already in use. Choose another with --port.`;
  return `Cannot listen on ${host}, port ${port} (${error.code}). Check --host and --port.`;
}

function urlOf({ address, port }: AddressInfo): string {
  const host =
    address === '0.0.0.0' || address === '::' ? 'localhost' : address.includes(':') ? `[${address}]` : address;
  return `http://${host}:${port}`;
}
