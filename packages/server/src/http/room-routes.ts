import { MODE_IDS } from '@guncircle/engine';
import { BOT_SKILLS, MAX_PRIVATE_BOTS, type NewRoom, PRACTICE } from '@guncircle/shared';
import { Router } from 'express';
import { z } from 'zod';
import type { ServerContext } from '../context.ts';
import { visitorOf } from '../limits/visitor.ts';
import { admitted } from './admission.ts';
import {
  closePrivateRoom,
  listingOf,
  NO_SUCH_ROOM,
  openPrivateRoom,
  publicRooms,
  roomWithCode,
} from './arena-matchmaking.ts';
import { HttpError } from './errors.ts';
import { bearerOf, check, NOT_AN_OBJECT } from './requests.ts';

const BAD_BOTS = `"bots" must be a whole number from 0 to ${MAX_PRIVATE_BOTS}.`;

const roomChoices = z.strictObject(
  {
    mode: z.enum([...MODE_IDS, PRACTICE], `"mode" must be one of: ${MODE_IDS.join(', ')}.`).default('ffa'),
    bots: z.int(BAD_BOTS).min(0, BAD_BOTS).max(MAX_PRIVATE_BOTS, BAD_BOTS).default(0),
    skill: z.enum(BOT_SKILLS, `"skill" must be one of: ${BOT_SKILLS.join(', ')}.`).default('normal'),
  },
  { error: ({ code }) => (code === 'unrecognized_keys' ? 'A room takes "mode", "bots" and "skill".' : NOT_AN_OBJECT) },
);

export function roomRoutes(context: ServerContext): Router {
  const { cluster, limits, settings } = context;
  const router = Router();
  router.get('/', async (_request, response) => {
    response.json(await cluster.ask(publicRooms));
  });
  router.post('/', async (request, response) => {
    const choices = check(roomChoices, request.body ?? {});
    const { address } = admitted(context, request);
    const open = (): Promise<NewRoom> =>
      limits.withLease('private rooms', address, (lease) => openPrivateRoom(choices, lease));
    response.status(201).json(await cluster.ask(open));
  });
  router.get('/:code', async (request, response) => {
    const room = await cluster.ask(() => roomWithCode(context, request.params.code, visitorOf(request, settings)));
    if (!room) throw new HttpError(404, NO_SUCH_ROOM);
    response.json(listingOf(room));
  });
  router.delete('/:code', async (request, response) => {
    const room = await cluster.ask(() => roomWithCode(context, request.params.code, visitorOf(request, settings)));
    if (!room) throw new HttpError(404, NO_SUCH_ROOM);
    await cluster.ask(() => closePrivateRoom(room.roomId, bearerOf(request)));
    response.status(204).end();
  });
  return router;
}
