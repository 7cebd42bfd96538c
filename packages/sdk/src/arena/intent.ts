import { type Choice, type Input, MOVE_GRAIN, toSteps, VIEW_TICK_PARTS, wrapSteps } from '@guncircle/shared';
import type { Controls } from '../api.ts';

const MAX_WAITING_CHOICES = 64;

/** What the player wants, held between ticks and rounded to what the wire can say. */
export class Intent {
  private controls: Required<Controls> = { moveAngle: null, aimAngle: 0, isShooting: false, useAbility: false };
  /** A click that is over before the next tick still fires. */
  private triggerPulled = false;
  private abilityPressed = false;
  private readonly choices: Choice[] = [];

  control(changes: Partial<Controls>): void {
    const { controls } = this;
    const { moveAngle = controls.moveAngle, aimAngle = controls.aimAngle, isShooting = controls.isShooting } = changes;
    const { useAbility = controls.useAbility } = changes;
    if (moveAngle !== null && !Number.isFinite(moveAngle))
      throw new TypeError('moveAngle must be a finite number or null.');
    if (!Number.isFinite(aimAngle)) throw new TypeError('aimAngle must be a finite number.');
    if (isShooting && !controls.isShooting) this.pullTrigger();
    if (useAbility && !controls.useAbility) this.pressAbility();
    this.controls = { moveAngle, aimAngle, isShooting: Boolean(isShooting), useAbility: Boolean(useAbility) };
  }

  pullTrigger(): void {
    this.triggerPulled = true;
  }

  pressAbility(): void {
    this.abilityPressed = true;
  }

  /** Forgets a click that no tick has taken, which would otherwise fire whenever ticks begin again. */
  releaseTrigger(): void {
    this.triggerPulled = this.abilityPressed = false;
  }

  /** One choice goes out each tick, in order. */
  choose(choice: Choice): void {
    if (this.choices.length < MAX_WAITING_CHOICES) this.choices.push(choice);
  }

  peek(viewTick: number): Input {
    const { moveAngle, aimAngle, isShooting, useAbility } = this.controls;
    return {
      move: moveAngle === null ? null : wrapSteps(Math.round(toSteps(moveAngle) / MOVE_GRAIN) * MOVE_GRAIN),
      aim: toSteps(aimAngle),
      shooting: isShooting || this.triggerPulled,
      ability: useAbility || this.abilityPressed,
      choice: this.choices[0] ?? null,
      viewTick: Math.round(viewTick * VIEW_TICK_PARTS) / VIEW_TICK_PARTS,
    };
  }

  take(viewTick: number): Input {
    const input = this.peek(viewTick);
    this.releaseTrigger();
    this.choices.shift();
    return input;
  }
}
