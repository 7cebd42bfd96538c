import {
  BLIP_RANGE,
  BLIP_TICKS,
  blankSelf,
  type Death,
  diffSelf,
  type Events,
  HURT_TURN,
  type Input,
  NO_TEAM,
  NOTHING,
  type Probe,
  patchSelf,
  type Rect,
  type Self,
  type SelfChanges,
  type Snapshot,
  secondsToTicks,
  stepPlayer,
  type TrackChanges,
  VIEW_MARGIN,
  viewAround,
} from '@guncircle/shared';
import { entitiesOf } from '../world/entities.ts';
import type { Entity, Player } from '../world/entity-types.ts';
import type { World } from '../world/world.ts';
import { isAllyBlip, isZombieBlip, nextBlips } from './blips.ts';
import type { Detail } from './budget.ts';
import type { EntityStateCache } from './entity-state-cache.ts';
import type { EventLog } from './event-log.ts';
import { GunfireFeed } from './gunfire-feed.ts';
import type { Scene } from './scene.ts';
import { SceneryFeed } from './scenery-feed.ts';
import type { SpectatorCamera } from './spectator-camera.ts';
import { TrackFeed } from './track-feed.ts';
import { nextTracksInView } from './tracks-in-view.ts';

export const OUTER_MARGIN = VIEW_MARGIN + 40;
/** Zombies walk in slowly and never hide, so the margin leaves time to look for new ones less often. */
const ZOMBIE_SEARCH_SNAPSHOTS = 3;
const WHOLE_SELF_TICKS = secondsToTicks(4);

const wholeMap = (size: number, margin: number): Rect => ({
  x: -margin,
  y: -margin,
  width: size + 2 * margin,
  height: size + 2 * margin,
});

/** The server's copy of all that one client knows. A snapshot is the difference between it and the world. */
export class ClientBaseline {
  readonly players = new TrackFeed();
  readonly zombies = new TrackFeed();
  readonly blips = new TrackFeed();
  readonly allies = new TrackFeed();
  readonly scenery: SceneryFeed;
  private readonly others: { id: string; kind: number; entities: Entity[]; feed: TrackFeed }[];
  private readonly gunfire = new GunfireFeed();
  private readonly world: World;
  private readonly player: Player;
  private viewer: Player;
  private self: Self;
  private death: Death | null = null;
  private fresh = true;
  private tick = 0;
  private snapshots = 0;
  private lastView: Rect = { x: 0, y: 0, width: 0, height: 0 };
  private wholeSelfAt = 0;
  private blipsAt = -BLIP_TICKS;

  constructor(world: World, player: Player) {
    this.world = world;
    this.player = player;
    this.viewer = player;
    this.scenery = new SceneryFeed(world);
    this.others = world.kindsOn.tracked.flatMap((id, kind) =>
      id === 'player' || id === 'zombie' ? [] : { id, kind, entities: entitiesOf(world, id), feed: new TrackFeed() },
    );
    this.self = blankSelf(world.rules.guns.length);
  }

  /** `inputs` are those since the last snapshot, and `confirmed` counts all the connection's inputs that have been used. */
  nextSnapshot(
    { viewer, position, seesAll }: SpectatorCamera,
    states: EntityStateCache,
    inputs: Input[],
    confirmed: number,
    log: EventLog,
    heardUpTo: number,
    detail: Detail,
    probe: Probe | null,
  ): Snapshot {
    const { world, player, fresh } = this;
    const { size } = world.terrain;
    const view = seesAll ? wholeMap(size, VIEW_MARGIN) : viewAround(position, size, VIEW_MARGIN);
    const outerView = seesAll ? wholeMap(size, OUTER_MARGIN) : viewAround(position, size, OUTER_MARGIN);
    const ticks = world.tick - this.tick;
    // After a leap, such as a respawn, the margin is no help and every search is due at once.
    if (Math.abs(view.x - this.lastView.x) + Math.abs(view.y - this.lastView.y) > VIEW_MARGIN / 2) this.snapshots = 0;
    this.lastView = view;
    const scene: Scene = {
      world,
      self: player,
      viewer,
      position,
      view,
      outerView,
      detail,
      count: this.snapshots++,
      ticks,
      log,
      heardUpTo,
    };
    const blipTicks = world.tick - this.blipsAt;
    const hasBlips = blipTicks >= BLIP_TICKS || viewer !== this.viewer;
    const snapshot: Snapshot = {
      fresh,
      ticks,
      inputs: fresh ? confirmed : inputs.length,
      // In this order: the self is run on the old scenery, and shots are told against the new tracks.
      self: this.nextSelf(inputs),
      players: nextTracksInView(this.players, scene, states.of('player').inRect(view)),
      zombies: nextTracksInView(
        this.zombies,
        scene,
        scene.count % ZOMBIE_SEARCH_SNAPSHOTS === 0 ? states.of('zombie').inRect(view) : NOTHING,
      ),
      others: this.nextOthers(scene, states),
      blips: hasBlips
        ? nextBlips(
            this.blips,
            scene,
            states.of('zombie').near(position.x, position.y, BLIP_RANGE),
            isZombieBlip,
            blipTicks,
          )
        : null,
      allies: hasBlips ? this.nextAllies(scene, states, blipTicks) : null,
      gunfire: this.gunfire.next(scene, this.players, states.projectiles),
      scenery: this.scenery.next(scene),
      events: eventsFor(
        scene,
        probe,
        fresh || viewer !== this.viewer,
        player.death === this.death ? null : player.death,
      ),
    };
    this.death = player.death;
    if (hasBlips) this.blipsAt = world.tick;
    this.viewer = viewer;
    this.fresh = false;
    this.tick = world.tick;
    return snapshot;
  }

  private nextOthers(scene: Scene, states: EntityStateCache): Snapshot['others'] {
    const others: Snapshot['others'] = [];
    for (const { id, kind, entities, feed } of this.others) {
      if (feed.tracks.length + entities.length === 0) continue;
      const changes = nextTracksInView(feed, scene, states.of(id).inRect(scene.view));
      if (feed.tracks.length + changes.left.length > 0) others.push({ kind, changes });
    }
    return others;
  }

  private nextAllies(scene: Scene, states: EntityStateCache, ticks: number): TrackChanges | null {
    if (scene.viewer.team === NO_TEAM && this.allies.tracks.length === 0) return null;
    const { size } = this.world.terrain;
    return nextBlips(this.allies, scene, states.of('player').inBox(0, 0, size, size), isAllyBlip, ticks);
  }

  /** Runs the inputs as the client does, and so learns exactly what the client could not predict. */
  private nextSelf(inputs: Input[]): SelfChanges {
    const { world, player } = this;
    for (const input of inputs) stepPlayer(world.rules, this.scenery.terrain, this.self.state, input);
    const whole = world.tick >= this.wholeSelfAt;
    if (whole) this.wholeSelfAt = world.tick + WHOLE_SELF_TICKS;
    const changes = diffSelf(this.self, { state: player, vitals: player }, whole);
    this.self = patchSelf(this.self, changes);
    return changes;
  }
}

function eventsFor(
  { self, viewer, log, heardUpTo }: Scene,
  probe: Probe | null,
  isNewViewer: boolean,
  death: Death | null,
): Events | null {
  const hurts: Events['hurts'] = [];
  const strikes: Events['strikes'] = [];
  for (const { tick, target, amount, from, striker, fatal } of log.hits) {
    if (tick <= heardUpTo || amount === 0) continue;
    if (striker === self && !strikes.includes(fatal)) strikes.push(fatal);
    if (target !== self || from === null) continue;
    const direction = Math.round((from * HURT_TURN) / (2 * Math.PI)) & (HURT_TURN - 1);
    if (!hurts.includes(direction)) hurts.push(direction);
  }
  const kills: Events['kills'] = [];
  for (const kill of log.kills) if (kill.tick > heardUpTo) kills.push(kill);
  const assists: Events['assists'] = [];
  for (const assist of log.assists) if (assist.helper === self && assist.tick > heardUpTo) assists.push(assist);
  if (!probe && !isNewViewer && !death && hurts.length + strikes.length + kills.length + assists.length === 0)
    return null;
  return { hurts, strikes, kills, assists, death, probe, viewer: isNewViewer ? viewer.id : null };
}
