import { type SchemaType, schema, t } from '@colyseus/schema';

/** `outfit` is from `packOutfit`. */
export const RosterEntry = schema({ name: t.string(), bot: t.boolean(), outfit: t.number().optional() }, 'RosterEntry');
export type RosterEntry = SchemaType<typeof RosterEntry>;

export const LeaderboardRow = schema({ id: t.uint16(), xp: t.number() }, 'LeaderboardRow');
export type LeaderboardRow = SchemaType<typeof LeaderboardRow>;

/** `phase` is a place in `HORDE_PHASES`, and `x` and `y` are where it gathers. */
export const HordeState = schema({ phase: t.uint8(), x: t.uint16(), y: t.uint16() }, 'HordeState');

/** What changes slowly and is the same for everyone. The roster's keys are player ids. */
export const ArenaState = schema(
  { roster: t.map(RosterEntry), leaderboard: t.array(LeaderboardRow), horde: HordeState },
  'ArenaState',
);
export type ArenaState = SchemaType<typeof ArenaState>;
