import type { ArenaEvent, Connection, Frame, ShownSelf, Standing } from '@guncircle/sdk';
import { type Death, RESPAWN_TICKS, TICK_MS, zoneAt } from '@guncircle/shared';
import { batch, signal } from '@preact/signals';
import type { Camera } from '../arena/camera.ts';
import { giveWay } from './give-way.ts';

/** The HUD is text and bars, which need not be laid out on every frame. */
const REFRESH_MS = 50;
const FEED_MS = 6000;
const FEED_LINES = 5;
/** A panel fades when it is this near the player, in world units: far enough to clear the name tag. */
const ELBOW_ROOM = 60;

interface FeedLine {
  key: number;
  at: number;
  killer: string;
  victim: string;
  /** Whether the local player is one of the two. */
  own: boolean;
}

/** What the HUD shows, as signals, so that each part redraws only when its own part changes. */
export class HudModel {
  readonly self;
  readonly leaderboard = signal<Standing[]>([]);
  readonly feed = signal<FeedLine[]>([]);
  readonly death = signal<(Death & { killerName: string }) | null>(null);
  readonly canRespawn = signal(false);
  readonly inCover = signal(false);
  readonly menuOpen = signal(false);
  private readonly connection: Connection;
  private refreshedAt = 0;
  private diedAt = -Infinity;
  private linesAdded = 0;

  constructor(connection: Connection, frame: Frame) {
    this.connection = connection;
    this.self = signal<ShownSelf>(frame.self);
  }

  note(event: ArenaEvent, now: number): void {
    const nameOf = (id: number): string => this.connection.roster.get(id).name;
    if (event.type === 'kill') {
      const own = [event.killer, event.victim].includes(this.self.value.id);
      const line = { key: this.linesAdded++, at: now, killer: nameOf(event.killer), victim: nameOf(event.victim), own };
      this.feed.value = [...this.feed.value.slice(1 - FEED_LINES), line];
    } else if (event.type === 'death') {
      this.diedAt = now;
      this.death.value = { ...event.death, killerName: nameOf(event.death.killer) };
    }
  }

  update({ self }: Frame, camera: Camera, now: number): void {
    if (now < this.refreshedAt + REFRESH_MS) return;
    this.refreshedAt = now;
    giveWay(camera.toScreen(self), ELBOW_ROOM * camera.scale);
    batch(() => {
      this.self.value = self;
      this.leaderboard.value = this.connection.roster.leaderboard;
      this.canRespawn.value = now >= this.diedAt + RESPAWN_TICKS * TICK_MS;
      this.inCover.value = self.alive && zoneAt(this.connection.session.world.terrain, self, 'cover') !== undefined;
      if (self.alive && this.canRespawn.value) this.death.value = null;
      if (this.feed.value.some(({ at }) => now > at + FEED_MS)) this.feed.value = this.feed.value.slice(1);
    });
  }
}
