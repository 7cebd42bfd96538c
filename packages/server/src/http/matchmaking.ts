import { matchMaker } from '@colyseus/core';
import { ARENA_ROOM, CRUCIBLE_ROOM, FACTIONS, PROTOCOL, type Profile, Refusal, TABLE_KINDS } from '@guncircle/shared';
import { Router } from 'express';
import { z } from 'zod';
import { cleanName } from '../arena/names.ts';
import { inTime } from '../profiles/in-time.ts';
import type { Profiles } from '../profiles/profiles.ts';
import { StorageAway } from '../profiles/refusal.ts';
import type { JoinRequest } from '../rooms/arena-room.ts';
import { findArena } from './arena-matchmaking.ts';
import { HttpError } from './errors.ts';
import { rateLimit } from './rate-limit.ts';
import { check, rawName } from './requests.ts';
import { findTable } from './table-matchmaking.ts';

const token = z.string('The token must be text.').max(100, 'The token is too long.');
const NOT_OPTIONS = 'The join options must be a JSON object.';

const joinOptions = z.object(
  {
    protocol: z.unknown().optional(),
    name: rawName.default(''),
    token: token.optional(),
    room: z.string("The room's code must be text.").max(100, "The room's code is too long.").optional(),
    key: z.string('The key must be text.').max(100, 'The key is too long.').optional(),
    watch: z.boolean('"watch" must be true or false.').default(false),
  },
  NOT_OPTIONS,
);

const tableOptions = z.object(
  {
    protocol: z.unknown().optional(),
    token,
    id: z.string("The table's id must be text.").optional(),
    kind: z.enum(TABLE_KINDS, 'There is no such kind of table.').default('quick'),
    faction: z.enum(FACTIONS, 'There is no such faction.').optional(),
    deck: z.string("The deck's id must be text.").optional(),
  },
  NOT_OPTIONS,
);

const reconnectOptions = z.object({ reconnectionToken: z.string('There is no reconnection token.').max(64) });

function requireCurrent(protocol: unknown): void {
  if (protocol !== PROTOCOL)
    throw new HttpError(
      Refusal.outdated,
      'The server runs another version of GunCircle. Reload the page, or update the SDK.',
    );
}

async function profileToJoinWith(profiles: Profiles, token: string): Promise<Profile> {
  try {
    return await inTime(profiles.identify(token).then((id) => profiles.read(id)));
  } catch (error) {
    // Here the usual 503 means a full server.
    throw error instanceof StorageAway ? new HttpError(Refusal.storage, error.message) : error;
  }
}

/**
 * The game's own matchmaking. Colyseus's own would let any client
 * create rooms at will and hand them unchecked options.
 */
export function matchmakingRoutes(profiles: Profiles): Router {
  const router = Router();

  router.post(`/joinOrCreate/${ARENA_ROOM}`, async (request, response) => {
    const { protocol, name, token, room, key, watch } = check(joinOptions, request.body);
    requireCurrent(protocol);
    if (watch && room === undefined) throw new HttpError(Refusal.invalid, 'Say which room to watch.');
    const profile = token === undefined ? null : await profileToJoinWith(profiles, token);
    const join: JoinRequest = { name: cleanName(name || profile?.name || ''), profile, watch, key };
    response.json(await findArena(room, join));
  });

  router.post(
    `/${CRUCIBLE_ROOM}`,
    rateLimit({ what: 'tables', count: 120, seconds: 60 }),
    async (request, response) => {
      const { protocol, token, id, kind, ...wish } = check(tableOptions, request.body);
      requireCurrent(protocol);
      const profile = await profileToJoinWith(profiles, token);
      response.json(await findTable(profile, id === undefined ? { kind } : { id }, wish));
    },
  );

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
