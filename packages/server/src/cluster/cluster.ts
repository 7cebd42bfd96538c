import { matchMaker, type ServerOptions } from '@colyseus/core';
import { Refusal } from '@guncircle/shared';
import type { Redis } from 'ioredis';
import pTimeout from 'p-timeout';
import type { Logger } from 'pino';
import type { ServerContext } from '../context.ts';
import { HttpError, matchmakingAway } from '../http/errors.ts';
import { Heartbeat } from './heartbeat.ts';
import { relayProfiles } from './profile-relay.ts';

/** Less than a client waits for an answer. */
const ANSWER_MS = 7000;

/** This process's place among those that share one Redis. Without Redis it is alone, and little of this does anything. */
export class Cluster {
  redis: Redis | undefined;
  /** For Colyseus's `Server`. */
  options: ServerOptions = {};
  private heartbeat: Heartbeat | undefined;
  isClosing = false;
  private disconnect = (): void => {};

  async connect(url: string, log: Logger): Promise<void> {
    const { openRedis } = await import('./redis.ts');
    const { redis, presence, driver } = await openRedis(url, log);
    const selectProcessIdToCreateRoom = async (name: string): Promise<string> =>
      this.heartbeat?.leastBusy(name) ?? matchMaker.processId;
    this.redis = redis;
    this.options = { presence, driver, selectProcessIdToCreateRoom };
    this.disconnect = () => presence.disconnect();
  }

  /** Call once the process takes connections. */
  async enter(context: ServerContext): Promise<void> {
    if (!this.redis) return;
    this.heartbeat = new Heartbeat(this.redis, context);
    await this.heartbeat.start();
    await relayProfiles(this.redis, context.profiles);
  }

  /** Does work that needs the matchmaker, or says at once that it cannot be done. */
  async ask<T>(work: () => Promise<T>): Promise<T> {
    if (this.isClosing) throw new HttpError(Refusal.away, 'The server is shutting down.');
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
    this.disconnect();
  }
}
