import { because, Refusal } from '@guncircle/shared';
import type { Redis } from 'ioredis';
import pTimeout from 'p-timeout';
import type { Logger } from 'pino';
import { processId } from '../colyseus/directory.ts';
import type { RoomServerOptions } from '../colyseus/room-server.ts';
import { HttpError, matchmakingAway } from '../http/errors.ts';
import type { Opening } from '../rooms/arena-room.ts';
import type { Services } from '../services.ts';
import { Heartbeat, type LocalProcess } from './heartbeat.ts';
import { relayProfiles } from './profile-relay.ts';
import { relayReplays } from './replay-relay.ts';

/** Less than a client waits for an answer. */
const ANSWER_MS = 7000;

/** This process's part among those that share one Redis. Without Redis it is alone, and little of this does anything. */
export class Cluster {
  redis: Redis | undefined;
  options: RoomServerOptions = {};
  private heartbeat: Heartbeat | undefined;
  isClosing = false;
  private replayRelay: Awaited<ReturnType<typeof relayReplays>> | undefined;
  private disconnect = (): void => {};

  async connect(url: string, log: Logger): Promise<void> {
    const { openRedis } = await import('./redis.ts');
    const { redis, presence, driver } = await openRedis(url, log);
    const selectProcessIdToCreateRoom = async (name: string, { invitation }: Opening): Promise<string> =>
      this.heartbeat?.leastBusy(name, invitation !== undefined) ?? processId();
    this.redis = redis;
    this.options = { presence, driver, selectProcessIdToCreateRoom };
    this.disconnect = () => presence.disconnect();
  }

  /** Call once the process takes connections. */
  async enter(context: LocalProcess & Pick<Services, 'replays'>): Promise<void> {
    if (!this.redis) return;
    this.heartbeat = new Heartbeat(this.redis, context);
    await this.heartbeat.start();
    await relayProfiles(this.redis, context.profiles);
    this.replayRelay = await relayReplays(this.redis, (id) => context.replays.read(id));
  }

  /** From another process's disk. Null if none has it. */
  async findReplay(id: string): Promise<Buffer | null> {
    return (
      (await this.replayRelay?.ask(id).catch(() => {
        throw new HttpError(Refusal.away, because('replayAway'));
      })) ?? null
    );
  }

  /** Does work that needs the matchmaker, or says at once that it cannot be done. */
  async ask<T>(work: () => Promise<T>): Promise<T> {
    if (this.isClosing) throw new HttpError(Refusal.away, because('shuttingDown'));
    if (!this.redis) return work();
    if (this.redis.status !== 'ready') throw matchmakingAway();
    return pTimeout(work(), { milliseconds: ANSWER_MS, message: matchmakingAway() });
  }

  /** Whether an arena that is missing from the list is about to be put back on it. */
  willRelist(code: string): boolean {
    return this.heartbeat?.isOpen(code) ?? false;
  }

  /** From now on, newcomers go to the other processes. */
  withdraw(): void {
    this.isClosing = true;
    this.heartbeat?.stop();
  }

  close(): void {
    this.withdraw();
    this.replayRelay?.stop();
    this.disconnect();
  }
}
