import {
  between,
  clamp,
  classOf,
  cos,
  covers,
  isClearBetween,
  length,
  type Point,
  type Rules,
  STILL_GRAIN,
  secondsToTicks,
  sin,
} from '@guncircle/shared';
import { gainXp } from '../players/growth.ts';
import { addEntity, entitiesOf } from '../world/entities.ts';
import { isOrb, type Orb, type Player } from '../world/entity-types.ts';
import { isCommonGround } from '../world/open-ground.ts';
import type { EntityKind, World } from '../world/world.ts';

const AREA_PER_ORB = 55_000;
/** How often orbs grow and fade. */
const UPKEEP_TICKS = 10;
const DROP_LIFE_TICKS = secondsToTicks(45);
const MAX_ORBS_PER_DROP = 8;
const SIZE_THRESHOLDS = [8, 20, 60];
const EDGE_GAP = 20;

/** How many tries an orb gets, so that sowing ends on a map with no open ground. */
const TRIES_PER_ORB = 20;

export const orbKind: EntityKind<Orb> = {
  id: 'orb',
  channel: 'still',
  upkeep(world) {
    if (world.tick % UPKEEP_TICKS !== 0) return;
    const regrowTicks = secondsToTicks(world.rules.arena.orbs.regrow);
    let grown = 0;
    for (const orb of entitiesOf<Orb>(world, 'orb')) {
      if (orb.fadesAt === null) grown += Number(orb.alive);
      else if (orb.fadesAt <= world.tick) orb.alive = false;
    }
    for (let due = (world.orbQuota * UPKEEP_TICKS) / regrowTicks; due > 0 && grown < world.orbQuota; due--) {
      if (world.random() < due && growOrb(world)) grown++;
    }
  },
  look: (_, { size }) => size,
  // Its vanishing would mark whoever took it from cover, so only those who are there in person see it.
  isHiddenFrom: (_, { nearCover }, viewer) => nearCover && !viewer.alive,
};

export const usualOrbQuota = ({ arena }: Rules, mapSize: number): number =>
  Math.round((arena.orbs.density * mapSize * mapSize) / AREA_PER_ORB);

export function sowOrbs(world: World): void {
  let missing = world.orbQuota;
  for (let tries = TRIES_PER_ORB * missing; missing > 0 && tries > 0; tries--) if (growOrb(world)) missing--;
}

export function collectOrbs(world: World, player: Player): void {
  const reach = world.rules.arena.orbs.pickup * classOf(world.rules, player).multipliers.pickup;
  for (const orb of world.stillGrid.near(player.x, player.y, reach)) {
    if (!isOrb(orb) || !orb.alive || length(orb.x - player.x, orb.y - player.y) > reach) continue;
    if (!isClearBetween(world.terrain, player, orb)) continue;
    orb.alive = false;
    gainXp(world, player, orb.xp);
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
    addOrb(world, at, share, world.tick + DROP_LIFE_TICKS);
  }
}

/** Tries one random position, and tells whether it was open ground. */
function growOrb(world: World): boolean {
  const { terrain, random } = world;
  const at = { x: random() * terrain.size, y: random() * terrain.size };
  const buried = terrain.grid
    .near(at.x, at.y, EDGE_GAP)
    .some((obstacle) => obstacle.kind !== 'slow' && covers(obstacle, at.x, at.y, EDGE_GAP));
  if (buried || !isCommonGround(world, at)) return false;
  const luck = random();
  const { small, medium, large } = world.rules.arena.orbs;
  addOrb(world, at, luck < 0.8 ? small : luck < 0.97 ? medium : large, null);
  return true;
}

function addOrb(world: World, at: Point, xp: number, fadesAt: number | null): void {
  const snap = (value: number): number =>
    Math.round(clamp(value, EDGE_GAP, world.terrain.size - EDGE_GAP) / STILL_GRAIN) * STILL_GRAIN;
  const size = SIZE_THRESHOLDS.filter((threshold) => xp >= threshold).length;
  const [x, y] = [snap(at.x), snap(at.y)];
  addEntity<Orb>(world, { kind: 'orb', alive: true, x, y, size, xp, fadesAt, nearCover: isNearCover(world, { x, y }) });
}

function isNearCover({ rules, terrain }: World, at: Point): boolean {
  const reach = rules.arena.orbs.pickup * Math.max(...rules.classes.map(({ multipliers }) => multipliers.pickup));
  return terrain.grid
    .near(at.x, at.y, reach)
    .some((obstacle) => obstacle.kind === 'cover' && covers(obstacle, at.x, at.y, reach));
}
