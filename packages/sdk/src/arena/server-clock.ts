import { clamp, TICK_MS } from '@guncircle/shared';

const SAMPLES_KEPT = 90;
/** A snapshot later than this, in ticks, was caught in a stall, and says nothing of the usual jitter. */
const STALL = 6;
/** The delay covers all but this share of recent snapshots. */
const LATE_SHARE = 0.02;
const RETARGET_SAMPLES = 4;
const MARGIN = 0.25;
/** An error of more ticks than this is jumped, not eased. */
const JUMP = 20;

/**
 * Works out the server's time from when snapshots arrive. Inputs follow that time, so the two clocks
 * cannot drift apart, and others are shown as far behind it as the jitter needs.
 */
export class ServerClock {
  /** Each is a snapshot's tick less the local time, in ticks, at which it came. */
  private readonly offsets: number[] = [];
  private readonly intervals: number[] = [];
  private inputOffset = 0;
  private inputTarget = 0;
  private viewOffset = 0;
  private viewTarget = 0;
  private local = 0;
  private observed = 0;

  /** The newest tick that could have reached us. */
  get inputTime(): number {
    return this.local + this.inputOffset;
  }

  /** The tick at which others are shown. */
  get viewTime(): number {
    return this.local + this.viewOffset;
  }

  /** `interval` is the ticks since the last snapshot, or null for one that starts afresh. */
  observe(tick: number, interval: number | null, now: number): void {
    const { offsets, intervals } = this;
    if (interval === null) offsets.length = intervals.length = 0;
    offsets.push(tick - now / TICK_MS);
    intervals.push(interval ?? 2);
    if (offsets.length > SAMPLES_KEPT) {
      offsets.shift();
      intervals.shift();
    }
    if (interval === null || ++this.observed % RETARGET_SAMPLES === 0) this.retarget();
    if (interval !== null) return;
    this.local = now / TICK_MS;
    this.inputOffset = this.inputTarget;
    this.viewOffset = this.viewTarget;
  }

  advance(now: number): void {
    const passed = Math.max(0, now / TICK_MS - this.local);
    this.local += passed;
    this.inputOffset = ease(this.inputOffset, this.inputTarget, passed * 0.03, passed * 0.03);
    this.viewOffset = ease(this.viewOffset, this.viewTarget, passed * 0.1, passed * 0.04);
  }

  private retarget(): void {
    const sorted = Float64Array.from(this.offsets).sort();
    const best = sorted.at(-1) as number;
    const usual = sorted.subarray(sorted.findIndex((offset) => offset > best - STALL));
    this.inputTarget = best;
    this.viewTarget = (usual[Math.floor(usual.length * LATE_SHARE)] as number) - Math.max(...this.intervals) - MARGIN;
  }
}

function ease(value: number, target: number, mostDown: number, mostUp: number): number {
  const error = target - value;
  if (Math.abs(error) > JUMP) return target;
  const haste = Math.max(1, Math.abs(error) / 3);
  return value + clamp(error, -mostDown * haste, mostUp * haste);
}
