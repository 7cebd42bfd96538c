import {
  containsXY,
  freshTerrain,
  overlaps,
  type Point,
  removeAt,
  type Scenery,
  type Terrain,
} from '@guncircle/shared';
import { isOrb, type Orb } from '../world/entity-types.ts';
import { isSpectating, type Scene } from './scene.ts';

/** Looking for new orbs is the dear part, and the view's margin leaves time to do it less often. */
const SEARCH_SNAPSHOTS = 4;

/** An orb that vanished would mark whoever took it from cover, so a spectator is never sent one that could. */
const mayShow = (scene: Scene, orb: Orb): boolean => !(orb.nearCover && isSpectating(scene));

/** Tells one client when orbs and crates in its view come, change and go. */
export class SceneryFeed {
  /** The same as the client's. */
  readonly terrain: Terrain;
  readonly orbs: Orb[] = [];
  private readonly known = new Set<Orb>();

  constructor(terrain: Terrain) {
    this.terrain = freshTerrain(terrain);
  }

  next(scene: Scene): Scenery | null {
    const scenery: Scenery = { orbsGone: [], orbs: [], crates: [] };
    const searching = scene.count % SEARCH_SNAPSHOTS === 0;
    for (let index = this.orbs.length - 1; index >= 0; index--) {
      const orb = this.orbs[index] as Orb;
      if (orb.alive && mayShow(scene, orb) && (!searching || containsXY(scene.outerView, orb.x, orb.y))) continue;
      scenery.orbsGone.push(index);
      this.known.delete(orb);
    }
    removeAt(this.orbs, scenery.orbsGone);
    if (searching) this.findOrbs(scene, scenery);
    if (searching || scene.events.some(({ type }) => type === 'change')) this.findCrates(scene, scenery);
    return scenery.orbsGone.length + scenery.orbs.length + scenery.crates.length > 0 ? scenery : null;
  }

  private findOrbs(scene: Scene, scenery: Scenery): void {
    const { world, view } = scene;
    for (const orb of world.stillGrid.inRect(view)) {
      if (!isOrb(orb) || !containsXY(view, orb.x, orb.y) || this.known.has(orb) || !mayShow(scene, orb)) continue;
      this.known.add(orb);
      this.orbs.push(orb);
      scenery.orbs.push(orb);
    }
  }

  private findCrates({ world, view }: Scene, scenery: Scenery): void {
    const cellOf = ({ x, y }: Point): number =>
      100 * Math.floor(Math.max(y, view.y, 0) / 600) + Math.floor(Math.max(x, view.x, 0) / 600);
    const crates = world.terrain.grid.inRect(view).filter(({ kind }) => kind === 'crate');
    for (const crate of crates.sort((a, b) => cellOf(a) - cellOf(b) || b.id - a.id)) {
      const wear = world.terrain.wear[crate.id] as number;
      if (wear === this.terrain.wear[crate.id] || !overlaps(view, crate)) continue;
      this.terrain.wear[crate.id] = wear;
      scenery.crates.push({ index: crate.id, value: wear });
    }
  }
}
