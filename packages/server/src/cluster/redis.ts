import type { IRoomCache } from '@colyseus/core';
import { RedisDriver } from '@colyseus/redis-driver';
import { RedisPresence } from '@colyseus/redis-presence';
import { Redis } from 'ioredis';
import type { Logger } from 'pino';

const RETRY_MS = 500;
/** A connection that owes an answer for this long is cut and made again. */
const SILENCE_MS = 3000;
/** Where Colyseus sends a call to a room or a process. */
const CALL_TOPIC = /^(\$|p:)/;
/** An answer to such a call: Colyseus's code for an error, and its word for a timeout. */
const TIMED_OUT = [1, 'ipc_timeout'];

/** A room awaits these as players come and go, and a fight must not wait for Redis. The heartbeat mends what is lost. */
class UnawaitedDriver extends RedisDriver {
  override async update(...args: Parameters<RedisDriver['update']>): Promise<boolean> {
    return unawaited(super.update(...args));
  }

  override async persist(room: IRoomCache): Promise<boolean> {
    return unawaited(super.persist(room));
  }

  override async remove(roomId: string): Promise<boolean> {
    return unawaited(super.remove(roomId));
  }

  /** Colyseus shares one read among queries, and would keep a failed one for good. The heartbeat's query clears it. */
  override query(...args: Parameters<RedisDriver['query']>): ReturnType<RedisDriver['query']> {
    return super.query(...args).catch((error) => {
      Object.assign(this, { _concurrentRoomCacheRequest: undefined, _roomCacheRequestByName: {} });
      throw error;
    });
  }

  /** The connection is the presence's to close. */
  override async shutdown(): Promise<void> {}
}

function unawaited(write: Promise<unknown>): boolean {
  write.catch(() => {});
  return true;
}

class Presence extends RedisPresence {
  /** A call that nobody heard times out now. Colyseus would keep a player waiting 2 s for a dead process, and twice. */
  override async publish(topic: string, data: unknown = false): Promise<void> {
    const hearers = await this.pub.publish(topic, JSON.stringify(data));
    if (hearers > 0 || !CALL_TOPIC.test(topic)) return;
    const [, callId] = data as [method: string, callId: string];
    this.subscriptions.emit(`ipc:${callId}`, TIMED_OUT);
  }

  override shutdown(): void {}

  /** Unlike Colyseus's shutdown, this does not wait for a Redis that is away. */
  disconnect(): void {
    this.sub.disconnect();
    this.pub.disconnect();
  }
}

export interface RedisParts {
  redis: Redis;
  presence: Presence;
  driver: RedisDriver;
}

/** Rejects with one line, which holds no password. */
export async function openRedis(url: string, log: Logger): Promise<RedisParts> {
  if (!URL.canParse(url) || !/^rediss?:$/.test(new URL(url).protocol))
    throw new Error('REDIS_URL must look like redis://:password@host:6379.');
  const redis = new Redis(url, {
    lazyConnect: true,
    // Commands wait out an outage. Colyseus leaves many unawaited, with nothing to catch a failure.
    maxRetriesPerRequest: null,
    retryStrategy: () => RETRY_MS,
    connectTimeout: SILENCE_MS,
    socketTimeout: SILENCE_MS,
    keepAlive: SILENCE_MS,
  });
  let cause = 'it does not answer';
  redis.on('error', ({ code, message }: NodeJS.ErrnoException) => {
    cause = code ?? message.replace(/\.$/, '');
  });
  try {
    await redis.connect();
  } catch {
    redis.disconnect();
    throw new Error(`Cannot reach Redis at ${new URL(url).host}: ${cause}.`);
  }
  logOutages(redis, log);
  // Its second connection copies these options.
  redis.options.lazyConnect = false;
  return { redis, presence: new Presence(redis), driver: new UnawaitedDriver(redis) };
}

function logOutages(redis: Redis, log: Logger): void {
  let isAway = false;
  redis.on('reconnecting', () => {
    if (!isAway) log.error('Redis is out of reach; fights go on, but nobody can join');
    isAway = true;
  });
  redis.on('ready', () => {
    if (isAway) log.info('Redis is back');
    isAway = false;
  });
}
