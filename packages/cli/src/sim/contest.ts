import { isOut, type Player, Simulation, type World, type WorldEvent, type WorldState } from '@guncircle/engine';
import { Intent } from '@guncircle/sdk';
import type { MatchStatus } from '@guncircle/shared';
import type { Orders } from './action.ts';
import type { BotView, PlayerResult, Skill, Totals } from './api.ts';
import { addGuidance, createJourney, type Journey, pathFor } from './guidance.ts';
import type { Stage } from './stage.ts';
import { viewFor } from './world-view.ts';

export const SKILLS = ['easy', 'normal', 'hard'] as const;
/** Bots decide once in so many ticks. */
export const DECISION_TICKS = 6;

export interface Contestant {
  name: string;
  /** Null for one that is played from outside. */
  skill: Skill | null;
}

interface Seat {
  id: number;
  /** Null for a built-in bot. */
  intent: Intent | null;
  journey: Journey;
}

export interface ContestState {
  world: WorldState;
  seats: Seat[];
}

/** One match between programs, which waits for them. Seats count from 0, in the contestants' order. */
export class Contest {
  readonly seed: number;
  private readonly simulation: Simulation;
  private seats: Seat[];
  private status: MatchStatus | null = null;

  constructor(stage: Stage, contestants: Contestant[], seed: number) {
    const simulation = new Simulation({ rules: stage.rules, seed, ...stage.plan(contestants.length, seed) });
    this.seed = seed;
    this.simulation = simulation;
    this.seats = contestants.map(({ name, skill }) => ({
      id: simulation.apply({ type: 'join', name, isProgram: true }).id,
      intent: skill ? null : new Intent(),
      journey: createJourney(),
    }));
    for (const [seat, { skill }] of contestants.entries())
      if (skill) simulation.apply({ type: 'automate', player: this.playerIn(seat).id, skill });
  }

  get world(): World {
    return this.simulation.world;
  }

  get isOver(): boolean {
    return Boolean(this.world.round?.result);
  }

  playerIn(seat: number): Player {
    return this.world.playersById.get((this.seats[seat] as Seat).id) as Player;
  }

  isDone(seat: number): boolean {
    return this.isOver || (this.world.mode.sides !== 'together' && isOut(this.world, this.playerIn(seat)));
  }

  totalsOf(seat: number): Totals {
    const player = this.playerIn(seat);
    const { score, kills, deaths, damage } = (this.world.round?.tallies ?? []).find(
      (it) => it.player === player,
    ) as Totals;
    return { score, kills, deaths, damage };
  }

  viewOf(seat: number): BotView {
    const [{ world }, player] = [this, this.playerIn(seat)];
    this.status ??= this.simulation.status();
    return addGuidance(viewFor(world, player, this.status), world, player, (this.seats[seat] as Seat).journey);
  }

  obey(seat: number, { controls, choices, goal }: Orders): void {
    const { intent, journey } = this.seats[seat] as Seat;
    intent?.control(controls);
    for (const choice of choices) intent?.choose(choice);
    if (goal !== undefined) journey.goal = goal;
  }

  /** It stops early if the match ends. */
  advance(ticks: number, afterTick?: (events: WorldEvent[]) => void): void {
    const { simulation, world } = this;
    this.status = null;
    for (let left = ticks; left > 0 && !this.isOver; left--) {
      for (const { id, intent } of this.seats) {
        if (!intent) continue;
        const input = intent.take(world.tick);
        if (!world.playersById.get(id)?.alive) input.choice = { kind: 'respawn', index: 0 };
        simulation.apply({ type: 'input', player: id, input });
      }
      // A tie at the end is a draw, with no overtime.
      if (world.tick + 1 >= (world.round?.endsAt ?? 0) && world.mode.sides !== 'together')
        simulation.apply({ type: 'stop' });
      const events = simulation.step();
      afterTick?.(events);
    }
    for (const [seat, { journey }] of this.seats.entries()) journey.path = pathFor(journey, world, this.playerIn(seat));
  }

  results(): PlayerResult[] | null {
    const seatOf = (id: number): number => this.seats.findIndex((seat) => seat.id === id);
    return (
      this.world.round?.result?.rows.map(({ id, name, place, team, score, kills, deaths, damage }) => ({
        name,
        seat: seatOf(id),
        place,
        team,
        score,
        kills,
        deaths,
        damage,
      })) ?? null
    );
  }

  hash(): string {
    return this.simulation.hash();
  }

  save(): ContestState {
    return { world: this.simulation.save(), seats: structuredClone(this.seats) };
  }

  restore({ world, seats }: ContestState): void {
    this.simulation.restore(world);
    this.seats = structuredClone(seats).map((seat) => ({
      ...seat,
      intent: seat.intent && Object.assign(new Intent(), seat.intent),
    }));
    this.status = null;
  }
}
