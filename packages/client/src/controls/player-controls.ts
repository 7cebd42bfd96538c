import type { Controls } from '@guncircle/sdk';
import { angleTo, type Point } from '@guncircle/shared';
import type { Camera } from '../arena/camera.ts';
import { activeMinigame } from '../minigame/minigame.ts';
import { isTyping, openOverlay } from './attention.ts';
import { AT_REST, type Sticks } from './device.ts';
import { pollGamepads } from './gamepad.ts';
import { KeyboardAndMouse } from './keyboard-and-mouse.ts';
import { PadInput } from './pad-input.ts';
import type { PlayerActions } from './player-actions.ts';
import { StickAim } from './stick-aim.ts';

/** Where the controls look and what they steer. */
interface Subject {
  camera: Camera;
  position(): Point;
  control(controls: Partial<Controls>): void;
}

/** Merges what is held on the keyboard, the mouse, the screen and a gamepad into one move, aim and trigger. */
export class PlayerControls {
  /** What the thumbs hold. */
  readonly touch: Sticks = { ...AT_REST };
  private readonly stickAim = new StickAim();
  private readonly keys: KeyboardAndMouse;
  private readonly pad: PadInput;
  private readonly subject: Subject;

  constructor(actions: PlayerActions, subject: Subject) {
    this.subject = subject;
    this.pad = new PadInput(actions);
    this.keys = new KeyboardAndMouse({
      onKey: (code, bound, now) => actions.press(code, bound, now),
      onAction: (action) => actions.act(action),
      onTab(shown) {
        actions.act({ type: 'scores', shown });
        return actions.hud.match.peek().isScored;
      },
      onChange: () => this.steer(),
      onPoint: () => this.stickAim.yieldToMouse(performance.now()),
    });
  }

  /** Listens until `signal` aborts. */
  listen(canvas: HTMLCanvasElement, signal: AbortSignal): void {
    this.keys.listen(canvas, signal);
    const stops = [activeMinigame.subscribe((minigame) => minigame && this.keys.releaseAll()), this.pad.start()];
    for (const stop of stops) signal.addEventListener('abort', stop);
  }

  /** Call before each frame, so that a stick's move is drawn in that frame and not the next. */
  poll(now: number): void {
    pollGamepads(now);
    if (openOverlay() || isTyping()) this.keys.releaseAll();
    this.steer();
  }

  /** Null while the mouse aims. */
  get stickAngle(): number | null {
    return this.stickAim.angle;
  }

  /** In the world. Null until the mouse has moved. */
  get pointer(): Point | null {
    const { pointer } = this.keys;
    return pointer && this.subject.camera.toWorld(pointer);
  }

  /** The thumbs on the screen and on a gamepad, as one. */
  private get sticks(): Sticks {
    if (openOverlay()) return AT_REST;
    const { touch, pad } = this;
    return {
      moveAngle: touch.moveAngle ?? pad.sticks.moveAngle,
      aimAngle: touch.aimAngle ?? pad.sticks.aimAngle,
      firing: touch.firing || pad.sticks.firing,
    };
  }

  private steer(): void {
    const { sticks, stickAim, keys, pointer, subject } = this;
    stickAim.update(sticks, performance.now());
    subject.control({
      moveAngle: sticks.moveAngle ?? keys.moveAngle,
      aimAngle: stickAim.angle ?? (pointer ? angleTo(subject.position(), pointer) : undefined),
      isShooting: sticks.firing || keys.firing,
    });
  }
}
