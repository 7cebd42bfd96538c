import { Router } from 'express';
import { z } from 'zod';
import { buyCard, deleteDeck, saveDeck } from '../crucible/collection.ts';
import { readMatches } from '../crucible/match-history.ts';
import { cleanName } from '../names/names.ts';
import type { Profiles } from '../profiles/profiles.ts';
import { callerIn, check, NOT_AN_OBJECT, rawName } from './requests.ts';

const BAD_CARDS = '"cards" must be a list of card ids.';

const deckId = z
  .string()
  .regex(/^my-[a-z0-9]{1,24}$/, 'A deck\'s id is "my-" and up to 24 lower-case letters or digits.');
const deck = z.object(
  { name: rawName, cards: z.array(z.string(BAD_CARDS).max(32, BAD_CARDS), BAD_CARDS) },
  NOT_AN_OBJECT,
);

/** A profile's cards, decks and matches. */
export function collectionRoutes(profiles: Profiles): Router {
  const router = Router();
  const caller = callerIn(profiles);

  router.put('/cards/:card', async (request, response) => {
    response.json(await buyCard(profiles, await caller(request), request.params.card));
  });
  router.put('/decks/:deck', async (request, response) => {
    const owner = await caller(request);
    const { name, cards } = check(deck, request.body);
    const id = check(deckId, request.params.deck);
    response.json(await saveDeck(profiles, owner, { id, name: cleanName(name, 'My deck'), cards }));
  });
  router.delete('/decks/:deck', async (request, response) => {
    response.json(await deleteDeck(profiles, await caller(request), check(deckId, request.params.deck)));
  });
  router.get('/matches', async (request, response) => {
    const id = await caller(request);
    response.json(await profiles.query((db) => readMatches(db, id)));
  });
  return router;
}
