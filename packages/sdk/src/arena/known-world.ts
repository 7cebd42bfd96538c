import {
  ABILITY_PHASE_BITS,
  ATTACK_BITS,
  createTerrain,
  type Death,
  type Point,
  positionOf,
  type Rules,
  referenced,
  rulesIn,
  type Snapshot,
  type Terrain,
  WATCHER_ID,
  type Welcome,
} from '@guncircle/shared';
import { Interpolation } from './interpolation.ts';
import { KnownScenery } from './known-scenery.ts';
import { OtherBullets, type Times } from './other-bullets.ts';
import { OwnBullets } from './own-bullets.ts';
import { Prediction } from './prediction.ts';
import { Radar } from './radar.ts';

const NO_CHANGES = { left: [], deltas: [], health: [], looks: [], arrivals: [] };

/** All that a client knows of the arena. Snapshots change it. */
export class KnownWorld {
  readonly playerId: number;
  /** Those of the mode that is being played. */
  readonly rules: Rules;
  readonly terrain: Terrain;
  readonly prediction: Prediction;
  readonly players = new Interpolation(ABILITY_PHASE_BITS);
  readonly zombies = new Interpolation(ATTACK_BITS);
  readonly radar = new Radar();
  readonly allies = new Radar();
  readonly ownBullets: OwnBullets;
  readonly otherBullets: OtherBullets;
  readonly scenery: KnownScenery;
  /** The tracks of every other kind that has had any, by the kind's id. */
  readonly others = new Map<string, Interpolation>();
  /** How the last life ended, while the player is dead. */
  death: Death | null = null;
  /** The tick of the last snapshot. */
  tick = 0;
  /** The player whose view this is, when that is not the local player. */
  followedId: number | null = null;
  /** Where the view waits while the followed player is hidden or dead. It is where the server's waits too. */
  lastSeenAt: Point | null = null;
  /** Whether someone is followed who is hidden or dead. */
  isOutOfSight = false;
  private readonly trackedKinds: string[];

  constructor(usual: Rules, { playerId, kinds, map }: Welcome) {
    const rules = rulesIn(usual, map.preset);
    this.rules = rules;
    this.trackedKinds = kinds.tracked;
    this.playerId = playerId;
    this.terrain = createTerrain(map);
    this.ownBullets = new OwnBullets(rules, this.terrain);
    this.otherBullets = new OtherBullets(rules, this.terrain, kinds.flight);
    this.scenery = new KnownScenery(this.terrain, kinds.still);
    this.prediction = new Prediction(rules, this.terrain, (number, shot, input) =>
      this.ownBullets.fire(number, shot, input.viewTick),
    );
  }

  get isWatcher(): boolean {
    return this.playerId === WATCHER_ID;
  }

  /** The player whose allies count as the local player's. A watcher takes the side of whoever they follow. */
  get sideId(): number {
    return this.isWatcher ? (this.followedId ?? this.playerId) : this.playerId;
  }

  tickOf(snapshot: Snapshot): number {
    return (snapshot.fresh ? 0 : this.tick) + snapshot.ticks;
  }

  apply(snapshot: Snapshot, times: Times): void {
    const { prediction, players, ownBullets } = this;
    const tick = this.tickOf(snapshot);
    this.tick = tick;
    prediction.confirm(snapshot);
    if (snapshot.fresh) this.forget();
    this.death = prediction.confirmed.state.alive ? null : (snapshot.events?.death ?? this.death);
    if (snapshot.scenery) this.scenery.apply(snapshot.scenery, tick);
    prediction.replay();
    ownBullets.keepUpTo(prediction.state.shots, tick);
    players.apply(snapshot.players, tick, snapshot.ticks);
    this.zombies.apply(snapshot.zombies, tick, snapshot.ticks);
    this.applyOthers(snapshot, tick);
    if (snapshot.blips) this.radar.apply(snapshot.blips, tick);
    if (snapshot.allies) this.allies.apply(snapshot.allies, tick);
    this.follow(snapshot.events?.viewer ?? null);
    if (!snapshot.gunfire) return;
    this.otherBullets.apply(snapshot.gunfire, players.tracks, tick, prediction.state, times);
    ownBullets.apply(snapshot.gunfire, prediction.confirmed.state.shots, tick);
  }

  private applyOthers({ others, ticks }: Snapshot, tick: number): void {
    if (others.length + this.others.size === 0) return;
    const changed = new Map(others.map(({ kind, changes }) => [referenced(this.trackedKinds, kind), changes]));
    for (const kind of changed.keys()) if (!this.others.has(kind)) this.others.set(kind, new Interpolation());
    for (const [kind, tracks] of this.others) tracks.apply(changed.get(kind) ?? NO_CHANGES, tick, ticks);
  }

  private follow(newViewer: number | null): void {
    if (newViewer !== null) this.followedId = newViewer === this.playerId ? null : newViewer;
    const track = this.players.tracks.find(({ id }) => id === this.followedId);
    if (track) this.lastSeenAt = positionOf(track);
    else if (this.followedId === null) this.lastSeenAt = null;
    this.isOutOfSight = this.followedId !== null && !track;
  }

  private forget(): void {
    this.players.clear();
    this.zombies.clear();
    this.radar.clear();
    this.allies.clear();
    this.otherBullets.clear();
    this.others.clear();
    this.scenery.clear();
  }
}
