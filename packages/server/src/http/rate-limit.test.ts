import { expect, test } from 'vitest';
import { rateLimit } from './rate-limit.ts';

async function statuses(limit, ip) {
  const response = { set: () => {} };
  const results = [];
  for (let request = 0; request < 3; request++) {
    await limit({ ip }, response, () => results.push(200)).catch(({ status }) => results.push(status));
  }
  return results;
}

test("each address has its own allowance, and the host's own machine has no limit", async () => {
  const limit = rateLimit({ what: 'tries', count: 2, seconds: 3600 });
  for (const ip of ['192.0.2.1', '2001:db8::1']) expect(await statuses(limit, ip)).toEqual([200, 200, 429]);
  for (const ip of ['127.0.0.1', '::1', '::ffff:127.0.0.1']) expect(await statuses(limit, ip)).toEqual([200, 200, 200]);
});
