import {
  ARENA_ROOM,
  because,
  CRUCIBLE_ROOM,
  FACTIONS,
  PROTOCOL,
  type Profile,
  Refusal,
  TABLE_KINDS,
} from '@guncircle/shared';
import { Router } from 'express';
import { z } from 'zod';
import { type Reservation, reclaimSeat, reserveSeat } from '../colyseus/directory.ts';
import type { ServerContext } from '../context.ts';
import { tableOptions } from '../crucible/requests.ts';
import type { Lease } from '../limits/ledger.ts';
import type { Caller } from '../moderation/bans.ts';
import { inTime } from '../profiles/in-time.ts';
import type { Profiles } from '../profiles/profiles.ts';
import { StorageAway } from '../profiles/refusal.ts';
import { hashOf } from '../profiles/secrets.ts';
import type { Ticket } from '../rooms/ticket.ts';
import { portsFor } from '../transport/socket-port.ts';
import { admitted, newName, shownName } from './admission.ts';
import { fateOfSeat, findArena, setSeatLanguage } from './arena-matchmaking.ts';
import { HttpError, invalid } from './errors.ts';
import { check, rawName } from './requests.ts';
import { findTable } from './table-matchmaking.ts';

const token = z.string('The token must be text.').max(100, 'The token is too long.');
const lang = z.string('"lang" must be a language tag, such as pt-BR.').max(35, '"lang" is too long.').default('');
const NOT_OPTIONS = 'The join options must be a JSON object.';

const joinOptions = z.object(
  {
    protocol: z.unknown().optional(),
    name: rawName.default(''),
    token: token.optional(),
    room: z.string("The room's code must be text.").max(100, "The room's code is too long.").optional(),
    key: z.string('The key must be text.').max(100, 'The key is too long.').optional(),
    watch: z.boolean('"watch" must be true or false.').default(false),
    bot: z.boolean('"bot" must be true or false.').default(false),
    lang,
    screen: z.boolean('"screen" must be true or false.').default(false),
  },
  NOT_OPTIONS,
);

const tableJoinOptions = z.object(
  {
    protocol: z.unknown().optional(),
    token,
    id: z.string("The table's id must be text.").optional(),
    kind: z.enum(TABLE_KINDS, 'There is no such kind of table.').default('quick'),
    options: tableOptions.optional(),
    faction: z.enum(FACTIONS, 'There is no such faction.').optional(),
    deck: z.string("The deck's id must be text.").optional(),
  },
  NOT_OPTIONS,
);

const reconnectOptions = z.object({ reconnectionToken: z.string('There is no reconnection token.').max(64), lang });

function requireCurrent(protocol: unknown): void {
  if (protocol !== PROTOCOL) throw new HttpError(Refusal.outdated, because('outdated'));
}

async function profileToJoinWith(profiles: Profiles, token: string): Promise<Profile> {
  try {
    return await inTime(profiles.identify(token).then((id) => profiles.read(id)));
  } catch (error) {
    // Here the usual 503 means a full server.
    throw error instanceof StorageAway ? new HttpError(Refusal.storage, error.why) : error;
  }
}

/**
 * The game's own matchmaking. Colyseus's own would let any client
 * create rooms at will and hand them unchecked options.
 */
export function matchmakingRoutes(context: ServerContext): Router {
  const { profiles, cluster, limits } = context;
  const router = Router();
  const seat = <T>({ address }: Caller, reserve: (lease: Lease | undefined) => Promise<T>): Promise<T> =>
    cluster.ask(() => limits.withLease('connections', address, reserve));

  router.post(`/joinOrCreate/${ARENA_ROOM}`, async (request, response) => {
    const { protocol, name: typed, token, room, key, screen, bot, lang, ...options } = check(joinOptions, request.body);
    const watch = options.watch || screen;
    requireCurrent(protocol);
    if (watch && room === undefined) throw invalid('Say which room to watch.');
    const profile = token === undefined ? null : await profileToJoinWith(profiles, token);
    const caller = admitted(context, request, profile);
    const name = typed || !profile ? newName(context, typed) : shownName(context, profile.name);
    const join = { ...caller, name, profile, watch, screen, bot, lang, keyHash: key && hashOf(key) };
    const reservation = await seat(caller, (lease) => findArena(context, room, { ...join, lease }));
    response.json({ ...reservation, ports: portsFor(request) });
  });

  router.post(`/${CRUCIBLE_ROOM}`, limits.guard('table joins'), async (request, response) => {
    const { protocol, token, id, kind, options: wanted, ...options } = check(tableJoinOptions, request.body);
    requireCurrent(protocol);
    if (!context.pack.content.crucible.enabled) throw new HttpError(Refusal.gone, because('noCrucible'));
    const { name: stored, pills, unsaved, decks, ...profile } = await profileToJoinWith(profiles, token);
    const caller = admitted(context, request, profile);
    const name = shownName(context, stored);
    const arrival = { guest: { id: profile.id, name, pills, unsaved, decks }, options, address: caller.address };
    const reserve = async (lease: Lease | undefined): Promise<Reservation> => {
      const table = await findTable(limits, arrival, id === undefined ? { kind, options: wanted } : { id });
      return reserveSeat(table, { ...caller, name, lease } satisfies Ticket);
    };
    response.json({ ...(await seat(caller, reserve)), ports: portsFor(request) });
  });

  router.post('/reconnect/:roomId', async (request, response) => {
    const { reconnectionToken, lang } = check(reconnectOptions, request.body);
    admitted(context, request);
    const reservation = await cluster.ask(() =>
      reclaimSeat(request.params.roomId, reconnectionToken).catch(() => null),
    );
    if (!reservation) throw new HttpError(Refusal.gone, await fateOfSeat(request.params.roomId, reconnectionToken));
    // A player who picks a language comes back to the same seat.
    if (reservation.name === ARENA_ROOM) await cluster.ask(() => setSeatLanguage(reservation, lang));
    response.json({ ...reservation, ports: portsFor(request) });
  });

  return router;
}
