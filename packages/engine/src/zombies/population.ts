import {
  breedOf,
  contains,
  distance,
  FULL_TURN,
  type Point,
  pick,
  secondsToTicks,
  thrust,
  VIEW_MARGIN,
  VIEW_WIDTH,
  viewAround,
} from '@guncircle/shared';
import { createRoute } from '../navigation/route.ts';
import { addEntity, newId } from '../world/entities.ts';
import type { Zombie } from '../world/entity-types.ts';
import { BODY_FRACTIONS, expectFractions } from '../world/fractions.ts';
import { createHistory } from '../world/history.ts';
import { randomOpenPoint } from '../world/open-ground.ts';
import type { World } from '../world/world.ts';

const POSITIONS_TRIED = 24;

/** Of the zombies that others have split into or summoned, so many may live in a room. */
export const MAX_OFFSPRING = 60;
const BIRTH_TICKS = secondsToTicks(0.6);
export function replenishZombies(world: World): void {
  while (world.zombies.length < world.zombieQuota) bringZombie(world);
}

/** Adds one out of sight: of any breed that is no boss, unless told. */
export const bringZombie = (world: World, breed: number = drawBreed(world)): Zombie =>
  addZombie(world, breed, findUnseenPoint(world));

/** They come out of their parent, and go for what it was after. */
export function addOffspring(world: World, parent: Zombie, breedId: string, count: number): void {
  const breed = world.rules.zombies.findIndex(({ id }) => id === breedId);
  const room = MAX_OFFSPRING - world.zombies.filter((zombie) => zombie.alive && zombie.parent).length;
  const { prey, goal, goalUntil, urgent, inPack } = parent;
  for (let child = 0; child < Math.min(count, room); child++) {
    const zombie = Object.assign(addZombie(world, breed, parent), { parent, prey, goal, goalUntil, urgent, inPack });
    zombie.canBiteAt = world.tick + BIRTH_TICKS;
    thrust(zombie, Math.round((FULL_TURN * child) / count), parent.radius + zombie.radius);
  }
}

export function addZombie(world: World, breed: number, at: Point): Zombie {
  const { hp, radius, attacks } = breedOf(world.rules, { breed });
  const zombie: Zombie = {
    kind: 'zombie',
    id: newId(world, 'zombie'),
    breed,
    x: at.x,
    y: at.y,
    vx: 0,
    vy: 0,
    radius,
    hp,
    maxHp: hp,
    alive: true,
    history: createHistory(),
    route: createRoute(),
    facing: world.random() * 2 * Math.PI,
    heading: 0,
    pace: 0,
    prey: null,
    goal: null,
    goalUntil: 0,
    urgent: false,
    inPack: false,
    canBiteAt: 0,
    thrustTicks: 0,
    thrustAngle: 0,
    slowed: 0,
    burn: null,
    wounds: [],
    rammed: [],
    parent: null,
    phase: 0,
    attack: -1,
    lastAttack: -1,
    busyUntil: 0,
    readyAt: attacks.map(() => 0),
  };
  return addEntity(world, expectFractions(zombie, [...BODY_FRACTIONS, 'heading', 'pace']));
}

function drawBreed({ rules, random }: World): number {
  const weights = rules.zombies.map(({ weight, boss }) => (boss ? 0 : weight));
  let left = random() * weights.reduce((sum, weight) => sum + weight, 0);
  for (const [breed, weight] of weights.entries()) {
    left -= weight;
    if (left < 0) return breed;
  }
  return 0;
}

/** A position that nobody sees, which is a nest if the map has any. Failing that, one that no person sees, and as far from everyone as was found. */
function findUnseenPoint(world: World): Point {
  let best = { x: 0, y: 0 };
  let bestScore = -Infinity;
  for (let attempt = 0; attempt < POSITIONS_TRIED; attempt++) {
    const point = pick(world.random, world.map.nests) ?? randomOpenPoint(world, world.random);
    let nearest = Infinity;
    let seenByPerson = false;
    for (const player of world.playerGrid.near(point.x, point.y, VIEW_WIDTH)) {
      if (!player.alive || !contains(viewAround(player, world.terrain.size, VIEW_MARGIN), point)) continue;
      nearest = Math.min(nearest, distance(player, point));
      seenByPerson ||= !player.bot;
    }
    if (nearest === Infinity) return point;
    const score = nearest + (seenByPerson ? 0 : VIEW_WIDTH);
    if (score > bestScore) {
      best = point;
      bestScore = score;
    }
  }
  return best;
}
