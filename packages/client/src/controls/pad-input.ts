import { canUpgrade, offeredBranches, type PlayerState, type Rules, STATS } from '@guncircle/shared';
import { openModal } from './attention.ts';
import { AT_REST, type Sticks } from './device.ts';
import { claimGamepad } from './gamepad.ts';
import type { Action } from './keyboard-and-mouse.ts';
import type { Button, PadReading } from './pad-reader.ts';
import type { PlayerActions } from './player-actions.ts';
import { type Offer, UpgradeCursor } from './upgrade-cursor.ts';

const ALWAYS: Partial<Record<Button, Action>> = { Start: { type: 'menu' }, View: { type: 'notepad' } };
const ALIVE: Partial<Record<Button, Action>> = {
  ...ALWAYS,
  A: { type: 'talk' },
  B: { type: 'medkit' },
  X: { type: 'reload' },
  LT: { type: 'ability' },
  Y: { type: 'cycleGun', step: 1 },
};
const WATCHING: Partial<Record<Button, Action>> = {
  ...ALWAYS,
  A: { type: 'confirm' },
  LB: { type: 'follow', step: -1 },
  left: { type: 'follow', step: -1 },
  RB: { type: 'follow', step: 1 },
  right: { type: 'follow', step: 1 },
};
/** LB is among them so that both thumbs can stay on the sticks. */
const CURSOR_STEPS: Partial<Record<Button, number>> = { up: -1, left: -1, down: 1, right: 1, LB: 1 };

const offersTo = (rules: Rules, state: PlayerState): Offer[] => [
  ...STATS.flatMap((_, slot): Offer[] => (canUpgrade(state, slot) ? [{ type: 'upgrade', slot }] : [])),
  ...offeredBranches(rules, state).map((_, slot): Offer => ({ type: 'branch', slot })),
];

/** The gamepad in the arena. */
export class PadInput {
  sticks: Sticks = AT_REST;
  private readonly cursor = new UpgradeCursor();
  private readonly actions: PlayerActions;

  constructor(actions: PlayerActions) {
    this.actions = actions;
  }

  /** Gives a function that stops it. */
  start(): () => void {
    const { hud, connection } = this.actions;
    const release = claimGamepad((reading, now) => this.use(reading, now));
    const unsubscribe = hud.build.subscribe((state) => this.cursor.offer(offersTo(connection.rules, state)));
    return () => {
      release();
      unsubscribe();
    };
  }

  private use(reading: PadReading, now: number): boolean {
    const { actions } = this;
    this.sticks = AT_REST;
    if (actions.connection.status !== 'playing' || openModal()) return false;
    if (actions.hud.menuOpen.peek()) {
      const closer = reading.presses.find((button) => button === 'B' || button === 'Start');
      if (closer) actions.press(closer, [{ type: 'menu' }], now);
      return closer !== undefined;
    }
    this.sticks = reading;
    for (const button of reading.presses) {
      const action = actions.hud.build.peek().alive ? this.whileAlive(button) : WATCHING[button];
      if (action) actions.press(button, [action], now);
    }
    return true;
  }

  private whileAlive(button: Button): Action | undefined {
    const step = CURSOR_STEPS[button];
    if (step) this.cursor.move(step);
    return button === 'RB' ? this.cursor.selected : ALIVE[button];
  }
}
