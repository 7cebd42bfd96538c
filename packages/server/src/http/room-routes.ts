import { misfitOf, modeCalled, usualRules } from '@guncircle/engine';
import { because, MISSION, mostTeamsOn, type NewRoom, PRACTICE, Refusal, type RoomChoices } from '@guncircle/shared';
import { Router } from 'express';
import { z } from 'zod';
import type { ServerContext } from '../context.ts';
import { visitorOf } from '../limits/visitor.ts';
import { findMap } from '../maps/find-map.ts';
import { BAD_MISSION, matchSettings } from '../rooms/orders.ts';
import { admitted } from './admission.ts';
import { closePrivateRoom, listingOf, openPrivateRoom, publicRooms, roomWithCode } from './arena-matchmaking.ts';
import { HttpError, invalid } from './errors.ts';
import { bearerOf, check, NOT_AN_OBJECT, requireMode } from './requests.ts';

const choiceFields = {
  ...matchSettings.shape,
  lobby: z.boolean('"lobby" must be true or false.').optional(),
};
const UNKNOWN_FIELD = `A room takes only: ${Object.keys(choiceFields).join(', ')}.`;
const roomChoices = z.strictObject(choiceFields, {
  error: ({ code }) => (code === 'unrecognized_keys' ? UNKNOWN_FIELD : NOT_AN_OBJECT),
});

function requirePlayable({ rules }: ServerContext, choices: RoomChoices): void {
  const allowed = {
    ...usualRules(modeCalled(choices.mode, rules.modes), true, choices),
    lobby: choices.mode !== PRACTICE && choices.lobby,
  };
  for (const name of ['minutes', 'scoreLimit', 'teams', 'lobby'] as const) {
    if (choices[name] !== undefined && choices[name] !== allowed[name])
      throw invalid(`"${name}" cannot be ${choices[name]} in the mode ${choices.mode}.`);
  }
}

function requireMission({ pack }: ServerContext, { mode, mission, map }: RoomChoices): void {
  if (mode !== MISSION && mission === undefined) return;
  if (!pack.missions.has(mission ?? '')) throw invalid(BAD_MISSION);
  if (mode !== MISSION) throw invalid(`A mission cannot be played in the mode ${mode}.`);
  if (map) throw invalid('A mission has its own map.');
}

async function requireMap(context: ServerContext, { map: id, mode, teams = 2 }: RoomChoices): Promise<void> {
  if (!id) return;
  const map = await findMap(context, id);
  if (!map) throw new HttpError(Refusal.invalid, because('noSuchMap'));
  if (mode === PRACTICE) throw invalid('The practice range has its own map.');
  const misfit = misfitOf(map, mode, context.rules.modes);
  if (misfit) throw new HttpError(Refusal.invalid, misfit);
  if (teams > mostTeamsOn(map))
    throw new HttpError(Refusal.invalid, because('mapLacksSpawns', { teams: mostTeamsOn(map) }));
}

export function roomRoutes(context: ServerContext): Router {
  const { cluster, limits, settings } = context;
  const router = Router();
  router.get('/', async (_request, response) => {
    response.json(await cluster.ask(publicRooms));
  });
  router.post('/', async (request, response) => {
    const wanted = check(roomChoices, request.body ?? {});
    const choices = { ...wanted, mode: wanted.mode ?? (wanted.mission === undefined ? 'ffa' : MISSION) };
    requireMode(context.rules, choices.mode, MISSION, PRACTICE);
    requireMission(context, choices);
    requirePlayable(context, choices);
    const { address } = admitted(context, request);
    await requireMap(context, choices);
    const open = (): Promise<NewRoom> =>
      limits.withLease('private rooms', address, (lease) => openPrivateRoom(choices, lease));
    response.status(201).json(await cluster.ask(open));
  });
  router.get('/:code', async (request, response) => {
    const room = await cluster.ask(() => roomWithCode(context, request.params.code, visitorOf(request, settings)));
    if (!room) throw new HttpError(404, because('noSuchRoom'));
    response.json(listingOf(room));
  });
  router.delete('/:code', async (request, response) => {
    const room = await cluster.ask(() => roomWithCode(context, request.params.code, visitorOf(request, settings)));
    if (!room) throw new HttpError(404, because('noSuchRoom'));
    await cluster.ask(() => closePrivateRoom(room.roomId, bearerOf(request)));
    response.status(204).end();
  });
  return router;
}
