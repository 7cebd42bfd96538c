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
import { kindOf, kindsOn } from '../world/entities.ts';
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
  private readonly looks = new Map<Entity, number>();
  private readonly kinds: string[];

  constructor(world: World) {
    this.terrain = freshTerrain(world.terrain);
    this.kinds = kindsOn(world, 'still');
  }

  next(scene: Scene): Scenery | null {
    const scenery: Scenery = { gone: [], come: [] };
    const isSearching = scene.count % SEARCH_SNAPSHOTS === 0 || scene.events.some(({ type }) => type === 'change');
    for (let index = this.entities.length - 1; index >= 0; index--) {
      const entity = this.entities[index] as Entity;
      const look = isSearching || !entity.alive ? (this.looks.get(entity) as number) : null;
      if (look === null || this.lookOf(scene, scene.outerView, entity) === look) continue;
      scenery.gone.push(index);
      this.looks.delete(entity);
      if (entity.kind === 'crate') showCrate(this.terrain, look, false);
    }
    removeAt(this.entities, scenery.gone);
    if (isSearching) this.search(scene, scenery);
    return scenery.gone.length + scenery.come.length > 0 ? scenery : null;
  }

  private search(scene: Scene, { come }: Scenery): void {
    for (const entity of scene.world.stillGrid.inRect(scene.view)) {
      const look = this.looks.has(entity) ? null : this.lookOf(scene, scene.view, entity);
      if (look === null) continue;
      this.looks.set(entity, look);
      this.entities.push(entity);
      come.push({ kind: this.kinds.indexOf(entity.kind), x: snap(entity.x), y: snap(entity.y), look });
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
