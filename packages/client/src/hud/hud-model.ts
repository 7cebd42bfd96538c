import { type ArenaEvent, Listeners, type LiveFrame, type ShownSelf, type Standing } from '@guncircle/sdk';
import {
  copyState,
  type Death,
  distance,
  type EveningRow,
  type Killer,
  type LobbyState,
  type MatchResult,
  type MatchStatus,
  type Member,
  NO_TEAM,
  offeredPerks,
  type PlayerState,
  PRACTICE,
  type Rules,
  respawnTicks,
  type SwarmPhase,
  TICK_MS,
  TICK_RATE,
  WATCHER_ID,
  zoneAt,
} from '@guncircle/shared';
import { batch, signal } from '@preact/signals';
import type { Camera } from '../arena/camera.ts';
import { ChatModel } from '../chat/chat-model.ts';
import type { Action } from '../controls/keyboard-and-mouse.ts';
import { rankScores } from '../match/scores.ts';
import { activeMinigame } from '../minigame/minigame.ts';
import { MissionModel } from '../missions/mission-model.ts';
import { OutpostModel } from '../outposts/outpost-model.ts';
import { Aftermath } from './aftermath.ts';
import { causeOf } from './causes.ts';
import { CoinNotes } from './coin-notes.ts';
import { fadePanelsNear } from './fade-panels.ts';
import { NetMeter } from './net-meter.ts';

/** The HUD is text and bars, so it is refreshed less often than the canvas, to save layout work. */
const REFRESH_MS = 50;
/** The kill feed, and the check for panels that cover the player, each force a layout. They come less often still. */
const SLOW_REFRESH_MS = 200;
const FEED_MS = 6000;
/** Whoever comes into a round is told its goal for this long. */
const GOAL_MS = 8000;
const RERUN_MS = 2000;
const FEED_LINES = 5;
/** A panel fades when it is this near the player, in world units: far enough to clear the name tag. */
const FADE_DISTANCE = 60;

const buildKey = ({ alive, level, branch, ranks, gift, boost, perks }: PlayerState): string =>
  [alive, level, branch, ranks, gift, boost, perks].join();

const vitalsKey = ({ alive, hp, maxHp, xp, ammo, state, vitals }: ShownSelf): string =>
  [
    alive,
    hp,
    maxHp,
    xp,
    state.level,
    state.ranks,
    ammo,
    state.gun,
    state.branch,
    state.reloading,
    state.charge,
    state.gift,
    vitals.coins,
    vitals.combo,
    vitals.medkits,
  ].join();

interface FeedLine {
  key: number;
  at: number;
  killer: string;
  victim: string;
  /** What did it. Empty if nothing is known. */
  cause: string;
  /** The XP that the local player got for helping. */
  assist?: number;
  victimId: number;
  /** Whether the local player is one of the two. */
  own: boolean;
}

/** What the HUD shows of frames and events, as signals, so that each part redraws only when its own part changes. */
export class HudModel {
  readonly playerId: number;
  /** Takes the presses of the HUD's buttons. */
  readonly act: (action: Action) => void;
  /** Each frame, once it is drawn. */
  readonly frames = new Listeners<LiveFrame>();
  /** The local player as of the last change to their health, XP, coins, combo, medkits or gun. */
  readonly self;
  /** A copy of the local player as of their last death, respawn, level, upgrade or class. Prediction changes the original. */
  readonly build;
  readonly leaderboard = signal<Standing[]>([]);
  /** Null for a watcher. The rank is 0 in and near an outpost. */
  readonly ownStanding = signal<(Standing & { rank: number }) | null>(null);
  readonly scoreboard = signal<ReturnType<typeof rankScores>>([]);
  readonly lobby = signal<LobbyState | null>(null);
  readonly result = signal<MatchResult | null>(null);
  readonly evening = signal<EveningRow[]>([]);
  readonly perkOffers = signal<number[]>([]);
  readonly isOutsideZone = signal(false);
  readonly isNewToRound = signal(true);
  readonly chat: ChatModel;
  readonly talkOpen = signal(false);
  readonly scoresOpen = signal(false);
  readonly members = signal<Member[]>([]);
  readonly watchers = signal(0);
  readonly match;
  /** For a watcher, that of the followed player. */
  readonly team = signal(NO_TEAM);
  readonly followedName = signal<string | null>(null);
  readonly isOutOfSight = signal(false);
  readonly feed = signal<FeedLine[]>([]);
  readonly death = signal<Death | null>(null);
  readonly canRespawn = signal(false);
  readonly inCover = signal(false);
  readonly coinNotes = new CoinNotes();
  readonly net = new NetMeter();
  readonly outposts = new OutpostModel();
  readonly mission = new MissionModel();
  readonly aftermath = new Aftermath();
  readonly isOwner = signal(false);
  readonly menuOpen = signal(false);
  readonly comboTicksLeft = signal(0);
  /** In tenths of a second. */
  readonly abilityWait = signal(0);
  readonly swarmPhase = signal<SwarmPhase>('calm');
  private readonly shownRules;
  private readonly hasSeenResult = signal(false);
  private playedAt = 0;
  private frame: LiveFrame;
  private lines: FeedLine[] = [];
  private shownVitals = '';
  private refreshedAt = -Infinity;
  private slowlyRefreshedAt = -Infinity;
  private diedAt = -Infinity;
  private linesAdded = 0;

  private shownScores: unknown = null;
  private firstShownAt: number | null = null;
  constructor(frame: LiveFrame, act: HudModel['act'], chat: ChatModel = new ChatModel()) {
    this.chat = chat;
    this.frame = frame;
    this.shownRules = signal<Rules>(frame.rules);
    this.playerId = frame.self.id;
    this.act = act;
    this.match = signal<MatchStatus>(frame.match);
    this.self = signal<ShownSelf>(frame.self);
    this.build = signal<PlayerState>(copyState(frame.self.state));
  }

  /** They change when a lobby starts another mode, or the host reloads the content. */
  get rules(): Rules {
    return this.shownRules.value;
  }

  get isWatcher(): boolean {
    return this.playerId === WATCHER_ID;
  }

  /** Whether a menu lies over it. */
  get isCovered(): boolean {
    return this.menuOpen.value || this.talkOpen.value;
  }

  /** A mission with no lobby has ended, and its result has been up for longer than a stray press takes. */
  get isAwaitingRerun(): boolean {
    return this.mission.progress.value !== null && !this.lobby.value && this.hasSeenResult.value;
  }

  get isPractice(): boolean {
    return this.frame.match.mode === PRACTICE;
  }

  nameOf({ zombie, id }: Killer): string {
    return zombie ? (this.rules.zombies[id]?.name ?? '') : this.frame.roster.get(id).name;
  }

  note(event: ArenaEvent, now: number): void {
    if (event.type === 'kill') {
      const { killer, victim, means } = event;
      const line = {
        key: this.linesAdded++,
        at: now,
        killer: this.nameOf(killer),
        victim: this.nameOf({ zombie: false, id: victim }),
        victimId: victim,
        cause: causeOf(this.rules, means),
        own: victim === this.playerId || (!killer.zombie && killer.id === this.playerId),
      };
      this.lines = [...this.lines.slice(1 - FEED_LINES), line];
    } else if (event.type === 'assist') {
      const line = this.lines.findLast(({ victimId }) => victimId === event.victim);
      this.lines = this.lines.map((each) => (each === line ? { ...each, own: true, assist: event.xp } : each));
    } else if (event.type === 'death') this.diedAt = now;
  }

  update(frame: LiveFrame, camera: Camera, now: number): void {
    this.frame = frame;
    if (now >= this.refreshedAt + REFRESH_MS) {
      this.refreshedAt = now;
      batch(() => {
        if (now >= this.slowlyRefreshedAt + SLOW_REFRESH_MS) this.refreshSlowly(frame, camera, now);
        this.refresh(frame, now);
      });
    }
    this.frames.emit(frame);
  }

  private refresh(frame: LiveFrame, now: number): void {
    const { self } = frame;
    this.shownRules.value = frame.rules;
    const vitals = vitalsKey(self);
    if (vitals !== this.shownVitals) this.self.value = self;
    this.shownVitals = vitals;
    if (buildKey(self.state) !== buildKey(this.build.value)) this.build.value = copyState(self.state);
    this.copyRoom(frame);
    this.copyOwnStanding(self);
    this.coinNotes.update(self.vitals, now);
    this.comboTicksLeft.value = Math.max(0, self.vitals.comboEndsAt - Math.ceil(frame.tick));
    this.abilityWait.value = Math.ceil((10 * self.state.abilityCooldown) / TICK_RATE);
    this.canRespawn.value = now >= this.diedAt + respawnTicks(this.rules) * TICK_MS;
    this.inCover.value = self.alive && zoneAt(frame.terrain, self, 'cover') !== undefined;
    this.outposts.update(frame, now);
    const news = this.mission.update(frame);
    if (news) this.outposts.tell(news);
    // The key that ends the last conversation must not begin another run.
    if (frame.match.phase !== 'over' || activeMinigame.peek()) this.playedAt = now;
    this.hasSeenResult.value = now > this.playedAt + RERUN_MS;
    const perks = offeredPerks(self.state, self.vitals, frame.match);
    if (perks.join() !== this.perkOffers.value.join()) this.perkOffers.value = perks;
    const zone = frame.match.markers.find(({ kind }) => kind === 'zone');
    this.isOutsideZone.value = self.alive && zone !== undefined && distance(self, zone) > zone.radius;
    this.firstShownAt ??= now;
    this.isNewToRound.value = now < this.firstShownAt + GOAL_MS;
  }

  private refreshSlowly({ focus }: LiveFrame, camera: Camera, now: number): void {
    this.slowlyRefreshedAt = now;
    fadePanelsNear(camera.toScreen(focus), FADE_DISTANCE * camera.scale);
    const isFresh = ({ at }: FeedLine): boolean => now <= at + FEED_MS;
    if (!this.lines.every(isFresh)) this.lines = this.lines.filter(isFresh);
    this.feed.value = this.lines;
  }

  private copyRoom({ roster, match, viewer }: LiveFrame): void {
    this.leaderboard.value = roster.leaderboard;
    if (roster.scoreboard !== this.shownScores || roster.members !== this.members.value)
      this.scoreboard.value = rankScores(roster);
    this.shownScores = roster.scoreboard;
    this.lobby.value = roster.lobby;
    this.result.value = roster.result;
    if (match.phase !== this.match.value.phase && match.phase !== 'over' && match.phase !== 'lobby')
      this.aftermath.replay.value = null;
    this.evening.value = roster.evening;
    if (!match.isScored) this.scoresOpen.value = false;
    this.members.value = roster.members;
    this.watchers.value = roster.watchers;
    this.match.value = match;
    this.swarmPhase.value = match.swarm;
    this.death.value = viewer.death;
    this.team.value = viewer.team;
    this.followedName.value = viewer.followedName;
    this.isOutOfSight.value = viewer.isOutOfSight;
  }

  private copyOwnStanding({ id, name, bot, team, outfit, xp, vitals: { rank } }: ShownSelf): void {
    const last = this.ownStanding.peek();
    if (this.isWatcher || (last?.rank === rank && last.xp === xp && last.name === name && last.team === team)) return;
    this.ownStanding.value = { id, name, bot, team, outfit, xp, rank };
  }
}
