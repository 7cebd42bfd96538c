import { breedOf, contains, distance, type Point, VIEW_MARGIN, VIEW_WIDTH, viewAround } from '@guncircle/shared';
import { createRoute } from '../navigation/route.ts';
import { addEntity, newId } from '../world/entities.ts';
import type { Zombie } from '../world/entity-types.ts';
import { createHistory } from '../world/history.ts';
import { randomOpenPoint } from '../world/open-ground.ts';
import type { World } from '../world/world.ts';

const POSITIONS_TRIED = 24;

export function replenishZombies(world: World): void {
  while (world.zombies.length < world.zombieQuota) bringZombie(world);
}

/** Adds one of any breed, out of sight. */
export const bringZombie = (world: World): Zombie => addZombie(world, drawBreed(world), findUnseenPoint(world));

export function addZombie(world: World, breed: number, at: Point): Zombie {
  const { hp, radius } = breedOf(world.rules, { breed });
  return addEntity<Zombie>(world, {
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
  });
}

function drawBreed({ rules, random }: World): number {
  let left = random() * rules.zombies.reduce((sum, { weight }) => sum + weight, 0);
  for (const [breed, { weight }] of rules.zombies.entries()) {
    left -= weight;
    if (left < 0) return breed;
  }
  return 0;
}

/** A position that nobody sees. Failing that, one that no person sees, and as far from everyone as was found. */
function findUnseenPoint(world: World): Point {
  let best = { x: 0, y: 0 };
  let bestScore = -Infinity;
  for (let attempt = 0; attempt < POSITIONS_TRIED; attempt++) {
    const point = randomOpenPoint(world.terrain, world.random);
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
