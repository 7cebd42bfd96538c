import { createHash } from 'node:crypto';
import { printable } from '@guncircle/server';
import { type Rules, TICK_RATE } from '@guncircle/shared';
import { type Orders, readAction } from '../sim/action.ts';
import type { BotView } from '../sim/api.ts';
import { DECISION_TICKS } from '../sim/contest.ts';
import { BotFault, BotProcess } from './bot-process.ts';
import type { Entry, Fault } from './entry.ts';

/** All are counted, and so many different ones are described. */
const MOST_DESCRIBED = 3;
const STAND_STILL = { moveAngle: null, isShooting: false, useAbility: false, pathTo: null };

export const faultText = (name: string, { tick, cause, isFatal, log }: Fault): string =>
  [
    `fault at ${(tick / TICK_RATE).toFixed(1)} s: ${name} ${cause}${isFatal ? ' It sits out the match.' : ''}`,
    ...log.map((line) => `  | ${line}`),
  ]
    .map(printable)
    .join('\n');

/** Plays an entry's program for one match, and keeps its faults. */
export class ProgramPlayer {
  readonly faults: Fault[] = [];
  faultCount = 0;
  /** Null once it is out. */
  process: BotProcess | null = null;
  private readonly rules: Rules;
  private tick = 0;

  constructor({ name, launch, withdrawnFor }: Entry, rules: Rules, mode: string, seed: string) {
    this.rules = rules;
    if (!launch) {
      if (withdrawnFor) this.addFault(withdrawnFor.cause, true, withdrawnFor.log);
      return;
    }
    this.process = new BotProcess(launch);
    // With the match's own seed, a bot could work out what is hidden.
    const own = createHash('sha256').update(seed).digest().readUInt32BE() >>> 1;
    this.process.tell({ type: 'start', name, mode, seed: own, tickRate: TICK_RATE, ticksPerDecision: DECISION_TICKS });
  }

  async decide(tick: number, view: BotView): Promise<Orders> {
    const { process, rules } = this;
    if (!process) return readAction(rules, STAND_STILL);
    this.tick = tick;
    try {
      return readAction(rules, await process.ask({ type: 'tick', tick, view }));
    } catch (error) {
      if (error instanceof BotFault) {
        this.process = null;
        await process.close();
        this.addFault(error.message, true, process.log);
        return readAction(rules, STAND_STILL);
      }
      this.addFault(`gave an action that was ignored. ${(error as Error).message}`, false, process.log);
      return readAction(rules, {});
    }
  }

  async finish(results: unknown[]): Promise<void> {
    const { process } = this;
    this.process = null;
    if (process)
      for (const cause of await process.close({ type: 'end', results })) this.addFault(cause, false, process.log);
  }

  private addFault(cause: string, isFatal: boolean, log: string[]): void {
    this.faultCount++;
    const isNew = this.faults.length < MOST_DESCRIBED && this.faults.every((fault) => fault.cause !== cause);
    if (isNew || isFatal) this.faults.push({ tick: this.tick, cause, isFatal, log: [...log] });
  }
}
