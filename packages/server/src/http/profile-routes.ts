import { SKIN_SLOTS } from '@guncircle/shared';
import { Router } from 'express';
import { z } from 'zod';
import type { ServerContext } from '../context.ts';
import { deleteNote, readNotes } from '../dialogue/conversation-store.ts';
import { translateNote } from '../dialogue/transcript.ts';
import { champions, eraseProfile, exportProfile, recover, renewRecoveryCode, signUp } from '../profiles/accounts.ts';
import { buySkin, changeLooks } from '../profiles/wardrobe.ts';
import { admitted, newName, shownName } from './admission.ts';
import { collectionRoutes } from './collection-routes.ts';
import { keyringRoutes } from './keyring-routes.ts';
import { callerIn, check, NOT_AN_OBJECT, rawName, translationFor } from './requests.ts';
import { resultRoutes } from './result-routes.ts';

const BAD_WORN = `"worn" must give a skin's id for any of: ${SKIN_SLOTS.join(', ')}.`;

const newProfile = z.object({ name: rawName.default('') }, NOT_AN_OBJECT);
const looks = z.strictObject(
  {
    name: rawName.optional(),
    worn: z.partialRecord(z.enum(SKIN_SLOTS, BAD_WORN), z.string(BAD_WORN), BAD_WORN).optional(),
  },
  { error: ({ code }) => (code === 'unrecognized_keys' ? 'Only "name" and "worn" can be changed.' : NOT_AN_OBJECT) },
);
const recovery = z.object(
  { code: z.string('There is no recovery code.').max(100, 'The code is too long.') },
  NOT_AN_OBJECT,
);

export function profileRoutes(context: ServerContext): Router {
  const { profiles, limits } = context;
  const router = Router();
  const caller = callerIn(profiles);

  router.use((_request, response, next) => {
    response.set('Cache-Control', 'no-store');
    next();
  });
  router.use('/database', keyringRoutes(profiles));
  router.post('/profile', limits.guard('new profiles'), async (request, response) => {
    const { name } = check(newProfile, request.body ?? {});
    admitted(context, request);
    response.status(201).json(await signUp(profiles, newName(context, name)));
  });
  router.get('/profile', async (request, response) => {
    response.json(await profiles.read(await caller(request)));
  });
  router.patch('/profile', async (request, response) => {
    const id = await caller(request);
    const { name, worn } = check(looks, request.body);
    response.json(await changeLooks(profiles, id, { name: name === undefined ? name : newName(context, name), worn }));
  });
  router.delete('/profile', async (request, response) => {
    await eraseProfile(profiles, await caller(request));
    response.status(204).end();
  });
  router.put('/profile/skins/:skin', async (request, response) => {
    response.json(await buySkin(profiles, await caller(request), request.params.skin));
  });
  router.get('/profile/notes', async (request, response) => {
    const id = await caller(request);
    const { text } = translationFor(context.pack, request);
    const notes = await profiles.query((db) => readNotes(db, id));
    response.json(notes.map((note) => translateNote(note, text)));
  });
  router.delete('/profile/notes/:note', async (request, response) => {
    const id = await caller(request);
    await profiles.change(id, (db) => deleteNote(db, id, request.params.note));
    response.status(204).end();
  });
  router.get('/profile/export', async (request, response) => {
    response.json(await exportProfile(profiles, await caller(request)));
  });
  router.post('/profile/recovery-code', async (request, response) => {
    response.status(201).json(await renewRecoveryCode(profiles, await caller(request)));
  });
  router.post('/profile/recover', limits.guard('recovery codes'), async (request, response) => {
    response.json(await recover(profiles, check(recovery, request.body).code));
  });
  router.use('/profile', collectionRoutes(profiles));
  router.use(resultRoutes(context));
  router.get('/leaderboard', async (_request, response) => {
    response.json(
      (await champions(profiles)).map((champion) => ({ ...champion, name: shownName(context, champion.name) })),
    );
  });
  return router;
}
