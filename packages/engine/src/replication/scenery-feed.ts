import {
  containsXY,
  freshTerrain,
  type Rect,
  removeAt,
  type Scenery,
  STILL_GRAIN,
  showCrate,
  type Terrain,
} from '@guncircle/shared';
import { kindOf } from '../world/entities.ts';
import type { Entity } from '../world/entity-types.ts';
import type { World } from '../world/world.ts';
import type { Scene } from './scene.ts';

/** Searching the view is the costly part, and the view's margin leaves time to do it less often. */
const SEARCH_SNAPSHOTS = 4;

const snap = (units: number): number => Math.max(0, Math.round(units / STILL_GRAIN)) * STILL_GRAIN;

/** Tells one client when the still entities in its view come, change and go. */
export class SceneryFeed {
  /** The same as the client's. */
  readonly terrain: Terrain;
  /** In the order of the client's list. */
  readonly entities: Entity[] = [];
  /** The look that each was sent with. */
  private readonly looks: number[] = [];
  private readonly known = new Set<Entity>();

  constructor(world: World) {
    this.terrain = freshTerrain(world.terrain);
  }

  next(scene: Scene): Scenery | null {
    const scenery: Scenery = { gone: [], come: [] };
    const isSearching = scene.count % SEARCH_SNAPSHOTS === 0 || scene.events.some(({ type }) => type === 'change');
    for (let index = this.entities.length - 1; index >= 0; index--) {
      const entity = this.entities[index] as Entity;
      const look = this.looks[index] as number;
      if ((entity.alive && !isSearching) || this.lookOf(scene, scene.outerView, entity) === look) continue;
      scenery.gone.push(index);
      this.known.delete(entity);
      if (entity.kind === 'crate') showCrate(this.terrain, look, false);
    }
    removeAt(this.entities, scenery.gone);
    removeAt(this.looks, scenery.gone);
    if (isSearching) this.search(scene, scenery);
    return scenery.gone.length + scenery.come.length > 0 ? scenery : null;
  }

  private search(scene: Scene, { come }: Scenery): void {
    for (const entity of scene.world.stillGrid.inRect(scene.view)) {
      if (!containsXY(scene.view, entity.x, entity.y) || this.known.has(entity)) continue;
      const look = this.lookOf(scene, scene.view, entity);
      if (look === null) continue;
      this.known.add(entity);
      this.looks.push(look);
      this.entities.push(entity);
      come.push({ kind: scene.world.kindsOn.still.indexOf(entity.kind), x: snap(entity.x), y: snap(entity.y), look });
      if (entity.kind === 'crate') showCrate(this.terrain, look, true);
    }
  }

  /** Null if the client may not see it. */
  private lookOf({ world, self }: Scene, view: Rect, entity: Entity): number | null {
    if (!entity.alive || !containsXY(view, entity.x, entity.y)) return null;
    const kind = kindOf(world, entity);
    return kind.isHiddenFrom?.(world, entity, self) ? null : (kind.look?.(world, entity) ?? 0);
  }
}
