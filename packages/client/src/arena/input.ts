import { type Point, STATS } from '@guncircle/shared';

export type Action =
  | { type: 'reload' | 'confirm' | 'menu' | 'turnMap' | 'netReading' | 'talk' | 'medkit' | 'notepad' | 'mute' }
  | { type: 'cycleGun' | 'follow'; step: number }
  | { type: 'upgrade' | 'branch'; slot: number };

export const BRANCH_KEYS = ['Z', 'X', 'C', 'V'];
const WHEEL_PAUSE_MS = 200;

// Keys go by their place on the keyboard (`code`), so that WASD is the same four keys in every layout.
const LEFT = ['KeyA', 'ArrowLeft'];
const RIGHT = ['KeyD', 'ArrowRight'];
const UP = ['KeyW', 'ArrowUp'];
const DOWN = ['KeyS', 'ArrowDown'];
const MOVE_KEYS = [...LEFT, ...RIGHT, ...UP, ...DOWN];

const ACTIONS = new Map<string, Action>([
  ['KeyR', { type: 'reload' }],
  ['KeyQ', { type: 'cycleGun', step: 1 }],
  ['KeyE', { type: 'talk' }],
  ['KeyH', { type: 'medkit' }],
  ['KeyJ', { type: 'notepad' }],
  ['KeyM', { type: 'mute' }],
  ['KeyN', { type: 'turnMap' }],
  ['KeyI', { type: 'netReading' }],
  ['Space', { type: 'confirm' }],
  ['Enter', { type: 'confirm' }],
  ['Escape', { type: 'menu' }],
  ...STATS.map((_, slot): [string, Action] => [`Digit${slot + 1}`, { type: 'upgrade', slot }]),
  ...BRANCH_KEYS.map((letter, slot): [string, Action] => [`Key${letter}`, { type: 'branch', slot }]),
]);

export interface InputListener {
  onAction(action: Action): void;
  /** What is held has changed. */
  onChange(): void;
}

/** The keyboard and the mouse. */
export class Input {
  /** In CSS pixels. Null until the mouse has moved. */
  pointer: Point | null = null;
  firing = false;
  private readonly held = new Set<string>();
  private readonly listener: InputListener;
  private suspended = false;
  private wheeledAt = -Infinity;

  /** Listens until `signal` aborts. */
  constructor(canvas: HTMLCanvasElement, listener: InputListener, signal: AbortSignal) {
    this.listener = listener;
    const options = { signal };
    addEventListener('keydown', (event) => this.onKeyDown(event), options);
    addEventListener('keyup', (event) => this.onKeyUp(event), options);
    canvas.addEventListener('pointerdown', (event) => this.onPointer(event, true), options);
    // A second button's press and release arrive as moves.
    addEventListener(
      'pointermove',
      (event) => this.onPointer(event, event.button === 0 && event.target === canvas),
      options,
    );
    addEventListener('pointerup', (event) => this.onPointer(event, false), options);
    addEventListener('pointercancel', () => this.releaseAll(), options);
    addEventListener('blur', () => this.releaseAll(), options);
    document.addEventListener('visibilitychange', () => this.releaseAll(), options);
    addEventListener('contextmenu', (event) => event.preventDefault(), options);
    canvas.addEventListener('wheel', (event) => this.onWheel(event), { signal, passive: true });
  }

  get moveAngle(): number | null {
    const pressed = (codes: string[]): number => (codes.some((code) => this.held.has(code)) ? 1 : 0);
    const x = pressed(RIGHT) - pressed(LEFT);
    const y = pressed(DOWN) - pressed(UP);
    return x === 0 && y === 0 ? null : Math.atan2(y, x);
  }

  /** While suspended, nothing is held and nothing is heard. */
  suspend(suspended: boolean): void {
    this.suspended = suspended;
    if (suspended) this.releaseAll();
  }

  private releaseAll(): void {
    this.held.clear();
    this.firing = false;
    this.listener.onChange();
  }

  private onKeyDown(event: KeyboardEvent): void {
    if (this.suspended || event.ctrlKey || event.metaKey || event.altKey) return;
    const action = ACTIONS.get(event.code);
    // A focused button keeps its own keys.
    if (action?.type === 'confirm' && event.target instanceof HTMLButtonElement) return;
    if (action) {
      if (!event.repeat) this.listener.onAction(action);
    } else if (MOVE_KEYS.includes(event.code)) {
      this.held.add(event.code);
      this.listener.onChange();
    } else return;
    event.preventDefault();
  }

  private onKeyUp(event: KeyboardEvent): void {
    // macOS sends no keyup for a key that is let go while Command is down.
    if (event.key === 'Meta') this.held.clear();
    this.held.delete(event.code);
    this.listener.onChange();
  }

  private onPointer(event: PointerEvent, mayStartFiring: boolean): void {
    if (this.suspended || event.pointerType === 'touch') return;
    this.pointer = { x: event.clientX, y: event.clientY };
    this.firing = (event.buttons & 1) === 1 && (this.firing || mayStartFiring);
    this.listener.onChange();
  }

  private onWheel(event: WheelEvent): void {
    if (event.ctrlKey || event.deltaY === 0 || event.timeStamp < this.wheeledAt + WHEEL_PAUSE_MS) return;
    this.wheeledAt = event.timeStamp;
    this.listener.onAction({ type: 'cycleGun', step: Math.sign(event.deltaY) });
  }
}
