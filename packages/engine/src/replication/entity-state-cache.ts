import { SpatialGrid, TRACK_HEALTH, TRACK_PARTS, TRACK_TURN } from '@guncircle/shared';
import { entitiesOf } from '../world/entities.ts';
import type { Entity, Projectile, Target, Tracked } from '../world/entity-types.ts';
import type { EntityKind, Setup, World } from '../world/world.ts';

/** What a track is to show. */
export interface TrackValues {
  /** In a track's parts. */
  fineX: number;
  fineY: number;
  angle: number;
  health: number;
  look: number;
}

/** How a tracked entity shows this tick. It is all small whole numbers, which V8 keeps inside the object and reads fast. */
export interface EntityState extends TrackValues {
  entity: Tracked;
  /** World units. */
  x: number;
  y: number;
  /** Whether it may be hidden from anyone. */
  mayHide: boolean;
  /** The last tick at which it was in play. */
  tick: number;
  /** Scratch space, in which a feed marks the states that it already has. */
  mark: number;
}

const CELL = 1024;

/** What clients can be told of each moving entity, worked out once for all of them. */
export class EntityStateCache {
  readonly projectiles: SpatialGrid<Projectile>;
  private readonly tracked = new Map<string, SpatialGrid<EntityState>>();
  private readonly states = new WeakMap<Entity, EntityState>();

  constructor({ kinds, map }: Setup) {
    this.projectiles = new SpatialGrid(map.size, CELL);
    for (const { id, channel } of kinds)
      if (channel === 'tracked') this.tracked.set(id, new SpatialGrid(map.size, CELL));
  }

  /** The living entities of a tracked kind. */
  of(kind: string): SpatialGrid<EntityState> {
    return this.tracked.get(kind) as SpatialGrid<EntityState>;
  }

  update(world: World): void {
    this.projectiles.clear();
    for (const { kind, channel, entities } of world.turns) {
      if (channel === 'tracked') this.updateTracked(world, kind);
      if (channel !== 'flight') continue;
      for (const projectile of entities as Projectile[]) {
        const { x, y, dx, dy, at } = projectile;
        this.projectiles.add(projectile, x + dx * at, y + dy * at);
      }
    }
  }

  private updateTracked(world: World, kind: EntityKind): void {
    const grid = this.of(kind.id);
    grid.clear();
    for (const entity of entitiesOf<Tracked & Partial<Target>>(world, kind.id)) {
      if (!entity.alive) continue;
      const state = this.states.get(entity) ?? this.add(entity);
      const { x, y, hp = 1, maxHp = 1 } = entity;
      state.x = (x + 0.5) | 0;
      state.y = (y + 0.5) | 0;
      state.fineX = (x * TRACK_PARTS) | 0;
      state.fineY = (y * TRACK_PARTS) | 0;
      state.angle = ((kind.facing?.(entity) ?? 0) * TRACK_TURN * TRACK_PARTS) & (TRACK_TURN * TRACK_PARTS - 1);
      state.health = Math.ceil(TRACK_HEALTH * Math.min(1, hp / maxHp)) | 0;
      state.look = (kind.look?.(world, entity) ?? 0) | 0;
      state.mayHide = kind.isHiddenFrom !== undefined && !kind.isInPlainSight?.(entity);
      state.tick = world.tick;
      grid.add(state, state.x, state.y);
    }
  }

  private add(entity: Tracked): EntityState {
    const state = {
      entity,
      x: 0,
      y: 0,
      fineX: 0,
      fineY: 0,
      angle: 0,
      health: 0,
      look: 0,
      mayHide: true,
      tick: 0,
      mark: 0,
    };
    this.states.set(entity, state);
    return state;
  }
}
