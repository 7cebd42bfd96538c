import {
  type Ability,
  type AbilityKind,
  type Blast,
  classOf,
  contains,
  cosSteps,
  distance,
  GADGET_RADII,
  isClearBetween,
  type Point,
  packGadgetLook,
  packMeans,
  secondsToTicks,
  sinSteps,
  statFactor,
  toRadians,
} from '@guncircle/shared';
import { addEntity, newId } from '../world/entities.ts';
import type { Body, Deployed, Explosion, Gadget, Player } from '../world/entity-types.ts';
import { BODY_FRACTIONS, expectFractions } from '../world/fractions.ts';
import { createHistory } from '../world/history.ts';
import { isQuarry } from '../world/sight.ts';
import type { EntityKind, World } from '../world/world.ts';

/** The fields that every deployed thing begins with. */
export const deployedBy = (world: World, owner: Player, kind: string, { x, y }: Point): Deployed => ({
  kind,
  alive: true,
  x,
  y,
  owner,
  team: owner.team,
  life: owner.spawnedAt,
  ability: classOf(world.rules, owner).ability,
  madeAt: world.tick,
  power: powerOf(world, owner),
});

export function addGadget(
  world: World,
  owner: Player,
  kind: string,
  at: Point,
  hp: number,
  readyAt: number = 0,
): Gadget {
  const { x, y, team, life, ability, madeAt, power } = deployedBy(world, owner, kind, at);
  // Spelled out, so that all gadgets have one shape.
  const gadget: Gadget = {
    kind,
    alive: true,
    x,
    y,
    owner,
    team,
    life,
    ability,
    madeAt,
    power,
    id: newId(world, kind),
    radius: GADGET_RADII[kind] as number,
    hp,
    maxHp: hp,
    vx: 0,
    vy: 0,
    history: createHistory(),
    facing: toRadians(owner.aim),
    readyAt,
  };
  return addEntity(world, expectFractions(gadget, [...BODY_FRACTIONS, 'power', 'facing']));
}

export const makerOf = <Kind extends AbilityKind>({ rules }: World, { ability }: Deployed): Ability<Kind> =>
  rules.abilities[ability] as unknown as Ability<Kind>;

/** Ends a thing whose time is up, or whose owner has died, changed sides or gone into an outpost. Gives whether it lives. */
export function lasts(world: World, thing: Deployed, seconds: number): boolean {
  const { owner } = thing;
  const isOwned = owner.alive && owner.spawnedAt === thing.life && owner.team === thing.team && !owner.sheltered;
  if (!isOwned || world.tick >= thing.madeAt + secondsToTicks(seconds)) thing.alive = false;
  return thing.alive;
}

export const meansOf = ({ ability }: Deployed): number => packMeans('ability', ability);

/** Points in Damage make an ability stronger too. */
export const powerOf = ({ rules }: World, player: Player): number => statFactor(rules, player, 'damage');

export const explosionOf = (thing: Deployed, { radius, damage }: Blast): Explosion => ({
  x: thing.x,
  y: thing.y,
  owner: thing.owner,
  team: thing.team,
  life: thing.life,
  means: meansOf(thing),
  radius,
  damage: damage * thing.power,
});

export const lookOf = ({ owner, ability }: Deployed, isSet: boolean = false): number =>
  packGadgetLook(owner.id, ability, isSet);

/** What the kinds of gadget have in common. */
export const GADGET_KIND = {
  channel: 'tracked',
  collision: { isIntangible: true },
  look: (_, gadget) => lookOf(gadget),
  facing: ({ facing }) => facing / (2 * Math.PI),
} satisfies Partial<EntityKind<Gadget>>;

/** A point this far along a player's aim and this far to its right, unless it is outside the arena or behind a wall. */
export function spotAhead({ terrain }: World, player: Player, ahead: number, aside: number = 0): Point | null {
  const [dx, dy] = [cosSteps(player.aim), sinSteps(player.aim)];
  const spot = { x: player.x + dx * ahead - dy * aside, y: player.y + dy * ahead + dx * aside };
  const isInside = contains({ x: 0, y: 0, width: terrain.size, height: terrain.size }, spot);
  return isInside && isClearBetween(terrain, player, spot) ? spot : null;
}

/** The nearest body in the open that a gadget may go for. */
export function nearestQuarry(world: World, gadget: Gadget, range: number): Body | null {
  let best: Body | null = null;
  let nearest = range;
  for (const body of world.bodyGrid.near(gadget.x, gadget.y, range)) {
    const gap = distance(gadget, body);
    if (gap >= nearest || !isQuarry(world, gadget, body) || !isClearBetween(world.terrain, gadget, body)) continue;
    best = body;
    nearest = gap;
  }
  return best;
}
