import { Refusal } from '@guncircle/shared';
import type { RequestHandler } from 'express';
import type { Redis } from 'ioredis';
import {
  type RateLimiterAbstract,
  RateLimiterMemory,
  RateLimiterRedis,
  type RateLimiterRes,
} from 'rate-limiter-flexible';
import { HttpError } from '../http/errors.ts';
import { DEFAULT_SETTINGS, type Settings } from '../settings.ts';
import { addressOf, isLoopback } from './address.ts';
import { Leases } from './leases.ts';
import { type Lease, MemoryLedger, redisLedger } from './ledger.ts';

/** What one address may do in so many seconds. A guess counts even from the host's own machine. */
const RATES = {
  requests: { count: 1200, seconds: 60, isGuess: false },
  'new profiles': { count: 120, seconds: 3600, isGuess: false },
  'table joins': { count: 120, seconds: 60, isGuess: false },
  'recovery codes': { count: 20, seconds: 60, isGuess: true },
  'wrong room codes': { count: 20, seconds: 60, isGuess: true },
  'wrong admin tokens': { count: 20, seconds: 60, isGuess: true },
};

/** What one address may have at once. */
const HOLDINGS = { connections: DEFAULT_SETTINGS.maxPerAddress, 'private rooms': 3, tables: 16, sockets: 160 };

type Rate = keyof typeof RATES;
type Holding = keyof typeof HOLDINGS;

/** The limits on an address. The figures above are for the default `--max-per-address`, and grow with it. */
export class Limits {
  readonly leases: Leases;
  private readonly settings: Settings;
  private readonly limiters: Record<Rate, RateLimiterAbstract>;
  private readonly lastGuesses = new Map<string, Promise<unknown>>();

  /** With Redis, all processes count together. */
  constructor(settings: Settings, redis?: Redis) {
    this.settings = settings;
    this.leases = new Leases(redis ? redisLedger(redis) : new MemoryLedger(), () => !redis || redis.status === 'ready');
    const limiterFor = (what: string, { count, seconds }: (typeof RATES)[Rate]): RateLimiterAbstract => {
      const options = { keyPrefix: `rate:${what}`, points: this.scaled(count), duration: seconds };
      const own = new RateLimiterMemory(options);
      const shared = { storeClient: redis, insuranceLimiter: own, rejectIfRedisNotReady: true };
      return redis ? new RateLimiterRedis({ ...options, ...shared }) : own;
    };
    const entries = Object.entries(RATES).map(([what, rate]) => [what, limiterFor(what, rate)]);
    this.limiters = Object.fromEntries(entries);
  }

  /** Counts every request that passes. */
  guard(what: Rate): RequestHandler {
    return async (request, _response, next) => {
      await this.count(what, addressOf(request));
      next();
    };
  }

  /** Counts an attempt unless it finds something. Past the limit, a right guess is refused like a wrong one. */
  guess<T>(what: Rate, address: string, attempt: () => Promise<T | undefined>): Promise<T | undefined> {
    const limiter = this.limiters[what];
    const key = `${what}:${address}`;
    // One at a time, or a burst would all be looked up before the first was counted.
    const result = (this.lastGuesses.get(key) ?? Promise.resolve()).then(async () => {
      const spent = await limiter.get(address);
      if (spent && spent.consumedPoints >= limiter.points) throw tooMany(what, spent);
      const found = await attempt();
      if (found === undefined) await this.count(what, address);
      return found;
    });
    const forget = (): unknown => this.lastGuesses.get(key) === settled && this.lastGuesses.delete(key);
    const settled = result.then(forget, forget);
    this.lastGuesses.set(key, settled);
    return result;
  }

  /** Runs `use` with a lease, which it must hand to a room. An exempt address needs none. */
  async withLease<T>(what: Holding, address: string, use: (lease: Lease | undefined) => Promise<T>): Promise<T> {
    const most = this.mostOf(what, address);
    const lease = most === Infinity ? undefined : await this.leases.take(`${what}:${address}`, most);
    if (lease === null) throw new HttpError(Refusal.hasty, `Too many ${what} from your address. The limit is ${most}.`);
    try {
      return await use(lease);
    } catch (error) {
      this.leases.release(lease);
      throw error;
    }
  }

  mostOf(what: Holding, address: string): number {
    if (this.isExempt(address)) return Infinity;
    return what === 'connections' ? this.settings.maxPerAddress : this.scaled(HOLDINGS[what]);
  }

  private async count(what: Rate, address: string): Promise<void> {
    if (!RATES[what].isGuess && this.isExempt(address)) return;
    await this.limiters[what].consume(address).catch((spent: RateLimiterRes) => Promise.reject(tooMany(what, spent)));
  }

  private isExempt(address: string): boolean {
    return isLoopback(address) && this.settings.trustProxy.length === 0;
  }

  private scaled(figure: number): number {
    return Math.round(figure * Math.max(1, this.settings.maxPerAddress / DEFAULT_SETTINGS.maxPerAddress));
  }
}

function tooMany(what: Rate, { msBeforeNext }: RateLimiterRes): HttpError {
  const wait = Math.ceil(msBeforeNext / 1000);
  return new HttpError(Refusal.hasty, `Too many ${what} from your address. Try again in ${wait} s.`, wait);
}
