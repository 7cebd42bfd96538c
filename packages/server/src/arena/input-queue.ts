import { type Input, secondsToTicks } from '@guncircle/shared';

/** A player may make up for this many missed ticks. After a longer silence the body idles. */
export const PATIENCE_TICKS = secondsToTicks(0.4);
/** More than an honest client ever has unanswered, so that none of its choices is lost. */
export const MAX_QUEUED_INPUTS = 100;
export const MAX_STEPS_PER_TICK = 3;
/** A queue longer than this follows a stall, and is worked off at once. */
const BACKLOG = 6;
/** Inputs that were never needed as a buffer for this long are only delay. */
const WATCH_TICKS = secondsToTicks(2);

export interface InputSink {
  step(input: Input): void;
  /** There is no time left in which to run this input. */
  skip(input: Input): void;
  idle(): void;
}

/**
 * Hands out one player's inputs, one a tick. Late ones form a buffer that is as deep as the jitter needs
 * and no deeper. Each step spends a tick that has really passed, so sending faster gains nothing.
 */
export class InputQueue {
  /** How many inputs have left the queue, stepped or skipped. */
  used = 0;
  private readonly waiting: Input[] = [];
  private credit = 0;
  private silentTicks = 0;
  private excess = 0;
  private watched = 0;
  private leastSpare = Infinity;

  get length(): number {
    return this.waiting.length;
  }

  push(input: Input): void {
    this.waiting.push(input);
    if (this.waiting.length > MAX_QUEUED_INPUTS) this.take();
  }

  /** For a new connection, whose inputs count from zero. */
  restart(): void {
    this.waiting.length = 0;
    this.used = 0;
  }

  /** Call once a tick. */
  serve(sink: InputSink): void {
    this.credit = Math.min(this.credit + 1, PATIENCE_TICKS + 1);
    if (this.waiting.length > 0) {
      this.silentTicks = 0;
      this.work(sink);
    } else if (++this.silentTicks > PATIENCE_TICKS) {
      this.credit--;
      sink.idle();
    }
    this.watch();
  }

  private work(sink: InputSink): void {
    if (this.waiting.length > BACKLOG) this.excess = this.waiting.length - 3;
    this.excess = Math.min(this.excess, this.waiting.length - 1);
    for (; this.excess >= this.credit; this.excess--) sink.skip(this.take());
    const steps = Math.min(1 + this.excess, MAX_STEPS_PER_TICK);
    this.excess -= steps - 1;
    this.credit -= steps;
    for (let step = 0; step < steps; step++) sink.step(this.take());
  }

  private watch(): void {
    this.leastSpare = Math.min(this.leastSpare, this.waiting.length);
    if (++this.watched < WATCH_TICKS) return;
    this.excess = Math.max(this.excess, this.leastSpare);
    this.watched = 0;
    this.leastSpare = Infinity;
  }

  private take(): Input {
    this.used++;
    return this.waiting.shift() as Input;
  }
}
