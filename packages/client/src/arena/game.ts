import { type Connection, type Frame, Listeners } from '@guncircle/sdk';
import { angleTo, classOf, gunOf, type Npc, offeredBranches, type Point } from '@guncircle/shared';
import { signal } from '@preact/signals';
import { isTyping, openOverlay } from '../controls/attention.ts';
import { AT_REST, type Sticks } from '../controls/device.ts';
import { pollGamepads } from '../controls/gamepad.ts';
import { PadInput } from '../controls/pad-input.ts';
import { repeats } from '../controls/repeats.ts';
import { drawReticle } from '../controls/reticle.ts';
import { StickAim } from '../controls/stick-aim.ts';
import { HudModel } from '../hud/hud-model.ts';
import { activeMinigame } from '../minigame/minigame.ts';
import { Notepad } from '../notepad/notepad.tsx';
import { drawPointer } from '../outposts/draw-places.ts';
import { PersonChat } from '../person-chat/controller.tsx';
import { stopWatchingAndPlay } from '../seat.ts';
import { muted, northUp } from '../settings/preferences.ts';
import { Camera } from './camera.ts';
import { outfitOf } from './draw-players.ts';
import { HitMarks } from './hit-marks.ts';
import { type Action, Input, type InputListener } from './input.ts';
import { fitCanvas, type Pen } from './paint.ts';
import { drawFrame } from './renderer.ts';

const closeMinigame = (): void => activeMinigame.peek()?.close();

function speakingNpc(): Npc | null {
  const chat = activeMinigame.peek();
  return chat instanceof PersonChat && chat.conversation.npcSpeaking.peek() ? chat.npc : null;
}

/** Joins a connection to the screen and the hands: reads input, advances the prediction and draws, each frame. */
export class Game {
  readonly hud: HudModel;
  readonly connection: Connection;
  /** What the thumbs hold. */
  readonly touch: Sticks = { ...AT_REST };
  /** Each frame, once it is drawn. */
  readonly frames = new Listeners<Frame>();
  /** Whether the followed player is hidden or dead. */
  readonly isOutOfSight = signal(false);
  private readonly camera = new Camera();
  private readonly marks = new HitMarks();
  private readonly pad = new PadInput(this);
  private readonly stickAim = new StickAim();
  private frame: Frame;
  private drawnAt = 0;

  constructor(connection: Connection) {
    this.connection = connection;
    this.frame = connection.session.frame(false);
    this.hud = new HudModel(connection, this.frame);
  }

  /** Gives a function that stops it. */
  start(canvas: HTMLCanvasElement): () => void {
    const stopped = new AbortController();
    const pen = canvas.getContext('2d', { alpha: false }) as Pen;
    const listener: InputListener = {
      onKey: (code, actions, now) => this.press(code, actions, now),
      onAction: (action) => this.act(action),
      onChange: () => this.steer(input),
      onPoint: () => this.stickAim.yieldToMouse(performance.now()),
    };
    const input: Input = new Input(canvas, listener, stopped.signal);
    document.addEventListener('visibilitychange', () => this.suspend(), { signal: stopped.signal });
    const { events, dialogue, statusChanges } = this.connection;
    const subscriptions = [
      events.add((event) => {
        this.marks.note(event, performance.now());
        this.hud.note(event, performance.now());
        if (event.type === 'death') closeMinigame();
      }),
      dialogue.add((message) => {
        if (message.type === 'found') this.hud.outposts.announce(`${message.room} chest`, message.gains);
      }),
      statusChanges.add(closeMinigame),
      activeMinigame.subscribe((minigame) => minigame && input.releaseAll()),
      this.pad.start(),
    ];
    const onFrame = (now: number): void => {
      request = requestAnimationFrame(onFrame);
      this.draw(pen, input, now);
    };
    let request = requestAnimationFrame(onFrame);
    return () => {
      cancelAnimationFrame(request);
      closeMinigame();
      for (const unsubscribe of subscriptions) unsubscribe();
      stopped.abort();
    };
  }

  /** Acts for a key or a gamepad's button, unless the press is a repeat that has come to mean something else. */
  press(button: string, actions: Action[], now: number): void {
    const { branch } = this.connection.session.world.prediction.state;
    const meaning = actions.flatMap((action): unknown[] => {
      if (action.type === 'branch') return [action.type, action.slot, branch];
      return action.type === 'upgrade' ? [action.type, action.slot] : [action.type];
    });
    if (repeats.allows(button, meaning, now)) for (const action of actions) this.act(action);
  }

  act(action: Action): void {
    const { connection, hud } = this;
    const { state } = connection.session.world.prediction;
    if (action.type === 'menu' && connection.status === 'playing') hud.menuOpen.value = !hud.menuOpen.value;
    if (action.type === 'turnMap') northUp.value = !northUp.value;
    if (action.type === 'mute') muted.value = !muted.value;
    if (action.type === 'follow' && !this.frame.self.alive) connection.follow(action.step);
    if (action.type === 'netReading') hud.net.shown.value = !hud.net.shown.value;
    if (action.type === 'confirm' && connection.isWatcher) stopWatchingAndPlay(connection);
    else if (action.type === 'confirm' && !state.alive) connection.session.wantsRespawn = true;
    if (action.type === 'reload') connection.choose({ kind: 'reload', index: 0 });
    if (action.type === 'medkit') connection.choose({ kind: 'medkit', index: 0 });
    if (action.type === 'talk') this.talk();
    if (action.type === 'notepad') new Notepad().open();
    if (action.type === 'upgrade') connection.choose({ kind: 'upgrade', index: action.slot });
    if (action.type === 'branch') {
      const index = offeredBranches(connection.rules, state)[action.slot];
      if (index !== undefined) connection.choose({ kind: 'branch', index });
    }
    if (action.type === 'cycleGun') {
      const { guns } = classOf(connection.rules, state);
      connection.choose({ kind: 'gun', index: guns.at((guns.indexOf(state.gun) + action.step) % guns.length) ?? 0 });
    }
  }

  private suspend(): void {
    if (this.connection.status === 'playing') this.connection.session.suspend();
  }

  private talk(): void {
    const { connection, hud } = this;
    const { rules } = connection;
    const { self } = this.frame;
    const npc = hud.outposts.inReach.value;
    if (!npc || connection.isWatcher || connection.status !== 'playing' || hud.menuOpen.value) return;
    const chat = new PersonChat(connection, npc, { outfit: outfitOf(rules, self), gun: gunOf(rules, self) });
    chat.open(() => {
      const { untoldGains } = chat.conversation;
      if (untoldGains.length > 0) hud.outposts.announce(npc.name, untoldGains);
    });
  }

  private pointerInWorld({ pointer }: Input): Point | null {
    return pointer && this.camera.toWorld(pointer);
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

  private steer(input: Input): void {
    const { sticks, stickAim } = this;
    const target = this.pointerInWorld(input);
    stickAim.update(sticks, performance.now());
    this.connection.control({
      moveAngle: sticks.moveAngle ?? input.moveAngle,
      aimAngle: stickAim.angle ?? (target ? angleTo(this.frame.self, target) : undefined),
      isShooting: sticks.firing || input.firing,
    });
  }

  /** Gives the point that is aimed at. */
  private drawAim(pen: Pen, input: Input): Point | null {
    const { angle } = this.stickAim;
    const { self } = this.frame;
    if (angle === null) return this.pointerInWorld(input);
    return self.alive ? drawReticle(pen, self, angle, 1 / this.camera.scale) : null;
  }

  private draw(pen: Pen, input: Input, now: number): void {
    const { connection, camera } = this;
    const { session, rules } = connection;
    // Read here as well, so that a stick's move is drawn in this frame and not the next.
    pollGamepads(now);
    if (openOverlay() || isTyping()) input.releaseAll();
    this.steer(input);
    if (connection.status === 'playing') {
      session.advance(now);
      this.frame = session.frame(true);
    }
    const { frame } = this;
    if (frame.self.alive) session.wantsRespawn = false;

    camera.fit(innerWidth, innerHeight);
    fitCanvas(pen.canvas, innerWidth, Math.round(camera.height * camera.scale));
    camera.follow(frame.focus, frame.arenaSize, (now - this.drawnAt) / 1000);
    this.drawnAt = now;
    drawFrame(pen, camera, frame, session.world.terrain, rules, speakingNpc(), now);
    const hint = this.hud.outposts.hint.peek();
    if (hint) drawPointer(pen, frame.self, hint);
    this.marks.draw(pen, frame.self, this.drawAim(pen, input), now);
    this.isOutOfSight.value = session.world.isOutOfSight;
    this.hud.update(frame, camera, now);
    this.frames.emit(frame);
  }
}
