import { MODE_IDS } from '@guncircle/engine';
import { CRUCIBLE_ROOM } from '@guncircle/shared';
import { Router } from 'express';
import type { ServerContext } from '../context.ts';
import { readArenaMatches, readShownRatings } from '../results/arena-history.ts';
import { readBoard } from '../results/ratings.ts';
import { shownName } from './admission.ts';
import { notFound } from './errors.ts';
import { callerIn } from './requests.ts';

const BOARDS = [...MODE_IDS, CRUCIBLE_ROOM];

/** The arena's matches, and the ratings. */
export function resultRoutes(context: ServerContext): Router {
  const { profiles } = context;
  const router = Router();
  const caller = callerIn(profiles);
  for (const [path, read] of [
    ['/profile/arena-matches', readArenaMatches],
    ['/profile/ratings', readShownRatings],
  ] as const) {
    router.get(path, async (request, response) => {
      const id = await caller(request);
      await profiles.settleBriefly(id);
      response.json(await profiles.query<object[]>((db) => read(db, id)));
    });
  }
  router.get('/leaderboard/:mode', async ({ params: { mode } }, response) => {
    if (!BOARDS.includes(mode)) throw notFound(`There is no such mode. There are: ${BOARDS.join(', ')}.`);
    const board = await profiles.query((db) => readBoard(db, mode));
    response.json(board.map((row) => ({ ...row, name: shownName(context, row.name) })));
  });
  return router;
}
