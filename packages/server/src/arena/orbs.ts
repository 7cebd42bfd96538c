import {
  between,
  clamp,
  classOf,
  contains,
  cos,
  isClearBetween,
  length,
  levelForXp,
  ORB_GRAIN,
  type Point,
  secondsToTicks,
  sin,
} from '@guncircle/shared';
import type { Orb, Player, World } from './world.ts';

export const PICKUP_RADIUS = 56;
const AREA_PER_ORB = 55_000;
/** A bare arena would be full again after this long. */
const REGROW_TICKS = secondsToTicks(30);
const DROP_LIFE_TICKS = secondsToTicks(45);
const MAX_ORBS_PER_DROP = 8;
const SIZE_THRESHOLDS = [8, 20, 60];
const EDGE_GAP = 20;

export const orbQuota = (world: World): number => Math.round((world.terrain.size * world.terrain.size) / AREA_PER_ORB);

export function gainXp(player: Player, xp: number): void {
  player.xp += xp;
  player.level = levelForXp(player.xp);
}

export function sowOrbs(world: World): void {
  while (world.grownOrbs < orbQuota(world)) growOrb(world);
}

export function regrowOrbs(world: World): void {
  const quota = orbQuota(world);
  for (let due = quota / REGROW_TICKS; due > 0 && world.grownOrbs < quota; due--) {
    if (world.random() < due) growOrb(world);
  }
  while (world.droppedOrbs[0] && world.droppedOrbs[0].fadesAt <= world.tick) {
    removeOrb(world, world.droppedOrbs.shift() as Orb);
  }
}

export function collectOrbs(world: World): void {
  for (const player of world.players) {
    if (!player.alive) continue;
    const reach = PICKUP_RADIUS * classOf(world.rules, player).multipliers.pickup;
    for (const orb of world.orbGrid.near(player, reach)) {
      if (length(orb.x - player.x, orb.y - player.y) > reach) continue;
      if (!isClearBetween(world.terrain, player, orb)) continue;
      removeOrb(world, orb);
      gainXp(player, orb.xp);
    }
  }
}

/** Scatters exactly `xp`, on the same side of every wall as `centre`. */
export function dropOrbs(world: World, centre: Point, xp: number): void {
  let left = xp;
  for (let count = Math.min(MAX_ORBS_PER_DROP, Math.ceil(Math.sqrt(xp) / 2)); count > 0; count--) {
    const share = Math.round(left / count);
    left -= share;
    const angle = between(world.random, 0, 2 * Math.PI);
    const out = between(world.random, 20, 80);
    const spot = { x: centre.x + cos(angle) * out, y: centre.y + sin(angle) * out };
    const at = isClearBetween(world.terrain, centre, spot, 8) ? spot : centre;
    world.droppedOrbs.push(addOrb(world, at, share, world.tick + DROP_LIFE_TICKS));
  }
}

function growOrb(world: World): void {
  const { terrain, random } = world;
  const at = { x: random() * terrain.size, y: random() * terrain.size };
  const buried = terrain.grid
    .near(at, EDGE_GAP)
    .some((obstacle) => obstacle.kind !== 'slow' && contains(obstacle, at, EDGE_GAP));
  if (buried) return;
  const luck = random();
  addOrb(world, at, luck < 0.8 ? 3 : luck < 0.97 ? 8 : 20, Infinity);
  world.grownOrbs++;
}

function addOrb(world: World, at: Point, xp: number, fadesAt: number): Orb {
  const snap = (value: number): number =>
    Math.round(clamp(value, EDGE_GAP, world.terrain.size - EDGE_GAP) / ORB_GRAIN) * ORB_GRAIN;
  const size = SIZE_THRESHOLDS.filter((threshold) => xp >= threshold).length;
  const [x, y] = [snap(at.x), snap(at.y)];
  const orb = { x, y, size, xp, fadesAt, nearCover: isNearCover(world, { x, y }), gone: false };
  world.orbGrid.add(orb, orb);
  return orb;
}

function isNearCover({ rules, terrain }: World, at: Point): boolean {
  const reach = PICKUP_RADIUS * Math.max(...rules.classes.map(({ multipliers }) => multipliers.pickup));
  return terrain.grid.near(at, reach).some((obstacle) => obstacle.kind === 'cover' && contains(obstacle, at, reach));
}

function removeOrb(world: World, orb: Orb): void {
  if (orb.gone) return;
  orb.gone = true;
  world.orbGrid.remove(orb, orb);
  if (orb.fadesAt === Infinity) world.grownOrbs--;
}
