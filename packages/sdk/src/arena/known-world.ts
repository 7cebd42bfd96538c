import {
  createTerrain,
  type Death,
  type Point,
  positionOf,
  type Rules,
  referenced,
  removeAt,
  type Scenery,
  type SeenOrb,
  type Snapshot,
  type Terrain,
  WATCHER_ID,
  type Welcome,
} from '@guncircle/shared';
import { Interpolation } from './interpolation.ts';
import { OtherBullets, type Times } from './other-bullets.ts';
import { OwnBullets } from './own-bullets.ts';
import { Prediction } from './prediction.ts';
import { Radar } from './radar.ts';

/** All that a client knows of the arena. Snapshots change it. */
export class KnownWorld {
  readonly playerId: number;
  readonly terrain: Terrain;
  readonly prediction: Prediction;
  readonly players = new Interpolation();
  readonly zombies = new Interpolation();
  readonly radar = new Radar();
  readonly allies = new Radar();
  readonly ownBullets: OwnBullets;
  readonly otherBullets: OtherBullets;
  /** Replaced, never changed, so that a view that was handed out stays as it was. */
  orbs: SeenOrb[] = [];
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

  constructor(rules: Rules, { playerId, map }: Welcome) {
    this.playerId = playerId;
    this.terrain = createTerrain(map);
    this.ownBullets = new OwnBullets(rules, this.terrain);
    this.otherBullets = new OtherBullets(rules, this.terrain);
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
    if (snapshot.scenery) this.applyScenery(snapshot.scenery);
    prediction.replay();
    ownBullets.keepUpTo(prediction.state.shots, tick);
    players.apply(snapshot.players, tick, snapshot.ticks);
    this.zombies.apply(snapshot.zombies, tick, snapshot.ticks);
    if (snapshot.blips) this.radar.apply(snapshot.blips, tick);
    if (snapshot.allies) this.allies.apply(snapshot.allies, tick);
    this.follow(snapshot.events?.viewer ?? null);
    if (!snapshot.gunfire) return;
    this.otherBullets.apply(snapshot.gunfire, players.tracks, tick, prediction.state, times);
    if (snapshot.gunfire.own) ownBullets.apply(snapshot.gunfire.own, prediction.confirmed.state.shots, tick);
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
    this.orbs = [];
    this.terrain.wear.fill(0);
  }

  private applyScenery({ orbsGone, orbs, crates }: Scenery): void {
    this.orbs = [...this.orbs];
    removeAt(this.orbs, orbsGone);
    for (const orb of orbs) this.orbs.push(orb);
    for (const { index, value } of crates) this.terrain.wear[referenced(this.terrain.obstacles, index).id] = value;
  }
}
