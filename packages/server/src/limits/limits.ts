import { because, Refusal } from '@guncircle/shared';
import type { RequestHandler } from 'express';
import type { Redis } from 'ioredis';
import {
  type RateLimiterAbstract,
  RateLimiterMemory,
  RateLimiterRedis,
  type RateLimiterRes,
} from 'rate-limiter-flexible';
import { HttpError } from '../http/errors.ts';
import type { Settings } from '../settings.ts';
import { isLoopback, isOwnMachine, UNKNOWN } from './address.ts';
import { Leases } from './leases.ts';
import { type Lease, MemoryLedger, redisLedger } from './ledger.ts';
import { type Visitor, visitorOf } from './visitor.ts';

/** What one address may do in so many seconds. A guess counts even from the host's own machine. */
const RATES = {
  requests: { count: 1200, seconds: 60, isGuess: false },
  'new profiles': { count: 120, seconds: 3600, isGuess: false },
  'table joins': { count: 120, seconds: 60, isGuess: false },
  replays: { count: 60, seconds: 60, isGuess: false },
  'map checks': { count: 40, seconds: 60, isGuess: false },
  'shared maps': { count: 100, seconds: 86_400, isGuess: false },
  reports: { count: 30, seconds: 3600, isGuess: false },
  'recovery codes': { count: 20, seconds: 60, isGuess: true },
  'wrong room codes': { count: 20, seconds: 60, isGuess: true },
  'wrong admin tokens': { count: 20, seconds: 60, isGuess: true },
};

/** Unverified addresses may be made up, so all of them together get only the guesses of this many. */
const SHARED_GUESSERS = 5;
const SHARED = 'shared';

/** What one address may have at once. */
const HOLDINGS = { connections: 16, 'private rooms': 3, tables: 16, sockets: 160 };

/** Under `--lan`, a whole class may be behind one address. */
const LAN_CONNECTIONS = 64;

type Rate = keyof typeof RATES;
type Holding = keyof typeof HOLDINGS;

/** The limits on an address. The figures above grow with `--max-per-address`. */
export class Limits {
  readonly leases: Leases;
  private readonly settings: Settings;
  private readonly connections: number;
  private readonly limiters: Record<Rate, RateLimiterAbstract>;
  private readonly sharedLimiters = new Map<string, RateLimiterAbstract>();
  private readonly lastGuesses = new Map<string, Promise<unknown>>();

  /** With Redis, all processes count together. */
  constructor(settings: Settings, redis?: Redis) {
    this.settings = settings;
    this.connections = settings.maxPerAddress ?? (settings.lan ? LAN_CONNECTIONS : HOLDINGS.connections);
    this.leases = new Leases(redis ? redisLedger(redis) : new MemoryLedger(), () => !redis || redis.status === 'ready');
    const limiterFor = (what: string, { count, seconds }: (typeof RATES)[Rate]): RateLimiterAbstract => {
      const options = { keyPrefix: `rate:${what}`, points: this.scaled(count), duration: seconds };
      const own = new RateLimiterMemory(options);
      const shared = { storeClient: redis, insuranceLimiter: own, rejectIfRedisNotReady: true };
      return redis ? new RateLimiterRedis({ ...options, ...shared }) : own;
    };
    const entries = Object.entries(RATES).map(([what, rate]) => [what, limiterFor(what, rate)]);
    this.limiters = Object.fromEntries(entries);
    for (const [what, rate] of Object.entries(RATES).filter(([, { isGuess }]) => isGuess))
      this.sharedLimiters.set(what, limiterFor(what, { ...rate, count: rate.count * SHARED_GUESSERS }));
  }

  /** Counts every request that passes. */
  guard(what: Rate): RequestHandler {
    return async (request, _response, next) => {
      const visitor = visitorOf(request, this.settings);
      await this.count(what, visitor.address);
      await this.countShared(what, visitor);
      next();
    };
  }

  /** Counts an attempt unless it finds something. Past the limit, a right guess is refused like a wrong one. */
  guess<T>(what: Rate, visitor: Visitor, attempt: () => Promise<T | undefined>): Promise<T | undefined> {
    const { address } = visitor;
    const limiter = this.limiters[what];
    const key = `${what}:${address}`;
    // One at a time, or a burst would all be looked up before the first was counted.
    const result = (this.lastGuesses.get(key) ?? Promise.resolve()).then(async () => {
      const spent = await limiter.get(address);
      if (spent && spent.consumedPoints >= limiter.points) throw tooMany(what, address, spent);
      // Counted ahead and given back, so that one visitor's slow lookup holds up nobody else's.
      const refund = await this.countShared(what, visitor);
      const found = await attempt().catch((error) => refund().then(() => Promise.reject(error)));
      await (found === undefined ? this.count(what, address) : refund());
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
    if (lease === null)
      throw new HttpError(Refusal.rateLimited, because('tooMany', { ...caseOf(what, address), most }));
    try {
      return await use(lease);
    } catch (error) {
      this.leases.release(lease);
      throw error;
    }
  }

  mostOf(what: Holding, address: string): number {
    // Sockets are counted before any header is read, when a proxy on this machine looks like its host.
    if (this.isExempt(address, what === 'sockets' ? isLoopback : isOwnMachine)) return Infinity;
    return what === 'connections' ? this.connections : this.scaled(HOLDINGS[what]);
  }

  /** Rejects past the limit. */
  async count(what: Rate, address: string): Promise<void> {
    if (!RATES[what].isGuess && this.isExempt(address)) return;
    await this.limiters[what]
      .consume(address)
      .catch((spent: RateLimiterRes) => Promise.reject(tooMany(what, address, spent)));
  }

  /** Counts an unverified visitor's guess against the cap that they all share. Gives a way to take it back. */
  private async countShared(what: Rate, { isUnverified }: Visitor): Promise<() => Promise<unknown>> {
    const limiter = isUnverified ? this.sharedLimiters.get(what) : undefined;
    const refund = async (): Promise<unknown> => limiter?.reward(SHARED);
    await limiter?.consume(SHARED).catch(async (spent: RateLimiterRes) => {
      await refund();
      throw tooMany(what, SHARED, spent);
    });
    return refund;
  }

  private isExempt(address: string, isLocal = isOwnMachine): boolean {
    return isLocal(address) && this.settings.trustProxy.length === 0;
  }

  private scaled(figure: number): number {
    return Math.round(figure * Math.max(1, this.connections / HOLDINGS.connections));
  }
}

/** As a message selects them, where a case can have no space. */
const caseOf = (what: Rate | Holding, address: string): { what: string; source: string } => ({
  what: what.replaceAll(' ', '_'),
  source: address === SHARED ? 'everyone' : address === UNKNOWN ? 'proxy' : 'address',
});

function tooMany(what: Rate, address: string, { msBeforeNext }: RateLimiterRes): HttpError {
  const wait = Math.ceil(msBeforeNext / 1000);
  return new HttpError(Refusal.rateLimited, because('tooOften', { ...caseOf(what, address), seconds: wait }), wait);
}
