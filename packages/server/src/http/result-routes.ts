import { modeIds } from '@guncircle/engine';
import { CRUCIBLE_ROOM } from '@guncircle/shared';
import { translateFields } from '@guncircle/shared/words';
import { Router } from 'express';
import type { ServerContext } from '../context.ts';
import { readArenaMatches, readShownRatings } from '../results/arena-history.ts';
import { readBoard } from '../results/ratings.ts';
import { shownName } from './admission.ts';
import { notFound } from './errors.ts';
import { callerIn, translationFor } from './requests.ts';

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
      const rows = await profiles.query<object[]>((db) => read(db, id));
      // A mission's name and ending are its only texts.
      response.json(translateFields(rows, translationFor(context.pack, request).text));
    });
  }
  router.get('/leaderboard/:mode', async ({ params: { mode } }, response) => {
    const boards = [...modeIds(context.rules.modes), CRUCIBLE_ROOM];
    if (!boards.includes(mode)) throw notFound(`There is no such mode. There are: ${boards.join(', ')}.`);
    const board = await profiles.query((db) => readBoard(db, mode));
    response.json(board.map((row) => ({ ...row, name: shownName(context, row.name) })));
  });
  return router;
}
