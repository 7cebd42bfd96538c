import {
  distance,
  gunOf,
  magazineSize,
  markerAt,
  PLAYER_RADIUS,
  type Point,
  packValueLook,
  pick,
  SUPPLY_RADIUS,
  secondsToTicks,
  switchGun,
  TICK_RATE,
} from '@guncircle/shared';
import { addEntity, entitiesOf } from '../world/entities.ts';
import type { Entity, Player } from '../world/entity-types.ts';
import { randomOpenPoint } from '../world/open-ground.ts';
import type { EntityKind, World } from '../world/world.ts';

/** A drop lands in this middle share of each side, so that nobody has much further to go than anyone else. */
const MIDDLE = 0.5;

export interface SupplyDrop extends Entity {
  /** An index into the content's supplies. */
  supply: number;
  landsAt: number;
}

export const supplyKind: EntityKind<SupplyDrop> = {
  id: 'supply',
  channel: 'still',
  caps: { perOwner: 4, perRoom: 4 },
  act(world, drop) {
    if (!drop.alive || world.tick < drop.landsAt) return;
    if (world.tick === drop.landsAt) world.events.push({ type: 'change', entity: drop });
    const reach = SUPPLY_RADIUS + PLAYER_RADIUS;
    const [taker] = world.playerGrid
      .near(drop.x, drop.y, reach)
      .filter((player) => player.alive && distance(player, drop) <= reach)
      .sort((a, b) => distance(a, drop) - distance(b, drop));
    if (taker) equip(world, taker, drop.supply);
    if (taker || world.tick >= drop.landsAt + secondsToTicks(world.rules.arena.supplyDrop.stays)) drop.alive = false;
  },
  look: ({ tick }, { supply, landsAt }) => packValueLook(supply, tick >= landsAt),
  markers: (world) =>
    entitiesOf<SupplyDrop>(world, 'supply').map(({ supply, x, y, landsAt }) => {
      // In whole seconds, since each change is sent to everyone.
      const left = Math.ceil(Math.max(0, landsAt - world.tick) / TICK_RATE);
      const progress = Math.max(0, 1 - left / world.rules.arena.supplyDrop.warning);
      return markerAt('supply', { x, y }, { id: supply, progress });
    }),
};

/** A player holds one gun and one boost from drops, and a new one takes the old one's place. */
function equip({ rules }: World, player: Player, supply: number): void {
  const gun = rules.guns.findIndex(({ id }) => id === rules.supplies[supply]?.gun);
  if (gun < 0) {
    player.boost = supply + 1;
    return;
  }
  player.gift = gun + 1;
  player.ammo[gun] = magazineSize(rules, player, gunOf(rules, { gun }));
  switchGun(rules, player, gun);
}

export function dropSupply(world: World, supply: number, { x, y }: Point): void {
  const landsAt = world.tick + secondsToTicks(world.rules.arena.supplyDrop.warning);
  addEntity<SupplyDrop>(world, { kind: 'supply', alive: true, x, y, radius: SUPPLY_RADIUS, supply, landsAt });
}

/** For a mode that has supply drops. Call once a tick. */
export function stepSupplyDrops(world: World): void {
  const { rules, terrain, random, tick } = world;
  const every = secondsToTicks(rules.arena.supplyDrop.every);
  if (every === 0 || tick % every !== 0 || rules.supplies.length === 0) return;
  const along = (): number => terrain.size * (0.5 + MIDDLE * (random() - 0.5));
  dropSupply(
    world,
    Math.floor(random() * rules.supplies.length),
    pick(random, world.map.drops) ?? randomOpenPoint(world, random, { x: along(), y: along() }),
  );
}
