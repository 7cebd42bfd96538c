import type { Sticks } from './device.ts';

const DIRECTIONS = ['up', 'down', 'left', 'right'] as const;
/** In the order of the standard mapping, by their names on an Xbox pad. */
export const BUTTONS = [
  'A',
  'B',
  'X',
  'Y',
  'LB',
  'RB',
  'LT',
  'RT',
  // Not for players: an id.
  'View',
  // Not for players: an id.
  'Start',
  'LS',
  'RS',
  ...DIRECTIONS,
] as const;

export type Button = (typeof BUTTONS)[number];
export type Direction = (typeof DIRECTIONS)[number];

/** Of a stick's full travel. Worn sticks rest well off centre. */
const MOVE_DEAD_ZONE = 0.25;
/** Wider, because a stick that is let go springs past the centre, which would turn the gun round. */
const AIM_DEAD_ZONE = 0.35;
/** How far the left stick leans to count as the d-pad in a menu. */
const LEAN = 0.6;
const TRIGGER_PULL = 0.25;
const FIRST_REPEAT_MS = 400;
const REPEAT_MS = 120;

export interface PadReading extends Sticks {
  /** Pressed since the last reading. A direction that is held repeats. */
  presses: Button[];
  /** Where the left stick has been pushed since the last reading. It repeats too. */
  leans: Direction[];
  /** The right stick's height, from -1 at the top to 1, and 0 at rest. */
  scroll: number;
}

/** What is read of a `Gamepad`. */
export interface Pad {
  axes: readonly number[];
  buttons: readonly { pressed: boolean; value: number }[];
}

export const isDirection = (button: Button): button is Direction => DIRECTIONS.includes(button as Direction);

/** The dead zone is round, so that it bends no angle towards an axis. */
function stickOf(pads: Pad[], axis: number, deadZone: number): { angle: number | null; x: number; y: number } {
  for (const { axes } of pads) {
    const [x = 0, y = 0] = axes.slice(axis);
    if (Math.hypot(x, y) > deadZone) return { angle: Math.atan2(y, x), x, y };
  }
  return { angle: null, x: 0, y: 0 };
}

function leanOf({ x, y }: { x: number; y: number }): Direction[] {
  if (Math.hypot(x, y) < LEAN) return [];
  if (Math.abs(x) > Math.abs(y)) return [x < 0 ? 'left' : 'right'];
  return [y < 0 ? 'up' : 'down'];
}

/** Turns what is held into presses. */
class Presses<Held extends Button> {
  /** When each held button next repeats. */
  private repeats = new Map<Held, number>();

  take(held: Held[], now: number): Held[] {
    const before = this.repeats;
    this.repeats = new Map();
    return held.filter((button) => {
      const due = before.get(button);
      const pressed = due === undefined || (isDirection(button) && now >= due);
      this.repeats.set(button, pressed ? now + (due === undefined ? FIRST_REPEAT_MS : REPEAT_MS) : due);
      return pressed;
    });
  }
}

/** Reads all pads as one, so that a player may pick up any of them. A pad that has gone holds nothing. */
export class PadReader {
  private readonly buttons = new Presses<Button>();
  private readonly leans = new Presses<Direction>();

  read(pads: Pad[], now: number): PadReading {
    const held = BUTTONS.filter((_, index) =>
      pads.some(({ buttons: { [index]: button } }) => button && (button.pressed || button.value > TRIGGER_PULL)),
    );
    const move = stickOf(pads, 0, MOVE_DEAD_ZONE);
    const aim = stickOf(pads, 2, AIM_DEAD_ZONE);
    return {
      moveAngle: move.angle,
      aimAngle: aim.angle,
      firing: held.includes('RT'),
      presses: this.buttons.take(held, now),
      leans: this.leans.take(leanOf(move), now),
      scroll: aim.y,
    };
  }
}
