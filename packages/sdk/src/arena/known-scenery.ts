import { referenced, removeAt, type Scenery, showCrate, type Terrain } from '@guncircle/shared';
import type { OrbView } from '../api.ts';
import type { ShownEntity } from './frame.ts';

/** The still entities that a client knows of. */
export class KnownScenery {
  // These two are replaced, never changed, so that a view that was handed out stays as it was.
  orbs: OrbView[] = [];
  /** Those that are neither orbs nor crates. */
  others: ShownEntity[] = [];
  private all: (ShownEntity & { orb: OrbView | null })[] = [];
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

  apply({ gone, come }: Scenery): void {
    const { all, terrain } = this;
    for (const index of gone) {
      const { kind, look } = referenced(all, index);
      if (kind === 'crate') showCrate(terrain, look, false);
    }
    removeAt(all, gone);
    for (const { kind: index, x, y, look } of come) {
      const kind = referenced(this.kinds, index);
      if (kind === 'crate') showCrate(terrain, look, true);
      all.push({
        id: ++this.received,
        kind,
        x,
        y,
        angle: 0,
        health: 1,
        look,
        orb: kind === 'orb' ? { x, y, size: look } : null,
      });
    }
    this.orbs = [];
    this.others = [];
    for (const entity of all) {
      if (entity.orb) this.orbs.push(entity.orb);
      else if (entity.kind !== 'crate') this.others.push(entity);
    }
  }
}
