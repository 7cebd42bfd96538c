import type { Sticks } from './device.ts';

/** After aiming, the gun stays put this long, so that it does not swing round between two flicks of the stick. */
const HOLD_MS = 1000;

/** Where sticks point the gun. They and the mouse take the aim from each other by moving. */
export class StickAim {
  /** Null while the mouse has the aim. */
  angle: number | null = null;
  private aimedAt = -Infinity;

  yieldToMouse(now: number): void {
    this.angle = null;
    this.aimedAt = now;
  }

  update({ moveAngle, aimAngle, firing }: Sticks, now: number): void {
    if (aimAngle !== null) {
      this.angle = aimAngle;
      this.aimedAt = now;
    } else if (moveAngle !== null && !firing && now >= this.aimedAt + HOLD_MS) this.angle = moveAngle;
  }
}
