import type { Redis } from 'ioredis';

/** A claim on one of the few things of a kind that an address may have at once. */
export interface Lease {
  key: string;
  id: string;
}

/** Where leases are counted. Each runs out unless it is renewed, so a process that dies takes its own along. */
export interface Ledger {
  /** Adds or renews a lease, unless its key has `limit` others. Says whether it did. */
  put(lease: Lease, ms: number, limit: number): Promise<boolean>;
  remove(lease: Lease): Promise<unknown>;
}

const SWEEP_MS = 10_000;

export class MemoryLedger implements Ledger {
  /** When each lease runs out, by key and id. */
  private readonly ends = new Map<string, Map<string, number>>();
  private sweptAt = 0;

  async put({ key, id }: Lease, ms: number, limit: number): Promise<boolean> {
    const now = performance.now();
    if (now > this.sweptAt + SWEEP_MS) {
      this.sweptAt = now;
      for (const each of this.ends.keys()) this.expire(each, now);
    }
    if ((this.ends.get(key)?.size ?? 0) >= limit) this.expire(key, now);
    const leases = this.ends.get(key) ?? new Map<string, number>();
    if (leases.size >= limit && !leases.has(id)) return false;
    this.ends.set(key, leases.set(id, now + ms));
    return true;
  }

  async remove({ key, id }: Lease): Promise<void> {
    this.ends.get(key)?.delete(id);
  }

  private expire(key: string, now: number): void {
    const leases = this.ends.get(key);
    for (const [id, end] of leases ?? []) if (end <= now) leases?.delete(id);
    if (leases?.size === 0) this.ends.delete(key);
  }
}

/** One step, on Redis's clock, so that processes neither race nor need to agree on the time. */
const PUT = `
local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)
redis.call('ZREMRANGEBYSCORE', KEYS[1], 0, now)
if redis.call('ZCARD', KEYS[1]) >= tonumber(ARGV[3]) and not redis.call('ZSCORE', KEYS[1], ARGV[1]) then return 0 end
redis.call('ZADD', KEYS[1], now + ARGV[2], ARGV[1])
redis.call('EXPIRE', KEYS[1], 60)
return 1`;

export const redisLedger = (redis: Redis): Ledger => ({
  put: async ({ key, id }, ms, limit) => (await redis.eval(PUT, 1, `lease:${key}`, id, ms, limit)) === 1,
  remove: ({ key, id }) => redis.zrem(`lease:${key}`, id),
});
