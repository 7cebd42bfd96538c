import { randomUUID } from 'node:crypto';
import type { Redis } from 'ioredis';
import pTimeout from 'p-timeout';

const WANTED = 'guncircle:replay-wanted';
const PATIENCE_MS = 6000;

export type FindReplay = (id: string) => Promise<Buffer | null>;

/** Lets processes hand each other the replays on their own disks. Gives a way to ask the others for one, and a way to stop. */
export async function relayReplays(redis: Redis, findOwn: FindReplay): Promise<{ ask: FindReplay; stop(): void }> {
  const listener = redis.duplicate().on('error', () => {});
  const inbox = `guncircle:replay:${randomUUID()}`;
  /** By the question's id. An empty answer is a no. */
  const waiting = new Map<string, (file: Buffer) => void>();
  listener.on('messageBuffer', (channel: Buffer, message: Buffer) => {
    if (channel.toString() === inbox) return waiting.get(message.toString('latin1', 0, 36))?.(message.subarray(36));
    const [id = '', replyTo = '', question = ''] = message.toString().split(' ');
    void findOwn(id)
      .then((file) => redis.publish(replyTo, Buffer.concat([Buffer.from(question), file ?? Buffer.alloc(0)])))
      .catch(() => {});
  });
  await listener.subscribe(WANTED, inbox);
  function ask(id: string): Promise<Buffer | null> {
    const question = randomUUID();
    const answer = new Promise<Buffer | null>((resolve, reject) => {
      let refusals = 0;
      let asked = Infinity;
      waiting.set(question, (file) => {
        if (file.length > 0 || ++refusals >= asked) resolve(file.length > 0 ? file : null);
      });
      redis.publish(WANTED, `${id} ${inbox} ${question}`).then((listeners) => {
        asked = listeners;
        if (refusals >= asked) resolve(null);
      }, reject);
    });
    return pTimeout(answer, { milliseconds: PATIENCE_MS }).finally(() => waiting.delete(question));
  }
  return { ask, stop: () => listener.disconnect() };
}
