import { canUpgrade, offeredBranches, type PlayerState, type Rules, STATS } from '@guncircle/shared';
import { effect, untracked } from '@preact/signals';
import { pointAtPhrase } from '../chat/wheel-cursor.ts';
import { openModal } from './attention.ts';
import { AT_REST, type Sticks } from './device.ts';
import { claimGamepad } from './gamepad.ts';
import type { Action } from './keyboard-and-mouse.ts';
import type { Button, PadReading } from './pad-reader.ts';
import type { PlayerActions } from './player-actions.ts';
import { type Offer, UpgradeCursor } from './upgrade-cursor.ts';

const ALWAYS: Partial<Record<Button, Action>> = {
  Start: { type: 'menu' },
  View: { type: 'notepad' },
  LS: { type: 'phrases' },
  RS: { type: 'ping' },
};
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

const offersTo = (rules: Rules, state: PlayerState, perks: number[]): Offer[] => [
  ...STATS.flatMap((_, slot): Offer[] => (canUpgrade(state, slot) ? [{ type: 'upgrade', slot }] : [])),
  ...(offeredBranches(rules, state).length > 0 ? offeredBranches(rules, state) : perks).map(
    (_, slot): Offer => ({ type: 'branch', slot }),
  ),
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
    const unsubscribe = effect(() => {
      const offers = offersTo(connection.rules, hud.build.value, hud.perkOffers.value);
      untracked(() => this.cursor.offer(offers));
    });
    return () => {
      release();
      unsubscribe();
    };
  }

  private use(reading: PadReading, now: number): boolean {
    const { actions } = this;
    this.sticks = AT_REST;
    if (actions.connection.status !== 'playing' || openModal()) return false;
    const isTalking = actions.hud.talkOpen.peek();
    if (isTalking || actions.hud.menuOpen.peek()) {
      const closer = reading.presses.find((it) => it === 'B' || it === 'Start' || (isTalking && it === 'LS'));
      if (closer) actions.press(closer, [{ type: 'menu' }], now);
      const angle = isTalking ? (reading.moveAngle ?? reading.aimAngle) : null;
      if (angle !== null) pointAtPhrase(angle);
      // A stick has chosen, and must not also move the focus on.
      if (angle !== null) reading.leans.length = 0;
      return closer !== undefined;
    }
    this.sticks = reading;
    for (const button of reading.presses) {
      const usual = actions.hud.build.peek().alive ? this.whileAlive(button) : WATCHING[button];
      const action: Action | undefined =
        button === 'View' && actions.hud.match.peek().isScored ? { type: 'scores' } : usual;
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
