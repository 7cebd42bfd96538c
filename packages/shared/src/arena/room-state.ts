import { type SchemaType, schema, t } from '@colyseus/schema';

/** `outfit` is from `packOutfit`. */
export const RosterEntry = schema(
  { name: t.string(), bot: t.boolean(), team: t.uint8(), outfit: t.number().optional() },
  'RosterEntry',
);
export type RosterEntry = SchemaType<typeof RosterEntry>;

export const LeaderboardRow = schema({ id: t.uint16(), xp: t.number() }, 'LeaderboardRow');
export type LeaderboardRow = SchemaType<typeof LeaderboardRow>;

/** `phase` is a place in `HORDE_PHASES`, and `x` and `y` are where it gathers. */
export const HordeState = schema({ phase: t.uint8(), x: t.uint16(), y: t.uint16() }, 'HordeState');

/** `progress` is a percentage. */
export const FallenRow = schema({ id: t.uint16(), x: t.uint16(), y: t.uint16(), progress: t.uint8() }, 'FallenRow');

/** A `MatchStatus`. `mode` and `phase` are places in `MODES` and `MATCH_PHASES`. */
export const MatchState = schema(
  {
    mode: t.uint8(),
    phase: t.uint8(),
    secondsLeft: t.uint8(),
    scores: t.array('uint16'),
    wave: t.uint16(),
    zombiesLeft: t.uint16(),
    fallen: t.map(FallenRow),
  },
  'MatchState',
);
export type MatchState = SchemaType<typeof MatchState>;

/**
 * What changes slowly and is the same for everyone. The roster's keys are player ids, and those of other
 * maps count from 0. They are not arrays, whose patches go wrong for a client that joined while one was pending.
 */
export const ArenaState = schema(
  {
    roster: t.map(RosterEntry),
    leaderboard: t.map(LeaderboardRow),
    horde: HordeState,
    match: MatchState,
    watchers: t.uint8(),
    isPrivate: t.boolean(),
  },
  'ArenaState',
);
export type ArenaState = SchemaType<typeof ArenaState>;
