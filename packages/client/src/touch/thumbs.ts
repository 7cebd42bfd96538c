import { signal } from '@preact/signals';
import type { Sticks } from '../controls/device.ts';
import { dragStick, pullsTrigger, type Stick, stickAngle } from './stick.ts';

/** The HUD lets touches through to the world, except on its buttons. */
const isOnWorld = ({ target }: Event): boolean => target instanceof Element && target.matches('.world');

/** Follows one thumb in each half of the screen, and writes what they hold into `held`. */
export class Thumbs {
  readonly move = signal<Stick | null>(null);
  readonly aim = signal<Stick | null>(null);
  private readonly held: Sticks;

  constructor(held: Sticks) {
    this.held = held;
  }

  /** Gives a function that stops listening and lets go. */
  listen(): () => void {
    const stopped = new AbortController();
    const options = { signal: stopped.signal };
    const releaseAll = (): void => {
      this.move.value = this.aim.value = null;
      this.report();
    };
    addEventListener('pointerdown', (event) => this.land(event), options);
    addEventListener(
      'pointermove',
      (event) => this.change(event, (stick) => dragStick(stick, { x: event.clientX, y: event.clientY })),
      options,
    );
    addEventListener('pointerup', (event) => this.change(event, () => null), options);
    addEventListener('pointercancel', (event) => this.change(event, () => null), options);
    // Safari shows its magnifier on a tap and hold, whatever the styles say.
    addEventListener('touchstart', (event) => isOnWorld(event) && event.preventDefault(), {
      ...options,
      passive: false,
    });
    addEventListener('blur', releaseAll, options);
    document.addEventListener('visibilitychange', releaseAll, options);
    matchMedia('(orientation: portrait)').addEventListener('change', releaseAll, options);
    return () => {
      stopped.abort();
      releaseAll();
    };
  }

  private land(event: PointerEvent): void {
    if (event.pointerType !== 'touch' || !isOnWorld(event)) return;
    const spot = { x: event.clientX, y: event.clientY };
    const stick = spot.x < innerWidth / 2 ? this.move : this.aim;
    stick.value ??= { pointerId: event.pointerId, base: spot, knob: spot };
  }

  private change({ pointerId }: PointerEvent, next: (stick: Stick) => Stick | null): void {
    for (const stick of [this.move, this.aim]) {
      if (stick.value?.pointerId === pointerId) stick.value = next(stick.value);
    }
    this.report();
  }

  private report(): void {
    this.held.moveAngle = stickAngle(this.move.value);
    this.held.aimAngle = stickAngle(this.aim.value);
    this.held.firing = pullsTrigger(this.aim.value);
  }
}
