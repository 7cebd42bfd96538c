import type { ArenaEvent, Connection, LiveFrame, ShownSelf, Standing } from '@guncircle/sdk';
import {
  centreOf,
  type Death,
  type Killer,
  type MatchStatus,
  type Member,
  NO_TEAM,
  type Obstacle,
  type PlayerState,
  RESPAWN_TICKS,
  type Removal,
  type SwarmPhase,
  TICK_MS,
  zombieKindOf,
  zoneAt,
} from '@guncircle/shared';
import { batch, signal } from '@preact/signals';
import type { Camera } from '../arena/camera.ts';
import type { Landmark } from '../minimap/draw-minimap.ts';
import type { MiniMapProps } from '../minimap/minimap.tsx';
import { NORTH } from '../minimap/transform.ts';
import { OutpostModel } from '../outposts/outpost-model.ts';
import { CoinNews } from './coin-news.ts';
import { fadePanelsNear } from './fade-panels.ts';
import { NetMeter } from './net-meter.ts';

/** The HUD is text and bars, so it is refreshed less often than the canvas, to save layout work. */
const REFRESH_MS = 50;
/** Panels fade when they cover the player. Checking for that forces a page layout, so it is done rarely. */
const REFRESHES_PER_FADE_CHECK = 4;
/** Outposts are mint green in the arena, but on the mini-map that colour means an ally. */
const OUTPOST_MARK = '#f2f3f8';
const MARKS = { rally: { colour: '#c6dd45', symbol: '!' }, fallen: { colour: '#ffd54a', symbol: '+' } };
const FEED_MS = 6000;
const FEED_LINES = 5;
/** A panel fades when it is this near the player, in world units: far enough to clear the name tag. */
const FADE_DISTANCE = 60;

const buildKey = ({ alive, level, branch, ranks }: PlayerState): string => [alive, level, branch, ranks].join();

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
  /** The local player as of their last death, respawn, level, upgrade or class, so that its readers rarely redraw. */
  readonly build;
  readonly leaderboard = signal<Standing[]>([]);
  /** Null for a watcher. The rank is 0 in and near an outpost. */
  readonly ownStanding = signal<(Standing & { rank: number }) | null>(null);
  readonly members = signal<Member[]>([]);
  readonly watchers = signal(0);
  readonly match;
  /** For a watcher, that of the followed player. */
  readonly team = signal(NO_TEAM);
  readonly followedName = signal<string | null>(null);
  readonly isOutOfSight = signal(false);
  readonly feed = signal<FeedLine[]>([]);
  readonly death = signal<Death | null>(null);
  readonly removals = signal<Removal[]>([]);
  readonly canRespawn = signal(false);
  readonly inCover = signal(false);
  readonly coinNews = new CoinNews();
  readonly net = new NetMeter();
  readonly outposts: OutpostModel;
  readonly menuOpen = signal(false);
  readonly comboTicksLeft = signal(0);
  readonly swarmPhase = signal<SwarmPhase>('calm');
  readonly miniMap = signal<MiniMapProps>({ player: null, zombies: [] });
  private readonly connection: Connection;
  private readonly walls: Obstacle[];
  private readonly outpostMarks: Landmark[];
  private refreshedAt = 0;
  private refreshes = 0;
  private diedAt = -Infinity;
  private linesAdded = 0;

  constructor(connection: Connection, frame: LiveFrame) {
    this.connection = connection;
    const { obstacles } = frame.terrain;
    this.walls = obstacles.filter(({ kind }) => kind === 'wall');
    this.outpostMarks = obstacles
      .filter(({ kind }) => kind === 'outpost')
      .map((zone) => ({ ...centreOf(zone), colour: OUTPOST_MARK, symbol: '+' }));
    this.outposts = new OutpostModel(connection);
    this.match = signal<MatchStatus>(frame.match);
    this.self = signal<ShownSelf>(frame.self);
    this.build = signal<PlayerState>(frame.self.state);
  }

  nameOf({ zombie, id }: Killer): string {
    const { roster, rules } = this.connection;
    return zombie ? `a ${zombieKindOf(rules, { kind: id }).name}` : roster.get(id).name;
  }

  note(event: ArenaEvent, now: number): void {
    const { roster } = this.connection;
    if (event.type === 'kill') {
      const own = [event.killer.zombie ? null : event.killer.id, event.victim].includes(this.self.value.id);
      const line = {
        key: this.linesAdded++,
        at: now,
        killer: this.nameOf(event.killer),
        victim: roster.get(event.victim).name,
        own,
      };
      this.feed.value = [...this.feed.value.slice(1 - FEED_LINES), line];
    } else if (event.type === 'death') this.diedAt = now;
  }

  update(frame: LiveFrame, camera: Camera, now: number): void {
    const { self } = frame;
    this.net.countFrame(this.connection, now);
    this.miniMap.value = this.miniMapOf(frame);
    if (now < this.refreshedAt + REFRESH_MS) return;
    this.refreshedAt = now;
    if (this.refreshes++ % REFRESHES_PER_FADE_CHECK === 0)
      fadePanelsNear(camera.toScreen(frame.focus), FADE_DISTANCE * camera.scale);
    batch(() => {
      this.self.value = self;
      if (buildKey(self.state) !== buildKey(this.build.value)) this.build.value = self.state;
      this.copyRoom(frame);
      this.copyOwnStanding(self);
      this.coinNews.update(self.vitals, now);
      this.comboTicksLeft.value = Math.max(0, self.vitals.comboEndsAt - Math.ceil(frame.tick));
      this.canRespawn.value = now >= this.diedAt + RESPAWN_TICKS * TICK_MS;
      this.inCover.value = self.alive && zoneAt(frame.terrain, self, 'cover') !== undefined;
      this.outposts.update(self, now);
      if (this.feed.value.some(({ at }) => now > at + FEED_MS)) this.feed.value = this.feed.value.slice(1);
    });
  }

  private copyRoom({ roster, match, viewer }: LiveFrame): void {
    this.leaderboard.value = roster.leaderboard;
    this.members.value = roster.members;
    this.watchers.value = roster.watchers;
    this.removals.value = this.connection.removals;
    this.match.value = match;
    this.swarmPhase.value = match.swarm;
    this.death.value = viewer.death;
    this.team.value = viewer.team;
    this.followedName.value = viewer.followedName;
    this.isOutOfSight.value = viewer.isOutOfSight;
  }

  private copyOwnStanding({ id, name, bot, team, outfit, xp, vitals: { rank } }: ShownSelf): void {
    const last = this.ownStanding.peek();
    if (
      this.connection.isWatcher ||
      (last?.rank === rank && last.xp === xp && last.name === name && last.team === team)
    )
      return;
    this.ownStanding.value = { id, name, bot, team, outfit, xp, rank };
  }

  private miniMapOf({ self, followed, viewer: { lastSeenAt }, radar, match, terrain }: LiveFrame): MiniMapProps {
    return {
      player: self.alive ? self : (followed ?? (lastSeenAt && { ...lastSeenAt, aimAngle: NORTH })),
      ...radar(),
      walls: this.walls,
      arenaSize: terrain.size,
      landmarks: [...match.markers.map(({ kind, x, y }) => ({ x, y, ...MARKS[kind] })), ...this.outpostMarks],
    };
  }
}
