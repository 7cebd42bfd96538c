import type { Connection } from '@guncircle/sdk';
import { clamp, NEWCOMER_SECONDS, type Notice, type Ownership, type Point } from '@guncircle/shared';
import { computed, signal } from '@preact/signals';
import { ChatModel } from '../chat/chat-model.ts';
import { PlayerActions } from '../controls/player-actions.ts';
import { PlayerControls } from '../controls/player-controls.ts';
import type { HudModel } from '../hud/hud-model.ts';
import { followStories } from '../person-chat/talk.ts';
import { profile } from '../profiles/store.ts';
import { keepRoomKey } from '../rooms/room-keys.ts';
import { saveFile } from '../ui/save-file.ts';
import { Display } from './display.ts';
import { LiveSource } from './live-source.ts';
import type { Context2D } from './paint.ts';

/** Without a mouse, a ping goes this far along the aim. */
const PING_REACH = 420;

/** The loop of live play. It joins a connection to the controls and to a display. */
export class Game {
  readonly connection: Connection;
  readonly hud: HudModel;
  readonly actions: PlayerActions;
  readonly controls: PlayerControls;
  /** Null in a public room. */
  readonly ownership = signal<Ownership | null>(null);
  private readonly source: LiveSource;
  private readonly display: Display;

  constructor(connection: Connection) {
    this.connection = connection;
    const chat = new ChatModel();
    this.source = new LiveSource(connection, chat);
    this.display = new Display(this.source, (action) => this.actions.act(action), chat);
    this.hud = this.display.hud;
    this.actions = new PlayerActions(connection, this.hud, () => this.ping(null));
    this.controls = new PlayerControls(this.actions, {
      camera: this.display.viewport.camera,
      position: () => this.source.frame.self,
      control: (controls) => connection.control(controls),
    });
    const isNew = (profile.peek()?.stats.secondsPlayed ?? Infinity) < NEWCOMER_SECONDS;
    if (isNew && !connection.roster.isPrivate)
      this.hud.outposts.showTheWay(this.source.frame.terrain, performance.now());
  }

  /** Gives a function that stops it. */
  start(canvas: HTMLCanvasElement): () => void {
    const { connection, controls, display, hud } = this;
    const stopped = new AbortController();
    const ctx = canvas.getContext('2d', { alpha: false }) as Context2D;
    controls.listen(canvas, stopped.signal);
    document.addEventListener('visibilitychange', () => this.source.suspend(), { signal: stopped.signal });
    const stops = [
      connection.events.add((event) => display.note(event, performance.now())),
      followStories(connection, hud),
      hud.chat.follow(connection),
      connection.notices.add((notice) => this.keep(notice)),
      // The lobby opens by itself, and gives way to the countdown.
      computed(() => hud.match.value.phase === 'lobby').subscribe((isLobby) => {
        hud.menuOpen.value = isLobby;
        hud.talkOpen.value &&= !isLobby;
      }),
    ];
    // Play does not wait for it, and goes on without it.
    import('../replay/life-keeper.ts').then(
      ({ LifeKeeper }) => {
        if (stopped.signal.aborted || connection.isWatcher) return;
        const keeper = new LifeKeeper(hud.aftermath, connection.content);
        display.standIn = (frame, now) => keeper.see(frame, now);
        stops.push(connection.events.add((event) => keeper.note(event)));
      },
      () => {},
    );
    const onFrame = (now: number): void => {
      request = requestAnimationFrame(onFrame);
      controls.poll(now);
      display.draw(ctx, controls, now);
      hud.net.countFrame(connection, now);
      this.ownership.value = connection.ownership;
      hud.isOwner.value = connection.ownership?.isYours === true;
    };
    let request = requestAnimationFrame(onFrame);
    return () => {
      cancelAnimationFrame(request);
      for (const stop of stops) stop();
      stopped.abort();
    };
  }

  /** Points something out to one's side: at this pixel, or else where one aims. */
  ping(pixel: Point | null): void {
    const { controls } = this;
    const { focus, self, terrain } = this.source.frame;
    const reach = self.alive ? PING_REACH : 0;
    const ahead = { x: focus.x + reach * Math.cos(self.aimAngle), y: focus.y + reach * Math.sin(self.aimAngle) };
    const aimed = (controls.stickAngle === null && controls.pointer) || ahead;
    const { x, y } = pixel ? this.display.viewport.camera.toWorld(pixel) : aimed;
    const inside = (value: number): number => Math.round(clamp(value, 0, terrain.size));
    this.hud.chat.say({ type: 'ping', x: inside(x), y: inside(y) });
  }

  private keep(notice: Notice): void {
    const { roomCode } = this.connection;
    if (notice.type === 'key') keepRoomKey(roomCode, notice.key);
    if (notice.type === 'damage') this.hud.aftermath.damage.value = notice.rows;
    if (notice.type === 'replay') this.hud.aftermath.replay.value = notice;
    if (notice.type === 'export') saveFile(`guncircle-${roomCode}.csv`, 'text/csv', notice.csv);
  }
}
