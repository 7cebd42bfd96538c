import { publish, subscribe } from '../colyseus/broadcast.ts';
import type { ServerContext } from '../context.ts';
import { banNotice } from './bans.ts';

const TOPIC = 'bans';
/** News of a ban is lost while Redis is away. */
const RELOAD_MS = 10_000;
const EXPIRY_MS = 3600_000;

/** Makes every process load the bans and the mutes again, and remove whoever they name. */
export const announceBans = (): void => publish(TOPIC, true);

/** Gives a function that stops it. */
export async function enforceBans({
  bans,
  mutes,
  reports,
  adminLog,
  rooms,
  tables,
}: ServerContext): Promise<() => void> {
  async function enforce(): Promise<void> {
    await Promise.all([bans.load(), mutes.load()]);
    for (const room of [...rooms, ...tables]) {
      for (const guest of room.guests()) {
        const ban = bans.on(guest);
        if (ban) room.evict(ban.target, banNotice(ban));
      }
    }
  }
  // `Profiles` logs a failure.
  const tryToEnforce = (): void => void enforce().catch(() => {});
  await subscribe(TOPIC, tryToEnforce);
  await enforce();
  const timer = setInterval(tryToEnforce, RELOAD_MS).unref();
  const expire = (): void => void Promise.allSettled([reports.expire(), adminLog.expire()]);
  const expiry = setInterval(expire, EXPIRY_MS).unref();
  return () => {
    clearInterval(timer);
    clearInterval(expiry);
  };
}
