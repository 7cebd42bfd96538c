import { Redis } from 'ioredis';
import type { Logger } from 'pino';
import { Presence, UnawaitedDriver } from '../colyseus/redis.ts';

const RETRY_MS = 500;
/** A connection that owes an answer for this long is cut and made again. */
const SILENCE_MS = 3000;

export interface RedisParts {
  redis: Redis;
  presence: Presence;
  driver: UnawaitedDriver;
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
