import { MAX_REWIND_MS, type MatchStatus, type Rules, secondsToTicks } from '@guncircle/shared';
import { ENTITY_KINDS } from '../entities/kinds.ts';
import { statusOf, stepMatch } from '../match/match.ts';
import { type MatchPlan, setUp } from '../match/plan.ts';
import { firstWorld, nextWorld, openWorld, stateOf } from '../match/worlds.ts';
import type { WorldEvent } from '../world/events.ts';
import type { EntityKind, World, WorldState } from '../world/world.ts';
import { COMMANDS, type Command, type CommandResult } from './commands.ts';
import { hashState } from './hash.ts';
import { stepWorld } from './step.ts';

export interface SimulationOptions extends MatchPlan {
  rules: Rules;
  /** All chance comes from it. That of a live room must be long, random and secret. */
  seed: string | number;
  /** How far back a shot may be judged, up to `MAX_REWIND_MS`. */
  maxRewindMs?: number;
  kinds?: readonly EntityKind[];
}

/** A whole game, with no clock and no sockets. The same options, commands and steps always give the same state. */
export class Simulation {
  /** To be read, and never written: use `apply`. A new round or `restore` may replace it. */
  world: World;

  constructor({ rules, seed, maxRewindMs = MAX_REWIND_MS, kinds = ENTITY_KINDS, ...plan }: SimulationOptions) {
    const rewindTicks = secondsToTicks(Math.min(maxRewindMs, MAX_REWIND_MS) / 1000);
    this.world = firstWorld(setUp(plan, { rules, kinds, rewindTicks }), seed);
  }

  /** Takes effect at once. Its events come with those of the next step. */
  apply<C extends Command>(command: C): CommandResult<C> {
    const run = COMMANDS[command.type] as (world: World, command: C) => CommandResult<C>;
    const { players, round, hasLobby } = this.world;
    const people = command.type === 'leave' ? players.filter(({ bot }) => !bot) : null;
    const result = run(this.world, command);
    if (command.type === 'begin') this.world = result as World;
    // The next visitor must not inherit a round that others played.
    if (round && !hasLobby && people?.length && players.every(({ bot }) => bot))
      this.world = nextWorld(this.world, false);
    return result;
  }

  /** Runs one tick, and gives what happened. */
  step(): WorldEvent[] {
    if (this.world.pause > 0) {
      this.world.pause--;
      return [];
    }
    const events = stepWorld(this.world);
    this.world = stepMatch(this.world, events);
    return events;
  }

  status(): MatchStatus {
    return statusOf(this.world);
  }

  /** A copy of the state, which can be restored any number of times into a simulation that plays the same plan. */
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
