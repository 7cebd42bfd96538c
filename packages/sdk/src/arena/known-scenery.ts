import { isBreakable, referenced, removeAt, type Scenery, showCrate, type Terrain } from '@guncircle/shared';
import type { OrbView } from '../api.ts';
import type { Pose } from './interpolation.ts';

/** A still entity, as a body at rest. */
type Still = Pose & { kind: string };

/** The still entities that a client knows of. */
export class KnownScenery {
  // These two are replaced, never changed, so that a view that was handed out stays as it was.
  orbs: OrbView[] = [];
  /** Those that are neither orbs, crates nor barrels. */
  others: Still[] = [];
  private all: (Still & { orb: OrbView | null })[] = [];
  private received = 0;
  private readonly terrain: Terrain;
  private readonly kinds: string[];

  constructor(terrain: Terrain, kinds: string[]) {
    this.terrain = terrain;
    this.kinds = kinds;
  }

  clear(): void {
    this.all = [];
    this.orbs = [];
    this.others = [];
    this.terrain.wear.fill(0);
  }

  apply({ gone, come }: Scenery, tick: number): void {
    const { all, terrain } = this;
    for (const index of gone) {
      const { kind, look } = referenced(all, index);
      if (isBreakable({ kind })) showCrate(terrain, look, false);
    }
    removeAt(all, gone);
    for (const { kind: index, x, y, look } of come) {
      const kind = referenced(this.kinds, index);
      if (isBreakable({ kind })) showCrate(terrain, look, true);
      all.push({
        id: ++this.received,
        kind,
        x,
        y,
        vx: 0,
        vy: 0,
        angle: 0,
        changedAt: tick,
        health: 1,
        look,
        orb: kind === 'orb' ? { x, y, size: look } : null,
      });
    }
    this.orbs = [];
    this.others = [];
    for (const entity of all) {
      if (entity.orb) this.orbs.push(entity.orb);
      else if (!isBreakable(entity)) this.others.push(entity);
    }
  }
}
