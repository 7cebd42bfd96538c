import { frameSize, MESSAGE_HEADER, TICK_RATE } from '@guncircle/shared';

/** With the largest debt on top, this stays under 4,000 bytes a second over any 5 s. */
const BYTES_PER_SECOND = 3100;
/** For a big screen, which is sent the whole map. */
const WHOLE_MAP_BYTES_PER_SECOND = 30_000;
/** The debt at which each next, plainer level of detail begins. */
const DEBT_STEP = 300;

/** Players this near are never let slide. */
export const NEAR = 440;

export interface Detail {
  /** Ticks between snapshots. */
  interval: number;
  /** How many units a far body's track may stray before it is corrected. */
  farTolerance: number;
  /** Whether to send far shots that will not come near. */
  farShots: boolean;
  /** How near a body other than a player must be for its track to begin. */
  admits: number;
}

const USUAL_INTERVAL = 2;
export const LONGEST_INTERVAL = 3;

const DETAILS: Detail[] = [
  { interval: USUAL_INTERVAL, farTolerance: 0, farShots: true, admits: Infinity },
  { interval: USUAL_INTERVAL, farTolerance: 0, farShots: true, admits: Infinity },
  { interval: LONGEST_INTERVAL, farTolerance: 0, farShots: true, admits: Infinity },
  { interval: LONGEST_INTERVAL, farTolerance: 4, farShots: true, admits: Infinity },
  { interval: LONGEST_INTERVAL, farTolerance: 12, farShots: true, admits: Infinity },
  { interval: LONGEST_INTERVAL, farTolerance: 12, farShots: false, admits: Infinity },
  { interval: LONGEST_INTERVAL, farTolerance: 28, farShots: false, admits: Infinity },
  { interval: LONGEST_INTERVAL, farTolerance: 64, farShots: false, admits: NEAR },
  { interval: LONGEST_INTERVAL, farTolerance: 64, farShots: false, admits: NEAR / 2 },
];

/** One client's allowance of bytes. The further it is overdrawn, the plainer the snapshots. */
export class Budget {
  /** The map and the roster come first, and count too. */
  private debt = DEBT_STEP / 2;

  private readonly rate: number;

  constructor(isForWholeMap: boolean) {
    this.rate = isForWholeMap ? WHOLE_MAP_BYTES_PER_SECOND : BYTES_PER_SECOND;
  }
  get detail(): Detail {
    return DETAILS[Math.min(DETAILS.length - 1, Math.floor(this.debt / DEBT_STEP))] as Detail;
  }

  /** Those on the usual interval share their ticks, so that a server has nothing to send in between. */
  nextSnapshotAfter(tick: number): number {
    const { interval } = this.detail;
    return interval === USUAL_INTERVAL ? Math.ceil(tick / interval + 1) * interval : tick + interval;
  }

  spend(payloadBytes: number, ticks: number): void {
    const earned = (this.rate * ticks) / TICK_RATE;
    this.debt = Math.min(
      DEBT_STEP * (DETAILS.length + 1),
      Math.max(0, this.debt - earned) + frameSize(payloadBytes + MESSAGE_HEADER),
    );
  }
}
