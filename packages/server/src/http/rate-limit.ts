import { Refusal } from '@guncircle/shared';
import type { RequestHandler } from 'express';
import { RateLimiterMemory, type RateLimiterRes } from 'rate-limiter-flexible';
import { HttpError } from './errors.ts';

interface Limit {
  /** For the refusal, as in "new profiles". */
  what: string;
  count: number;
  seconds: number;
  /** Otherwise the host's own machine is exempt. */
  evenLoopback?: boolean;
}

const LOOPBACK = /^(::1$|(::ffff:)?127\.)/;

/** Lets each address make so many requests in each span of time. */
export function rateLimit({ what, count, seconds, evenLoopback }: Limit): RequestHandler {
  const limiter = new RateLimiterMemory({ points: count, duration: seconds });
  return async ({ ip = '' }, response, next) => {
    if (evenLoopback || !LOOPBACK.test(ip)) {
      await limiter.consume(ip).catch(({ msBeforeNext }: RateLimiterRes) => {
        const wait = Math.ceil(msBeforeNext / 1000);
        response.set('Retry-After', String(wait));
        throw new HttpError(Refusal.hasty, `Too many ${what} from your address. Try again in ${wait} s.`);
      });
    }
    next();
  };
}
