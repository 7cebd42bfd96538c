export { botInput } from './bots/bot.ts';
export { createBot } from './bots/bot-state.ts';
export { type Evening, NEW_EVENING, withResult } from './lobby/evening.ts';
export { misfitOf, planMatch, planMission, planWarmUp, residentsOf, settle, settleMission } from './lobby/plans.ts';
export { generateMap, generateMapFor } from './maps/generator.ts';
export { listingOf } from './maps/listing.ts';
export { PRACTICE_RANGE } from './maps/practice-range.ts';
export type { MatchPlan } from './match/plan.ts';
export { isOut } from './match/sides.ts';
export { creditFor } from './match/tallies.ts';
export { improviseMission } from './missions/improvise.ts';
export { type Party, partyIn, type StoryEffects } from './missions/party.ts';
export { progressOf } from './missions/progress.ts';
export { ENGINE_TEXTS } from './missions/texts.ts';
export {
  isBuiltInMode,
  listingOfMode,
  MODE_IDS,
  modeCalled,
  modeIds,
  modeListings,
  usualRules,
} from './modes/modes.ts';
export { createRoute, followRoute, type Route } from './navigation/route.ts';
export { DamageLedger } from './replay/damage-ledger.ts';
export { Recorder } from './replay/recorder.ts';
export { ArenaHost, type ArenaOptions } from './replication/arena-host.ts';
export type { ClientChannel } from './replication/client-channel.ts';
export { memberOf, scoreboardOf } from './replication/room-feed.ts';
export type { Command } from './simulation/commands.ts';
export { Simulation } from './simulation/simulation.ts';
export { entitiesOf } from './world/entities.ts';
export {
  type Bullet,
  type Crate,
  type Entity,
  type Gains,
  isBullet,
  isPlayer,
  isWatcher,
  type Orb,
  type Player,
  type Target,
  type Tracked,
  type Zombie,
} from './world/entity-types.ts';
export type { WorldEvent } from './world/events.ts';
export { canSee, isHiddenFrom } from './world/sight.ts';
export type { World, WorldState } from './world/world.ts';
