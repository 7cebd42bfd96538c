import {
  type Ability,
  angleTo,
  circleZone,
  cos,
  cosSteps,
  distance,
  moveCircle,
  secondsToTicks,
  sin,
  sinSteps,
  TICK_RATE,
  toRadians,
  ZOMBIE_PASSES,
} from '@guncircle/shared';
import { addGadget, GADGET_KIND, lasts, makerOf, meansOf, nearestQuarry } from '../abilities/deployed.ts';
import { foesIn } from '../combat/strikes.ts';
import { damage } from '../world/damage.ts';
import type { Gadget, Player } from '../world/entity-types.ts';
import { reveal } from '../world/sight.ts';
import type { EntityKind, World } from '../world/world.ts';

const THINK_TICKS = 6;
/** It leaves its place for an enemy this near. */
const LUNGE_DISTANCE = 110;
/** How far each keeps from the point that the flock follows. */
const FLOCK_RADIUS = 34;
const STING_TICKS = secondsToTicks(0.5);
/** It slows down within this distance of its place. */
const BRAKING_DISTANCE = 70;

/** Drones fly to a point along their owner's aim, and sting whoever is there. */
export const droneKind: EntityKind<Gadget> = {
  ...GADGET_KIND,
  id: 'drone',
  caps: { perOwner: 8, perRoom: 150 },
  move(world, drone) {
    const { range, speed, count } = makerOf<'drones'>(world, drone);
    const { owner } = drone;
    const slot = (2 * Math.PI * drone.id) / count;
    const post = {
      x: owner.x + cosSteps(owner.aim) * range + cos(slot) * FLOCK_RADIUS,
      y: owner.y + sinSteps(owner.aim) * range + sin(slot) * FLOCK_RADIUS,
    };
    const gap = distance(drone, post);
    const prey = gap < 2 * LUNGE_DISTANCE ? nearestQuarry(world, drone, LUNGE_DISTANCE) : null;
    const heading = angleTo(drone, prey ?? post);
    const pace = (speed / TICK_RATE) * (prey ? 1 : Math.min(1, gap / BRAKING_DISTANCE));
    drone.facing = prey ? heading : toRadians(owner.aim);
    moveCircle(drone, drone.radius, cos(heading) * pace, sin(heading) * pace, world.terrain, ZOMBIE_PASSES);
  },
  act(world, drone) {
    const { seconds, damage: amount } = makerOf<'drones'>(world, drone);
    if (!lasts(world, drone, seconds)) return;
    // They keep a set distance along their owner's aim, and so point the owner out.
    reveal(world, drone.owner);
    if (world.tick < drone.readyAt || (world.tick + drone.id) % THINK_TICKS !== 0) return;
    const [foe] = foesIn(world, drone, circleZone(drone, 2 * drone.radius));
    if (!foe) return;
    const { x, y, owner } = drone;
    drone.readyAt = world.tick + STING_TICKS;
    damage(world, foe.body, amount * drone.power, owner, { x, y, means: meansOf(drone) });
  },
};

export function releaseDrones(world: World, owner: Player, { count, hp }: Ability<'drones'>): void {
  for (let drone = 0; drone < count; drone++) addGadget(world, owner, 'drone', owner, hp, world.tick + STING_TICKS);
}
