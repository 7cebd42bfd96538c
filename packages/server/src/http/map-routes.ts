import { randomInt } from 'node:crypto';
import { generateMapFor, listingOf, misfitOf, modeCalled, residentsOf } from '@guncircle/engine';
import { because, MAP_LIMITS, type MapDocument, MISSION, type NewRoom, Refusal, wordsFor } from '@guncircle/shared';
import { examineMap } from '@guncircle/shared/files';
import express, { type Request, type RequestHandler, Router } from 'express';
import { z } from 'zod';
import { everyCharacter } from '../content/pack.ts';
import type { ServerContext } from '../context.ts';
import { findMap } from '../maps/find-map.ts';
import { listOwnMaps, removeMap, shareMap } from '../maps/map-store.ts';
import { missionFaults } from '../missions/check-mission.ts';
import { onMap } from '../missions/on-map.ts';
import { visibleText } from '../names/visible-text.ts';
import { BAD_MISSION, matchSettings } from '../rooms/orders.ts';
import { admitted } from './admission.ts';
import { openPrivateRoom } from './arena-matchmaking.ts';
import { HttpError, invalid } from './errors.ts';
import { callerIn, check, NOT_AN_OBJECT, requireMode } from './requests.ts';

const FAULTS_TOLD = 5;
const parseBody = express.json({ limit: MAP_LIMITS.bytes });

const wish = z.strictObject(matchSettings.pick({ size: true, teams: true, mode: true }).shape, NOT_AN_OBJECT);
const trial = z.strictObject(
  {
    mode: matchSettings.shape.mode.default('ffa'),
    mission: matchSettings.shape.mission,
    bots: matchSettings.shape.bots,
    map: z.unknown(),
  },
  NOT_AN_OBJECT,
);

const readMapBody: RequestHandler = (request, response, next) =>
  parseBody(request, response, (error?: { status?: number }) =>
    next(
      error?.status === 413
        ? new HttpError(413, because('mapTooLarge', { kilobytes: MAP_LIMITS.bytes / 1024 }))
        : error,
    ),
  );

/** A map that someone has sent, checked, with its names as they will be shown. */
function accept(
  { rules, allowsName }: ServerContext,
  sent: unknown,
  npcs: readonly { id: string }[] = rules.npcs,
): MapDocument {
  if (typeof sent !== 'object') throw invalid(NOT_AN_OBJECT);
  const { map, faults } = examineMap(sent, npcs);
  const errors = faults.filter(({ isError }) => isError).slice(0, FAULTS_TOLD);
  if (!map || errors.length > 0) {
    const told = errors.map(({ field, message }) => `${field.slice(0, 80) || 'it'}: ${message}`);
    // The editor makes the same checks, and lists what they find in the player's language.
    const why = because('mapUnplayable');
    throw new HttpError(Refusal.invalid, { ...why, message: `${wordsFor(why)} ${told.join('; ')}.` });
  }
  for (const named of [map, ...(map.markers ?? []).filter((marker) => marker.kind === 'place')]) {
    if (named.name === undefined) continue;
    named.name = visibleText(named.name);
    if (!allowsName(named.name))
      throw new HttpError(Refusal.invalid, because(named === map ? 'mapNameNotAllowed' : 'placeNameNotAllowed'));
  }
  return map;
}

/** These read their own bodies, which may be larger than any other route's. */
export function mapRoutes(context: ServerContext): Router {
  const { profiles, limits, settings, cluster } = context;
  const router = Router();
  const caller = callerIn(profiles);
  const sharer = async (request: Request): Promise<string> => {
    if (!settings.mapSharing) throw new HttpError(403, because('sharingOff'));
    const id = await caller(request);
    admitted(context, request, { id });
    return id;
  };

  router.use('/maps', (_request, response, next) => {
    response.set('Cache-Control', 'no-cache');
    next();
  });
  router.get('/maps', (_request, response) => {
    response.json(Array.from(context.pack.maps, ([id, map]) => listingOf(id, map)).sort((a, b) => a.size - b.size));
  });
  router.post('/maps', limits.guard('map checks'), readMapBody, async (request, response) => {
    const profileId = await sharer(request);
    const map = accept(
      context,
      request.body,
      everyCharacter(context.pack).map(({ npc }) => npc),
    );
    await limits.count('shared maps', admitted(context, request).address);
    const [, id] = await profiles.change(profileId, (db) => shareMap(db, profileId, map));
    response.status(201).json({ id });
  });
  router.post('/maps/generated', limits.guard('map checks'), readMapBody, (request, response) => {
    const { mode = 'ffa', size = 2200, teams = 2 } = check(wish, request.body ?? {});
    const { rules } = context;
    requireMode(rules, mode);
    const played = modeCalled(mode, rules.modes);
    const sides = { teams: played.objective === 'flag' ? 2 : teams };
    response.json(generateMapFor(played, sides, size, randomInt(2 ** 32), residentsOf(rules)));
  });
  router.post('/maps/play-tests', limits.guard('map checks'), readMapBody, async (request, response) => {
    const { mode, mission = '', bots = 3, map } = check(trial, request.body);
    const { pack, rules } = context;
    requireMode(rules, mode, MISSION);
    const read = mode === MISSION ? pack.missions.get(mission) : undefined;
    if (mission && !read) throw invalid(BAD_MISSION);
    const { address } = admitted(context, request);
    const draft = accept(context, map, read?.mission.npcs);
    const faults = read ? missionFaults({ ...read, mission: onMap(read.mission, draft) }, rules.zombies, true) : [];
    const fault = faults.find(({ isError }) => isError);
    if (fault) {
      const message = `The mission cannot be played on this map: ${fault.message}.`;
      throw new HttpError(Refusal.invalid, { reason: 'invalid', ...fault.why, message });
    }
    const misfit = misfitOf(draft, mode, rules.modes);
    if (misfit) throw new HttpError(Refusal.invalid, misfit);
    const open = (): Promise<NewRoom> =>
      limits.withLease('private rooms', address, (lease) => openPrivateRoom({ mode, mission, bots }, lease, draft));
    response.status(201).json(await cluster.ask(open));
  });
  router.get('/maps/:id', async (request, response) => {
    const map = await findMap(context, request.params.id);
    if (!map) throw new HttpError(404, because('noSuchMap'));
    response.json(map);
  });
  router.delete('/maps/:id', async (request, response) => {
    const profileId = await caller(request);
    if (!(await profiles.query((db) => removeMap(db, request.params.id, profileId))))
      throw new HttpError(404, because('notYourMap'));
    response.status(204).end();
  });
  router.get('/profile/maps', async (request, response) => {
    const id = await caller(request);
    response.set('Cache-Control', 'no-store').json(await profiles.query((db) => listOwnMaps(db, id)));
  });
  return router;
}
