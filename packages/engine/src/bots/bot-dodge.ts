import {
  abilityOf,
  abilityPhase,
  abilityZone,
  angleTo,
  attackZone,
  breedOf,
  circleZone,
  distance,
  nearestInZone,
  toRadians,
  touchesZone,
  type Zone,
} from '@guncircle/shared';
import { makerOf } from '../abilities/deployed.ts';
import type { Grenade } from '../entities/grenade.ts';
import type { Warning } from '../entities/warning.ts';
import { entitiesOf } from '../world/entities.ts';
import { type Body, type Deployed, isPlayer, isZombie, type Player } from '../world/entity-types.ts';
import { isHiddenFrom, isOnSide, sideOf } from '../world/sight.ts';
import type { World } from '../world/world.ts';

/** It keeps this much further from a warning than it has to. */
const MARGIN = 25;

function zoneOf({ rules }: World, body: Body): Zone | null {
  if (isZombie(body)) {
    const attack = body.attack < 0 ? undefined : breedOf(rules, body).attacks[body.attack];
    return attack ? attackZone(attack, body, body.facing) : null;
  }
  if (!isPlayer(body) || !body.usingAbility || abilityPhase(rules, body) !== 'windingUp') return null;
  return abilityZone(abilityOf(rules, body), body, toRadians(body.aim));
}

/** The way out of a warning that a bot can see and stands in, in radians. `bodies` are those in its view. */
export function escapeHeading(world: World, me: Player, bodies: readonly Body[]): number | null {
  const zones: Zone[] = [];
  for (const warning of entitiesOf<Warning>(world, 'warning'))
    if (warning.isWild || !isOnSide(warning, me)) zones.push(circleZone(warning, warning.radius));
  for (const grenade of entitiesOf<Grenade>(world, 'grenade'))
    if (!isOnSide(grenade, me)) zones.push(circleZone(grenade, makerOf<'grenade'>(world, grenade).blast.radius));
  for (const mine of entitiesOf<Deployed>(world, 'mine'))
    if (!isOnSide(mine, me) && !isHiddenFrom(world, me, mine))
      zones.push(circleZone(mine, makerOf<'mine'>(world, mine).trigger));
  for (const body of bodies) {
    const zone = zoneOf(world, body);
    if (zone && !isOnSide(sideOf(me), body) && !isHiddenFrom(world, me, body)) zones.push(zone);
  }
  const zone = zones.find((each) => touchesZone(each, me, me.radius + MARGIN));
  if (!zone) return null;
  const nearest = nearestInZone(zone, me);
  return distance(nearest, me) > 1 ? angleTo(nearest, me) : zone.angle + Math.PI / 2;
}
