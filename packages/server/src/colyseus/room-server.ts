import { matchMaker, type Room, Server, type ServerOptions } from '@colyseus/core';
import { ARENA_ROOM, CRUCIBLE_ROOM } from '@guncircle/shared';

export type RoomServerOptions = ServerOptions;

export interface RoomServer {
  /** From now on, rooms may be opened here. */
  accept(): Promise<void>;
  /** Closes every room. */
  shutDown(): Promise<void>;
}

/** Colyseus's matchmaker is a singleton, so a process has one of these at a time. */
export function createRoomServer(options: RoomServerOptions, Arena: new () => Room, Table: new () => Room): RoomServer {
  // Colyseus reports routine things, such as an expired seat, with stack traces, tokens and a client's own words.
  const ignore = (): void => {};
  const server = new Server({
    ...options,
    logger: { debug: ignore, error: ignore, info: ignore, trace: ignore, warn: ignore },
    greet: false,
    gracefullyShutdown: false,
  });
  server.define(ARENA_ROOM, Arena).sortBy({ clients: -1 });
  server.define(CRUCIBLE_ROOM, Table);
  return { accept: () => matchMaker.accept(), shutDown: () => server.gracefullyShutdown(false) };
}
