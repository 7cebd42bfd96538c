import {
  containsWhole,
  freshTerrain,
  isBreakable,
  type Rect,
  removeAt,
  type Scenery,
  STILL_GRAIN,
  secondsToTicks,
  showCrate,
  type Terrain,
} from '@guncircle/shared';
import { kindOf } from '../world/entities.ts';
import type { Entity } from '../world/entity-types.ts';
import type { World } from '../world/world.ts';
import type { Scene } from './scene.ts';

/** The view's margin is wide enough that what it uncovers need be looked for only once it has moved this far. */
const SEARCH_DISTANCE = 48;
/** Who may see an entity can change with no event, so now and then each is asked about again. */
const REVIEW_TICKS = secondsToTicks(1);
const NOWHERE: Rect = { x: -1e6, y: -1e6, width: 0, height: 0 };

const snap = (units: number): number => Math.max(0, Math.round(units / STILL_GRAIN)) * STILL_GRAIN;

/** A still entity as it was sent. Its position is in whole units. */
interface Sent {
  entity: Entity;
  x: number;
  y: number;
  radius: number;
  look: number;
}

/** Tells one client when the still entities in its view come, change and go. */
export class SceneryFeed {
  /** The same as the client's. */
  readonly terrain: Terrain;
  /** In the order of the client's list. */
  readonly sent: Sent[] = [];
  private readonly known = new Set<Entity>();
  /** What the client may see in this area has been sent. */
  private searched = NOWHERE;
  private reviewAt = 0;
  private wasAlive = false;

  private scanRadius = 0;
  constructor(world: World) {
    this.terrain = freshTerrain(world.terrain);
  }

  next(scene: Scene): Scenery | null {
    const { world, self, view, outerView, log, heardUpTo } = scene;
    const changed: Entity[] = [];
    for (const { tick, x, y, radius, entity } of log.changes) {
      if (tick > heardUpTo && containsWhole(outerView, x, y, radius + SEARCH_DISTANCE) && !changed.includes(entity))
        changed.push(entity);
    }
    const isReview = world.tick >= this.reviewAt || self.alive !== this.wasAlive || self.scanRadius !== this.scanRadius;
    const { x, y } = this.searched;
    const isSearch = isReview || Math.max(Math.abs(view.x - x), Math.abs(view.y - y)) >= SEARCH_DISTANCE;
    if (!isSearch && changed.length === 0) return null;

    const scenery: Scenery = { gone: [], come: [] };
    for (let index = this.sent.length - 1; index >= 0; index--) {
      const { entity, x, y, radius, look } = this.sent[index] as Sent;
      const hasLeft = isSearch && !containsWhole(outerView, x, y, radius);
      if (!hasLeft && !((isReview || changed.includes(entity)) && lookOf(scene, entity) !== look)) continue;
      scenery.gone.push(index);
      this.known.delete(entity);
      if (isBreakable(entity)) showCrate(this.terrain, look, false);
    }
    removeAt(this.sent, scenery.gone);
    if (isReview) {
      this.searched = NOWHERE;
      this.reviewAt = world.tick + REVIEW_TICKS;
      this.wasAlive = self.alive;
      this.scanRadius = self.scanRadius;
    }
    if (isSearch) this.search(scene, scenery);
    for (const entity of changed) this.offer(scene, entity, scenery);
    return scenery.gone.length + scenery.come.length > 0 ? scenery : null;
  }

  /** Looks in the strips that the view has newly uncovered: one upright, and one across. */
  private search(scene: Scene, scenery: Scenery): void {
    const { stillGrid, widestStill: slack } = scene.world;
    const { x, y, width, height } = scene.view;
    const last = this.searched;
    this.searched = scene.view;
    const offerIn = (left: number, top: number, right: number, bottom: number): void => {
      for (const entity of stillGrid.inBox(left - slack, top - slack, right + slack, bottom + slack))
        this.offer(scene, entity, scenery);
    };
    if (x < last.x) offerIn(x, y, Math.min(last.x, x + width), y + height);
    if (x > last.x) offerIn(Math.max(last.x + width, x), y, x + width, y + height);
    if (last !== NOWHERE && y < last.y) offerIn(x, y, x + width, Math.min(last.y, y + height));
    if (last !== NOWHERE && y > last.y) offerIn(x, Math.max(last.y + height, y), x + width, y + height);
  }

  private offer(scene: Scene, entity: Entity, { come }: Scenery): void {
    if (this.known.has(entity)) return;
    const x = entity.x | 0;
    const y = entity.y | 0;
    const radius = Math.ceil(entity.radius ?? 0);
    const look = containsWhole(this.searched, x, y, radius) ? lookOf(scene, entity) : null;
    if (look === null) return;
    this.sent.push({ entity, x, y, radius, look });
    this.known.add(entity);
    come.push({ kind: scene.world.kindsOn.still.indexOf(entity.kind), x: snap(entity.x), y: snap(entity.y), look });
    if (isBreakable(entity)) showCrate(this.terrain, look, true);
  }
}

/** Null if the client may not see it. */
function lookOf({ world, self }: Scene, entity: Entity): number | null {
  if (!entity.alive) return null;
  const kind = kindOf(world, entity);
  return kind.isHiddenFrom?.(world, entity, self) ? null : (kind.look?.(world, entity) ?? 0);
}
