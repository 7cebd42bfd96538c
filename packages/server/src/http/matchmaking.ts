import { matchMaker, ServerError } from '@colyseus/core';
import { ARENA_ROOM, PROTOCOL, Refusal } from '@guncircle/shared';
import { Router } from 'express';
import { z } from 'zod';
import { cleanName } from '../arena/names.ts';
import type { JoinRequest } from '../rooms/arena-room.ts';
import { HttpError } from './errors.ts';

const MAX_RAW_NAME = 256;

const joinOptions = z.object(
  {
    protocol: z.unknown().optional(),
    name: z.string('The name must be text.').max(MAX_RAW_NAME, 'The name is too long.').default(''),
  },
  'The join options must be a JSON object.',
);

const reconnectOptions = z.object({ reconnectionToken: z.string('There is no reconnection token.').max(64) });

function check<T>(schema: z.ZodType<T>, body: unknown): T {
  const result = schema.safeParse(body);
  if (result.success) return result.data;
  throw new HttpError(Refusal.invalid, result.error.issues[0]?.message ?? 'The request is not valid.');
}

/**
 * The two routes of Colyseus's matchmaking that the game uses. Colyseus's own would let any client
 * create rooms at will and hand them unchecked options.
 */
export function matchmakingRoutes(): Router {
  const router = Router();

  router.post(`/joinOrCreate/${ARENA_ROOM}`, async (request, response) => {
    const { protocol, name } = check(joinOptions, request.body);
    if (protocol !== PROTOCOL) {
      throw new HttpError(
        Refusal.outdated,
        'The server runs another version of GunCircle. Reload the page, or update the SDK.',
      );
    }
    const join: JoinRequest = { name: cleanName(name) };
    try {
      response.json(await matchMaker.joinOrCreate(ARENA_ROOM, join));
    } catch (error) {
      if (error instanceof ServerError && error.code === Refusal.full) throw new HttpError(Refusal.full, error.message);
      throw error;
    }
  });

  router.post('/reconnect/:roomId', async (request, response) => {
    const options = check(reconnectOptions, request.body);
    try {
      response.json(await matchMaker.reconnect(request.params.roomId, options));
    } catch {
      throw new HttpError(Refusal.gone, 'That fight is over.');
    }
  });

  return router;
}
