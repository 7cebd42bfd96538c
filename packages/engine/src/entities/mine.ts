import { type Ability, circleZone, secondsToTicks } from '@guncircle/shared';
import { deployedBy, explosionOf, lasts, lookOf, makerOf } from '../abilities/deployed.ts';
import { foesIn } from '../combat/strikes.ts';
import { addEntity, keepNewest } from '../world/entities.ts';
import { type Deployed, isCreature, type Player } from '../world/entity-types.ts';
import { isOnSide, isScannedBy, reveal } from '../world/sight.ts';
import type { EntityKind, World } from '../world/world.ts';
import { lightFuse } from './warning.ts';

/** Until then everyone sees it, and it is harmless. */
export const BURY_TICKS = secondsToTicks(1);
const SENSE_TICKS = 4;

const isBuried = ({ tick }: World, mine: Deployed): boolean => tick >= mine.madeAt + BURY_TICKS;

/** An enemy who comes near lights its fuse, and has that long to get away. */
export const mineKind: EntityKind<Deployed> = {
  id: 'mine',
  channel: 'still',
  caps: { perOwner: 8, perRoom: 200 },
  act(world, mine) {
    const { seconds, trigger, fuse, blast } = makerOf<'mine'>(world, mine);
    if (!lasts(world, mine, seconds) || !isBuried(world, mine)) return;
    if (world.tick === mine.madeAt + BURY_TICKS) world.events.push({ type: 'change', entity: mine });
    if (world.tick % SENSE_TICKS !== 0) return;
    const foe = foesIn(world, mine, circleZone(mine, trigger)).find(({ body }) => isCreature(body));
    if (!foe) return;
    reveal(world, foe.body);
    mine.alive = false;
    lightFuse(world, explosionOf(mine, blast), fuse);
  },
  look: (world, mine) => lookOf(mine, isBuried(world, mine)),
  isHiddenFrom: (world, mine, viewer) => isBuried(world, mine) && !isOnSide(mine, viewer) && !isScannedBy(viewer, mine),
};

export function layMine(world: World, owner: Player, { count }: Ability<'mine'>): void {
  keepNewest(world, addEntity(world, deployedBy(world, owner, 'mine', owner)), count);
}
