import { type Ability, angleTo, distance, secondsToTicks, TICK_RATE } from '@guncircle/shared';
import {
  addGadget,
  GADGET_KIND,
  lasts,
  lookOf,
  makerOf,
  meansOf,
  nearestQuarry,
  spotAhead,
} from '../abilities/deployed.ts';
import type { Gadget, Player } from '../world/entity-types.ts';
import type { EntityKind, World } from '../world/world.ts';
import { spit } from './bullet.ts';

const AHEAD = 55;
/** It can be shot meanwhile. */
export const SET_UP_TICKS = secondsToTicks(0.8);
const SEARCH_TICKS = 10;
/** The share of a moving target's lead that it allows for, so that a change of direction beats it. */
const LEAD = 0.6;

export const turretKind: EntityKind<Gadget> = {
  ...GADGET_KIND,
  id: 'turret',
  caps: { perOwner: 2, perRoom: 50 },
  act(world, turret) {
    const { seconds, interval, bullet } = makerOf<'turret'>(world, turret);
    if (!lasts(world, turret, seconds) || world.tick < turret.readyAt) return;
    const target = nearestQuarry(world, turret, bullet.range);
    turret.readyAt = world.tick + (target ? secondsToTicks(interval) : SEARCH_TICKS);
    if (!target) return;
    const ticks = (LEAD * TICK_RATE * distance(turret, target)) / bullet.bulletSpeed;
    turret.facing = angleTo(turret, { x: target.x + target.vx * ticks, y: target.y + target.vy * ticks });
    const { owner, power } = turret;
    spit(world, turret, turret.facing, bullet, { owner, power, means: meansOf(turret) });
  },
  look: ({ tick }, turret) => lookOf(turret, tick >= turret.madeAt + SET_UP_TICKS),
};

export function buildTurret(world: World, owner: Player, { hp }: Ability<'turret'>): void {
  addGadget(world, owner, 'turret', spotAhead(world, owner, AHEAD) ?? owner, hp, world.tick + SET_UP_TICKS);
}
