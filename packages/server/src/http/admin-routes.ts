import { createHash, timingSafeEqual } from 'node:crypto';
import {
  type AdminAction,
  because,
  MAX_ANNOUNCEMENT_LENGTH,
  packWhy,
  type RoomReport,
  type Sanction,
} from '@guncircle/shared';
import { type RequestHandler, Router } from 'express';
import { z } from 'zod';
import { callRoom, listRooms } from '../colyseus/directory.ts';
import type { ServerContext } from '../context.ts';
import { addressKey } from '../limits/address.ts';
import { visitorOf } from '../limits/visitor.ts';
import { listSharedMaps, removeMap } from '../maps/map-store.ts';
import { announceBans } from '../moderation/enforcement.ts';
import type { GameRoom } from '../rooms/game-room.ts';
import { HttpError } from './errors.ts';
import { bearerOf, check, NOT_AN_OBJECT } from './requests.ts';

const BAD_TARGET = packWhy(because('badTarget'));
/** With its code, it fits the 123 bytes of a WebSocket's close reason. */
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
        packWhy(because('noteTooLong', { most: MAX_REASON_BYTES })),
      )
      .refine((text) => !/[\p{Cc}\p{Cs}]/u.test(text), 'The reason must be one line of plain text.')
      .default(''),
  },
  NOT_AN_OBJECT,
);

const BAD_TEXT = packWhy(because('badAnnouncement', { most: MAX_ANNOUNCEMENT_LENGTH }));
const announcement = z.object(
  {
    text: z
      .string(BAD_TEXT)
      .trim()
      .min(1, BAD_TEXT)
      .max(MAX_ANNOUNCEMENT_LENGTH, BAD_TEXT)
      .refine((text) => !/[\p{Cc}\p{Cs}]/u.test(text), BAD_TEXT),
  },
  NOT_AN_OBJECT,
);
const BAD_PAGE = 'The page must be a whole number from 0.';
const pageNumber = z.coerce.number(BAD_PAGE).int(BAD_PAGE).min(0, BAD_PAGE).max(1e6, BAD_PAGE).default(0);

const digest = (text: string): Buffer => createHash('sha256').update(text).digest();

export const requireAdmin =
  ({ adminToken, limits, settings }: ServerContext): RequestHandler =>
  async (request, response, next) => {
    if (!adminToken) throw new HttpError(403, because('adminClosed'));
    const isRight = async (): Promise<true | undefined> =>
      timingSafeEqual(digest(bearerOf(request)), digest(adminToken)) || undefined;
    if (!(await limits.guess('wrong admin tokens', visitorOf(request, settings), isRight)))
      throw new HttpError(401, because('wrongAdminToken'));
    response.set('Cache-Control', 'no-store');
    next();
  };

/** A room that has just closed, or whose process has died, is passed over. */
async function roomReports(): Promise<RoomReport[]> {
  const asked = (await listRooms()).map(async (room) => ({
    id: room.roomId,
    game: room.metadata?.mode ?? room.name,
    private: room.private === true,
    process: room.publicAddress ?? room.processId,
    ...(await callRoom<GameRoom>(room.roomId)('report')),
  }));
  return (await Promise.allSettled(asked)).flatMap((result) => (result.status === 'fulfilled' ? result.value : []));
}

/** Gives the sum of the rooms' answers. */
async function inEveryRoom(ask: (call: ReturnType<typeof callRoom<GameRoom>>) => Promise<number>): Promise<number> {
  const asked = (await listRooms()).map(({ roomId }) => ask(callRoom<GameRoom>(roomId)).catch(() => 0));
  return (await Promise.all(asked)).reduce((sum, count) => sum + count, 0);
}
export function adminRoutes(context: ServerContext): Router {
  const { bans, mutes, reports, adminLog, profiles, cluster, log } = context;
  const router = Router().use(requireAdmin(context));
  /** The action has been taken, so it stands even if the database cannot note it. */
  async function note(action: AdminAction['action'], target: string, reason: string = ''): Promise<void> {
    log.info({ target, reason }, action);
    await adminLog.add({ action, target, reason }).catch(() => {});
  }
  router.get('/rooms', async (_request, response) => {
    response.json(await cluster.ask(roomReports));
  });
  router.post('/kicks', async (request, response) => {
    const { target, reason } = check(verdict, request.body);
    const why = reason ? because('hostRemovedFor', { note: reason }) : because('hostRemoved');
    const removed = await cluster.ask(() => inEveryRoom((call) => call('evict', target, why)));
    if (removed === 0) throw new HttpError(404, because('notConnected', { target }));
    await note('kicked', target, reason);
    response.json({ target, removed });
  });
  router.delete('/rooms/:id', async ({ params: { id } }, response) => {
    await cluster.ask(async () => {
      if ((await listRooms({ roomId: id })).length === 0) throw new HttpError(404, because('roomNotOpen'));
      await callRoom<GameRoom>(id)('closeDown', because('hostClosed'));
    });
    await note('closed', id);
    response.json({ id });
  });
  router.post('/announcements', async (request, response) => {
    const { text } = check(announcement, request.body);
    const told = await cluster.ask(() => inEveryRoom((call) => call('announce', text)));
    await note('announced', '', text);
    response.json({ told });
  });
  for (const [path, list, added, lifted, absent] of [
    ['/bans', bans, 'banned', 'unbanned', 'notBanned'],
    ['/mutes', mutes, 'muted', 'unmuted', 'notMuted'],
  ] as const) {
    router.get(path, async (_request, response) => {
      await list.load();
      response.json(
        list.all.map(({ target, reason, created_at }): Sanction => ({ target, reason, createdAt: created_at })),
      );
    });
    router.post(path, async (request, response) => {
      const { target, reason } = check(verdict, request.body);
      if (!addressKey(target) && !(await profiles.exists(target)))
        throw new HttpError(404, because('noSuchProfile', { target }));
      await list.add(target, reason);
      announceBans();
      await note(added, target, reason);
      response.status(201).json({ target });
    });
    router.delete(path, async (request, response) => {
      const { target } = check(verdict, request.body);
      if (!(await list.lift(target))) throw new HttpError(404, because(absent, { target }));
      announceBans();
      await note(lifted, target);
      response.json({ target });
    });
  }
  router.get('/reports', async (_request, response) => {
    response.json(await reports.list());
  });
  router.delete('/reports/:id', async ({ params: { id } }, response) => {
    if (!/^[\da-f]{16}$/.test(id) || !(await reports.remove(id))) throw new HttpError(404, because('noSuchReport'));
    await note('dismissed', id);
    response.json({ id });
  });
  router.get('/maps', async ({ query }, response) => {
    const page = check(pageNumber, query.page);
    response.json(await profiles.query((db) => listSharedMaps(db, page)));
  });
  router.delete('/maps/:id', async ({ params: { id } }, response) => {
    if (!(await profiles.query((db) => removeMap(db, id)))) throw new HttpError(404, because('noSuchSharedMap'));
    await note('removed map', id);
    response.json({ id });
  });
  router.get('/log', async (_request, response) => {
    response.json(await adminLog.list());
  });
  return router;
}
