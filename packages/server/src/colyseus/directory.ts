import { type IRoomCache, matchMaker, ServerError } from '@colyseus/core';

/** What every process knows of an open room. */
export type ListedRoom = IRoomCache;
export type Reservation = matchMaker.ISeatReservation;

type Method = (...args: never[]) => unknown;
type MethodsOf<Room> = { [Name in keyof Room]: Room[Name] extends Method ? Name : never }[keyof Room] & string;

export const processId = (): string => matchMaker.processId;

/** The open rooms of all processes whose fields match. */
export const listRooms = (filter: Partial<ListedRoom> = {}): Promise<ListedRoom[]> => matchMaker.query(filter);

/** The least busy process opens it. */
export const openRoom = (name: string, options: object): Promise<ListedRoom> => matchMaker.createRoom(name, options);

export const roomWithFreeSeat = (name: string): Promise<ListedRoom | undefined> =>
  matchMaker.findOneRoomAvailable(name, {});

/** Calls a method of a room, whichever process has it. Arguments and results travel as JSON. */
export const callRoom =
  <Room>(roomId: string) =>
  <Name extends MethodsOf<Room>>(
    method: Name,
    ...args: Parameters<Extract<Room[Name], Method>>
  ): Promise<Awaited<ReturnType<Extract<Room[Name], Method>>>> =>
    matchMaker.remoteRoomCall(roomId, method as never, args) as never;

export const reserveSeat = (room: ListedRoom, request: object): Promise<Reservation> =>
  matchMaker.reserveSeatFor(room, request);

export const reclaimSeat = (roomId: string, reconnectionToken: string): Promise<Reservation> =>
  matchMaker.reconnect(roomId, { reconnectionToken });

export const isSeatRefusal = (error: Error): boolean => error.constructor.name === 'SeatReservationError';

export const isMatchmakingError = (error: Error): boolean => error instanceof ServerError || isSeatRefusal(error);

/** The ids of the processes that listen for calls. */
export const listeningProcesses = async (): Promise<string[]> =>
  (await matchMaker.presence.channels('p:*')).map((channel) => channel.slice('p:'.length));

export const forgetProcess = (id: string): Promise<unknown> => matchMaker.stats.excludeProcess(id);

export const unlistRoom = async (roomId: string): Promise<unknown> => matchMaker.driver.remove(roomId);

/** Lists those of this process's rooms that are missing from the list. */
export const relistOwnRooms = (): Promise<unknown> => matchMaker.restoreMissingRoomCaches();
