import {
  loadMap,
  MAX_REWIND_MS,
  type MapDocument,
  type MatchStatus,
  type Rules,
  secondsToTicks,
} from '@guncircle/shared';
import { ENTITY_KINDS } from '../entities/kinds.ts';
import { usualOrbQuota } from '../entities/orb.ts';
import { beginRound, statusOf, stepMatch } from '../match/match.ts';
import { firstWorld, openWorld, stateOf } from '../match/worlds.ts';
import type { WorldEvent } from '../world/events.ts';
import type { BotPlan, EntityKind, Mode, World, WorldState } from '../world/world.ts';
import { COMMANDS, type Command, type CommandResult } from './commands.ts';
import { hashState } from './hash.ts';
import { stepWorld } from './step.ts';

export interface SimulationOptions {
  rules: Rules;
  map: MapDocument;
  mode: Mode;
  /** All chance comes from it. That of a live room must be long, random and secret. */
  seed: string | number;
  zombies?: number;
  /** By default, as many as suit the map's size. */
  orbs?: number;
  bots?: BotPlan;
  /** How far back a shot may be judged, up to `MAX_REWIND_MS`. */
  maxRewindMs?: number;
  kinds?: readonly EntityKind[];
}

const NO_BOTS: BotPlan = { skill: 'normal', most: 0, fillTo: 0 };

/** A whole game, with no clock and no sockets. The same options, commands and steps always give the same state. */
export class Simulation {
  /** To be read, and never written: use `apply`. A new round or `restore` may replace it. */
  world: World;

  constructor({
    rules,
    mode,
    seed,
    zombies = 0,
    orbs,
    bots = NO_BOTS,
    maxRewindMs = MAX_REWIND_MS,
    kinds = ENTITY_KINDS,
    ...options
  }: SimulationOptions) {
    const map = loadMap(options.map, rules.npcs);
    const orbQuota = orbs ?? usualOrbQuota(map.size);
    const rewindTicks = secondsToTicks(Math.min(maxRewindMs, MAX_REWIND_MS) / 1000);
    const setup = { rules, map, mode, kinds, zombieQuota: zombies, orbQuota, botPlan: bots, rewindTicks };
    this.world = firstWorld(setup, seed);
  }

  /** Takes effect at once. Its events come with those of the next step. */
  apply<C extends Command>(command: C): CommandResult<C> {
    const run = COMMANDS[command.type] as (world: World, command: C) => CommandResult<C>;
    const { players } = this.world;
    const people = command.type === 'leave' ? players.filter(({ bot }) => !bot) : null;
    const result = run(this.world, command);
    // The next visitor must not inherit a round that others played.
    if (people?.length && players.every(({ bot }) => bot)) this.world = beginRound(this.world);
    return result;
  }

  /** Runs one tick, and gives what happened. */
  step(): WorldEvent[] {
    const events = stepWorld(this.world);
    this.world = stepMatch(this.world);
    return events;
  }

  status(): MatchStatus {
    return statusOf(this.world);
  }

  /** A copy of the state, which can be restored any number of times into a simulation with the same options. */
  save(): WorldState {
    return structuredClone(stateOf(this.world));
  }

  /** Every entity is then a new object, so this is not for a simulation that an `ArenaHost` serves. */
  restore(state: WorldState): void {
    this.world = openWorld(this.world, structuredClone(state));
  }

  hash(): string {
    return hashState(stateOf(this.world));
  }
}
