import { angleTo, distance, type Point } from '@guncircle/shared';

/** How far the knob travels from the base, in CSS pixels. */
export const STICK_RADIUS = 50;
/** A thumb rolls this far just by resting. */
const DEAD_ZONE = 8;
/** Nearer than this, the right stick aims without firing. */
export const TRIGGER_RADIUS = 24;

/** A thumb on the screen, in CSS pixels. */
export interface Stick {
  pointerId: number;
  base: Point;
  knob: Point;
}

/** Past the rim the base is pulled along, so that turning back never takes a long swipe. */
export function dragStick(stick: Stick, knob: Point): Stick {
  const { base } = stick;
  const pull = Math.max(0, 1 - STICK_RADIUS / distance(base, knob));
  return { ...stick, knob, base: { x: base.x + (knob.x - base.x) * pull, y: base.y + (knob.y - base.y) * pull } };
}

export const stickAngle = (stick: Stick | null): number | null =>
  stick && distance(stick.base, stick.knob) > DEAD_ZONE ? angleTo(stick.base, stick.knob) : null;

export const pullsTrigger = (stick: Stick | null): boolean =>
  stick !== null && distance(stick.base, stick.knob) > TRIGGER_RADIUS;
