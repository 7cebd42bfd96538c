import { ARENA_ROOM } from '@guncircle/shared';
import type { Redis } from 'ioredis';
import {
  forgetProcess,
  listeningProcesses,
  listRooms,
  processId,
  relistOwnRooms,
  unlistRoom,
} from '../colyseus/directory.ts';
import type { ArenaRoom } from '../rooms/arena-room.ts';
import { type CrucibleRoom, TABLES_PER_ROOM } from '../rooms/crucible-room.ts';
import { freeRoomsAmong } from '../rooms/free-rooms.ts';
import type { Services } from '../services.ts';

const KEY = 'processes';
const BEAT_MS = 1000;
const DEAD_AFTER_MS = 4000;

export interface LocalProcess extends Pick<Services, 'settings' | 'log' | 'profiles'> {
  rooms: ReadonlySet<ArenaRoom>;
  tables: ReadonlySet<CrucibleRoom>;
}

/** What a process says of itself. */
interface Beat {
  /** On Redis's clock. */
  at: number;
  publicAddress: string;
  players: number;
  /** For each arena's code, the last beat before it opened. The first one after may be long in coming. */
  openedAt: Record<string, number>;
  freeRooms: number;
  freePrivateRooms: number;
  freeTables: number;
}

/**
 * Keeps what Redis holds true: lists this process's rooms again if Redis has lost them, and unlists those of processes
 * that have died. Colyseus alone finds a dead one only by making a player wait for it, and never notices a lost list.
 * A process that is taken for dead by mistake is whole again at its next beat.
 */
export class Heartbeat {
  private readonly redis: Redis;
  private readonly context: LocalProcess;
  private living = new Map<string, Beat>();
  private last: Beat | undefined;
  private timer: NodeJS.Timeout | undefined;
  private isBeating = false;
  private hasWarned = false;

  constructor(redis: Redis, context: LocalProcess) {
    this.redis = redis;
    this.context = context;
  }

  async start(): Promise<void> {
    await this.beat();
    this.timer = setInterval(() => this.tryToBeat(), BEAT_MS);
    // A room that stays unlisted for long is taken for lost, and opened again elsewhere.
    this.redis.on('ready', () => this.tryToBeat());
  }

  /** The others unlist this process's rooms at their next beat. */
  stop(): void {
    if (!this.timer) return;
    clearInterval(this.timer);
    this.timer = undefined;
    this.redis.hdel(KEY, processId()).catch(() => {});
  }

  /** The id of the process on which to open a room of this name. */
  leastBusy(roomName: string, isPrivate: boolean): string | undefined {
    const free = roomName === ARENA_ROOM ? 'freeRooms' : 'freeTables';
    const limits = isPrivate ? ([free, 'freePrivateRooms'] as const) : ([free] as const);
    const open = [...this.living].filter(([, beat]) => limits.every((limit) => beat[limit] > 0));
    const [id, beat] = open.sort(([, a], [, b]) => b[free] - a[free] || a.players - b.players)[0] ?? [];
    // Or every room until the next beat would go to the same one.
    if (beat) for (const limit of limits) beat[limit]--;
    return id;
  }

  /** Whether a living process has this arena, listed or not. */
  isOpen(code: string): boolean {
    return [...this.living.values()].some(({ openedAt }) => code in openedAt);
  }

  private async tryToBeat(): Promise<void> {
    if (!this.timer || this.isBeating || this.redis.status !== 'ready') return;
    this.isBeating = true;
    await this.beat().catch(({ message }: Error) =>
      this.context.log.warn({ cause: message }, 'Redis refused a command'),
    );
    this.isBeating = false;
  }

  private async beat(): Promise<void> {
    const { redis } = this;
    const { settings, rooms, tables } = this.context;
    const [seconds, microseconds] = await redis.time();
    const at = Number(seconds) * 1000 + Number(microseconds) / 1000;
    const openingOf = (code: string): number => this.last?.openedAt[code] ?? this.last?.at ?? at;
    const own: Beat = {
      at,
      openedAt: Object.fromEntries(Array.from(rooms, ({ roomId }) => [roomId, openingOf(roomId)])),
      publicAddress: settings.publicAddress,
      players: [...rooms].reduce((sum, room) => sum + room.clients.length, 0),
      ...freeRoomsAmong(rooms, settings.maxRooms),
      freeTables: settings.maxRooms * TABLES_PER_ROOM - tables.size,
    };
    if (this.isBeating && !this.timer) return;
    this.last = own;
    await redis.hset(KEY, processId(), JSON.stringify(own));
    // Asked for together, and the rooms first, so that no room is seen without its process.
    const [listed, beats, listening] = await Promise.all([listRooms(), redis.hgetall(KEY), listeningProcesses()]);
    const known = Object.entries(beats).map(([id, text]): [string, Beat] => [id, JSON.parse(text)]);
    // A killed process stops listening at once. One whose machine has vanished only stops beating.
    this.living = new Map(known.filter(([id, beat]) => listening.includes(id) && at - beat.at < DEAD_AFTER_MS));
    for (const [id] of known) if (!this.living.has(id)) await Promise.all([redis.hdel(KEY, id), forgetProcess(id)]);
    this.closeReplacedRooms(own);
    const ownRooms = new Set([...rooms, ...tables].map(({ roomId }) => roomId));
    for (const { roomId, processId: owner } of listed) {
      const isOpen = owner === processId() ? ownRooms.has(roomId) : this.living.has(owner);
      if (!isOpen) await unlistRoom(roomId);
    }
    await relistOwnRooms();
    this.warnOfSharedAddress();
  }

  /** A private room may have been opened again while this process was cut off. Its players follow the code there. */
  private closeReplacedRooms(own: Beat): void {
    for (const room of this.context.rooms) {
      const ownAt = own.openedAt[room.roomId] ?? Infinity;
      if ([...this.living.values()].some(({ openedAt }) => (openedAt[room.roomId] ?? 0) > ownAt)) room.abandon();
    }
  }

  private warnOfSharedAddress(): void {
    const { settings, log } = this.context;
    const sharers = [...this.living.values()].filter(({ publicAddress }) => publicAddress === settings.publicAddress);
    if (sharers.length < 2 || this.hasWarned) return;
    this.hasWarned = true;
    log.warn('another process has the same --public-address, so players may be sent to the wrong one');
  }
}
