import { createHash, timingSafeEqual } from 'node:crypto';
import { type RequestHandler, Router } from 'express';
import { z } from 'zod';
import { callRoom, listRooms } from '../colyseus/directory.ts';
import type { ServerContext } from '../context.ts';
import { addressKey } from '../limits/address.ts';
import { visitorOf } from '../limits/visitor.ts';
import { announceBans } from '../moderation/enforcement.ts';
import type { GameRoom } from '../rooms/game-room.ts';
import type { Guest } from '../rooms/ticket.ts';
import { HttpError } from './errors.ts';
import { bearerOf, check, NOT_AN_OBJECT } from './requests.ts';

const BAD_TARGET = "The target must be a profile's id or an IP address.";
/** With its lead, it fits the 123 bytes of a WebSocket's close reason. */
const MAX_REASON_BYTES = 80;

const target = z
  .string(BAD_TARGET)
  .max(100, BAD_TARGET)
  .transform((text) => (/^[\da-f]{16}$/.test(text) ? text : addressKey(text)))
  .pipe(z.string(BAD_TARGET));

const verdict = z.object(
  {
    target,
    reason: z
      .string('The reason must be text.')
      .refine(
        (text) => Buffer.byteLength(text) <= MAX_REASON_BYTES,
        `The reason may be ${MAX_REASON_BYTES} bytes at most.`,
      )
      .refine((text) => !/[\p{Cc}\p{Cs}]/u.test(text), 'The reason must be one line of plain text.')
      .default(''),
  },
  NOT_AN_OBJECT,
);

export interface RoomReport {
  id: string;
  /** A mode, or "crucible". */
  game: string;
  private: boolean;
  process: string;
  guests: Guest[];
}

const digest = (text: string): Buffer => createHash('sha256').update(text).digest();

export const requireAdmin =
  ({ adminToken, limits, settings }: ServerContext): RequestHandler =>
  async (request, response, next) => {
    if (!adminToken) throw new HttpError(403, 'This route is closed. Set GUNCIRCLE_ADMIN_TOKEN to open it.');
    const isRight = async (): Promise<true | undefined> =>
      timingSafeEqual(digest(bearerOf(request)), digest(adminToken)) || undefined;
    if (!(await limits.guess('wrong admin tokens', visitorOf(request, settings), isRight)))
      throw new HttpError(401, 'The admin token is missing or wrong.');
    response.set('Cache-Control', 'no-store');
    next();
  };

/** A room that has just closed, or whose process has died, is passed over. */
async function reports(): Promise<RoomReport[]> {
  const asked = (await listRooms()).map(async (room) => ({
    id: room.roomId,
    game: room.metadata?.mode ?? room.name,
    private: room.private === true,
    process: room.publicAddress ?? room.processId,
    guests: await callRoom<GameRoom>(room.roomId)('guests'),
  }));
  return (await Promise.allSettled(asked)).flatMap((result) => (result.status === 'fulfilled' ? result.value : []));
}

async function evictEverywhere(whom: string, message: string): Promise<number> {
  const asked = (await listRooms()).map(({ roomId }) =>
    callRoom<GameRoom>(roomId)('evict', whom, message).catch(() => 0),
  );
  return (await Promise.all(asked)).reduce((sum, count) => sum + count, 0);
}

export function adminRoutes(context: ServerContext): Router {
  const { bans, profiles, cluster, log } = context;
  const router = Router().use(requireAdmin(context));

  router.get('/rooms', async (_request, response) => {
    response.json(await cluster.ask(reports));
  });
  router.post('/kicks', async (request, response) => {
    const { target, reason } = check(verdict, request.body);
    const message = reason ? `The host removed you: ${reason}` : 'The host removed you.';
    const removed = await cluster.ask(() => evictEverywhere(target, message));
    if (removed === 0) throw new HttpError(404, `Nobody is connected as ${target}.`);
    log.info({ target, reason }, 'kicked');
    response.json({ target, removed });
  });
  router.get('/bans', async (_request, response) => {
    await bans.load();
    response.json(bans.all.map(({ target, reason, created_at }) => ({ target, reason, createdAt: created_at })));
  });
  router.post('/bans', async (request, response) => {
    const { target, reason } = check(verdict, request.body);
    if (!addressKey(target) && !(await profiles.exists(target)))
      throw new HttpError(404, `There is no profile ${target}.`);
    await bans.add(target, reason);
    announceBans();
    log.info({ target, reason }, 'banned');
    response.status(201).json({ target });
  });
  router.delete('/bans', async (request, response) => {
    const { target } = check(verdict, request.body);
    if (!(await bans.lift(target))) throw new HttpError(404, `${target} is not banned.`);
    announceBans();
    log.info({ target }, 'unbanned');
    response.json({ target });
  });
  return router;
}
