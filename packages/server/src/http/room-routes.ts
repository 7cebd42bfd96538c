import { BOT_SKILLS, MAX_PRIVATE_BOTS, MODES } from '@guncircle/shared';
import { Router } from 'express';
import { z } from 'zod';
import { listingOf, NO_SUCH_ROOM, openPrivateRoom, publicRooms, roomWithCode } from './arena-matchmaking.ts';
import { HttpError } from './errors.ts';
import { check, NOT_AN_OBJECT } from './requests.ts';

const BAD_BOTS = `"bots" must be a whole number from 0 to ${MAX_PRIVATE_BOTS}.`;

const roomChoices = z.strictObject(
  {
    mode: z.enum(MODES, `"mode" must be one of: ${MODES.join(', ')}.`).default('ffa'),
    bots: z.int(BAD_BOTS).min(0, BAD_BOTS).max(MAX_PRIVATE_BOTS, BAD_BOTS).default(0),
    skill: z.enum(BOT_SKILLS, `"skill" must be one of: ${BOT_SKILLS.join(', ')}.`).default('normal'),
  },
  { error: ({ code }) => (code === 'unrecognized_keys' ? 'A room takes "mode", "bots" and "skill".' : NOT_AN_OBJECT) },
);

export function roomRoutes(): Router {
  const router = Router();
  router.get('/', async (_request, response) => {
    response.json(await publicRooms());
  });
  router.post('/', async (request, response) => {
    response.status(201).json(await openPrivateRoom(check(roomChoices, request.body ?? {})));
  });
  router.get('/:code', async (request, response) => {
    const room = await roomWithCode(request.params.code);
    if (!room) throw new HttpError(404, NO_SUCH_ROOM);
    response.json(listingOf(room));
  });
  return router;
}
