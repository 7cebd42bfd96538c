import type { Connection } from '@guncircle/sdk';
import { NEWCOMER_SECONDS, type Removal } from '@guncircle/shared';
import { signal } from '@preact/signals';
import { PlayerActions } from '../controls/player-actions.ts';
import { PlayerControls } from '../controls/player-controls.ts';
import type { HudModel } from '../hud/hud-model.ts';
import { followStories } from '../person-chat/talk.ts';
import { profile } from '../profiles/store.ts';
import { Display } from './display.ts';
import { LiveSource } from './live-source.ts';
import type { Context2D } from './paint.ts';

/** The loop of live play. It joins a connection to the controls and to a display. */
export class Game {
  readonly connection: Connection;
  readonly hud: HudModel;
  readonly actions: PlayerActions;
  readonly controls: PlayerControls;
  /** Those whom the room's creator has removed, if that is this player. */
  readonly removals = signal<Removal[]>([]);
  private readonly source: LiveSource;
  private readonly display: Display;

  constructor(connection: Connection) {
    this.connection = connection;
    this.source = new LiveSource(connection);
    this.display = new Display(this.source, (action) => this.actions.act(action));
    this.hud = this.display.hud;
    this.actions = new PlayerActions(connection, this.hud);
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
    ];
    const onFrame = (now: number): void => {
      request = requestAnimationFrame(onFrame);
      controls.poll(now);
      display.draw(ctx, controls, now);
      hud.net.countFrame(connection, now);
      this.removals.value = connection.removals;
    };
    let request = requestAnimationFrame(onFrame);
    return () => {
      cancelAnimationFrame(request);
      for (const stop of stops) stop();
      stopped.abort();
    };
  }
}
