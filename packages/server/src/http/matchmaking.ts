import { matchMaker, ServerError } from '@colyseus/core';
import { ARENA_ROOM, PROTOCOL, type Profile, Refusal } from '@guncircle/shared';
import { Router } from 'express';
import { z } from 'zod';
import { cleanName } from '../arena/names.ts';
import { inTime } from '../profiles/in-time.ts';
import type { Profiles } from '../profiles/profiles.ts';
import { StorageAway } from '../profiles/refusal.ts';
import type { JoinRequest } from '../rooms/arena-room.ts';
import { HttpError } from './errors.ts';
import { check, rawName } from './requests.ts';

const joinOptions = z.object(
  {
    protocol: z.unknown().optional(),
    name: rawName.default(''),
    token: z.string('The token must be text.').max(100, 'The token is too long.').optional(),
  },
  'The join options must be a JSON object.',
);

const reconnectOptions = z.object({ reconnectionToken: z.string('There is no reconnection token.').max(64) });

async function profileToJoinWith(profiles: Profiles, token: string): Promise<Profile> {
  try {
    return await inTime(profiles.identify(token).then((id) => profiles.read(id)));
  } catch (error) {
    // Here the usual 503 means a full server.
    throw error instanceof StorageAway ? new HttpError(Refusal.storage, error.message) : error;
  }
}

/**
 * The two routes of Colyseus's matchmaking that the game uses. Colyseus's own would let any client
 * create rooms at will and hand them unchecked options.
 */
export function matchmakingRoutes(profiles: Profiles): Router {
  const router = Router();

  router.post(`/joinOrCreate/${ARENA_ROOM}`, async (request, response) => {
    const { protocol, name, token } = check(joinOptions, request.body);
    if (protocol !== PROTOCOL) {
      throw new HttpError(
        Refusal.outdated,
        'The server runs another version of GunCircle. Reload the page, or update the SDK.',
      );
    }
    const profile = token === undefined ? null : await profileToJoinWith(profiles, token);
    const join: JoinRequest = { name: cleanName(name || profile?.name || ''), profile };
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
