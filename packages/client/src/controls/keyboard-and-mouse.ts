import type { Point } from '@guncircle/shared';
import { isTyping, openModal, openOverlay } from './attention.ts';
import { bindings } from './bindings.ts';
import { CLASSES, type Command, commandsOf, UPGRADES } from './keymap.ts';

/** Each is a command, and an action of the same name. */
const PLAIN = [
  'ability',
  'reload',
  'confirm',
  'menu',
  'turnMap',
  'netReading',
  'talk',
  'medkit',
  'notepad',
  'mute',
  'chat',
  'teamChat',
  'phrases',
  'ping',
] as const;

export type Action =
  | { type: (typeof PLAIN)[number] | 'export' }
  /** Without `shown`, it shows the scoreboard or puts it away. */
  | { type: 'scores'; shown?: boolean }
  | { type: 'cycleGun' | 'follow'; step: number }
  | { type: 'upgrade' | 'branch'; slot: number };

const WHEEL_PAUSE_MS = 200;
const OVER_MENUS: Command[] = ['menu', 'chat', 'teamChat', 'phrases'];

/** What a fresh press does. Moving and firing go by what is held. */
const ACTIONS = new Map<Command, Action>([
  ...PLAIN.map((type): [Command, Action] => [type, { type }]),
  ['gun', { type: 'cycleGun', step: 1 }],
  ['left', { type: 'follow', step: -1 }],
  ['right', { type: 'follow', step: 1 }],
  ...UPGRADES.map((command, slot): [Command, Action] => [command, { type: 'upgrade', slot }]),
  ...CLASSES.map((command, slot): [Command, Action] => [command, { type: 'branch', slot }]),
]);

interface InputListener {
  /** A fresh press of a key, with all that it is bound to. */
  onKey(code: string, actions: Action[], now: number): void;
  onAction(action: Action): void;
  /** Tab is down or up. Gives whether it has shown the scoreboard, and so does not move the focus. */
  onTab(isDown: boolean): boolean;
  /** What is held has changed. */
  onChange(): void;
  /** The mouse has moved or been pressed. */
  onPoint(): void;
}

export class KeyboardAndMouse {
  /** In CSS pixels. Null until the mouse has moved. */
  pointer: Point | null = null;
  private buttonDown = false;
  private readonly held = new Set<string>();
  private readonly listener: InputListener;
  private wheeledAt = -Infinity;

  constructor(listener: InputListener) {
    this.listener = listener;
  }

  /** Listens until `signal` aborts. */
  listen(canvas: HTMLCanvasElement, signal: AbortSignal): void {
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
    addEventListener('blur', () => this.listener.onTab(false), options);
    document.addEventListener('visibilitychange', () => this.releaseAll(), options);
    addEventListener('contextmenu', (event) => event.preventDefault(), options);
    canvas.addEventListener('wheel', (event) => this.onWheel(event), { signal, passive: true });
  }

  get moveAngle(): number | null {
    const x = Number(this.holds('right')) - Number(this.holds('left'));
    const y = Number(this.holds('down')) - Number(this.holds('up'));
    return x === 0 && y === 0 ? null : Math.atan2(y, x);
  }

  get firing(): boolean {
    return this.buttonDown || this.holds('fire');
  }

  private holds(command: Command): boolean {
    return bindings.peek()[command].some((code) => code !== null && this.held.has(code));
  }

  releaseAll(): void {
    this.held.clear();
    this.buttonDown = false;
    this.listener.onChange();
  }

  private onKeyDown(event: KeyboardEvent): void {
    const { code } = event;
    if (openModal() || isTyping() || event.ctrlKey || event.metaKey || event.altKey) return;
    if (code === 'Tab' && !openOverlay() && this.listener.onTab(true)) event.preventDefault();
    // A focused button keeps its own keys.
    if ((code === 'Space' || code === 'Enter') && event.target instanceof HTMLButtonElement) return;
    const bound: Command[] = code === 'Escape' ? ['menu'] : commandsOf(bindings.peek(), code);
    const commands = openOverlay() ? bound.filter((command) => OVER_MENUS.includes(command)) : bound;
    if (commands.length === 0) return;
    event.preventDefault();
    this.held.add(code);
    this.listener.onChange();
    if (event.repeat) return;
    const actions = commands.flatMap((command) => ACTIONS.get(command) ?? []);
    this.listener.onKey(code, actions, event.timeStamp);
  }

  private onKeyUp(event: KeyboardEvent): void {
    // macOS sends no keyup for a key that is let go while Command is down.
    if (event.key === 'Meta') this.held.clear();
    this.held.delete(event.code);
    if (event.code === 'Tab') this.listener.onTab(false);
    this.listener.onChange();
  }

  private onPointer(event: PointerEvent, mayStartFiring: boolean): void {
    if (openOverlay() || event.pointerType === 'touch') return;
    this.pointer = { x: event.clientX, y: event.clientY };
    this.buttonDown = (event.buttons & 1) === 1 && (this.buttonDown || mayStartFiring);
    this.listener.onPoint();
    this.listener.onChange();
    if (event.button === 2 && (event.buttons & 2) !== 0) this.listener.onAction({ type: 'ability' });
    if (event.button === 1 && (event.buttons & 4) !== 0) this.listener.onAction({ type: 'ping' });
  }

  private onWheel(event: WheelEvent): void {
    if (event.ctrlKey || event.deltaY === 0 || event.timeStamp < this.wheeledAt + WHEEL_PAUSE_MS) return;
    this.wheeledAt = event.timeStamp;
    this.listener.onAction({ type: 'cycleGun', step: Math.sign(event.deltaY) });
  }
}
