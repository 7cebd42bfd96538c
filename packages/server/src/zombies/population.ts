import { contains, distance, type Point, VIEW_MARGIN, VIEW_WIDTH, viewAround, zombieKindOf } from '@guncircle/shared';
import { History } from '../arena/history.ts';
import { randomOpenPoint } from '../arena/spawning.ts';
import type { World, Zombie } from '../arena/world.ts';
import { Route } from '../navigation/route.ts';

const PLACES_TRIED = 24;
/** Ids go round slowly, so that a client never takes a new zombie for one that has just died. */
const SPARE_IDS = 200;

/** Clears away the dead, and brings in as many as keep the count. */
export function replenishZombies(world: World): void {
  clearDeadZombies(world);
  while (world.zombies.length < world.zombieQuota) bringZombie(world);
}

export function clearDeadZombies(world: World): void {
  if (world.zombies.some((zombie) => !zombie.alive)) world.zombies = world.zombies.filter((zombie) => zombie.alive);
}

/** Adds one of any kind, out of sight. */
export const bringZombie = (world: World): Zombie => addZombie(world, drawKind(world), findUnseenPoint(world));

export function addZombie(world: World, kind: number, at: Point): Zombie {
  const { hp, radius } = zombieKindOf(world.rules, { kind });
  do world.lastZombieId = (world.lastZombieId % (world.zombies.length + SPARE_IDS)) + 1;
  while (world.zombies.some(({ id }) => id === world.lastZombieId));
  const zombie: Zombie = {
    type: 'zombie',
    id: world.lastZombieId,
    kind,
    x: at.x,
    y: at.y,
    vx: 0,
    vy: 0,
    radius,
    hp,
    maxHp: hp,
    alive: true,
    history: new History(),
    route: new Route(),
    facing: world.random() * 2 * Math.PI,
    heading: 0,
    pace: 0,
    prey: null,
    goal: null,
    goalUntil: 0,
    urgent: false,
    inHorde: false,
    canBiteAt: 0,
  };
  zombie.history.reset(zombie);
  world.zombies.push(zombie);
  world.bodyGrid.add(zombie, zombie);
  return zombie;
}

function drawKind({ rules, random }: World): number {
  let left = random() * rules.zombies.reduce((sum, { weight }) => sum + weight, 0);
  for (const [kind, { weight }] of rules.zombies.entries()) {
    left -= weight;
    if (left < 0) return kind;
  }
  return 0;
}

/** A place that nobody sees. Failing that, one that no person sees, and as far from everyone as was found. */
function findUnseenPoint(world: World): Point {
  let best = { x: 0, y: 0 };
  let bestScore = -Infinity;
  for (let attempt = 0; attempt < PLACES_TRIED; attempt++) {
    const point = randomOpenPoint(world);
    let nearest = Infinity;
    let seenByPerson = false;
    for (const player of world.playerGrid.near(point, VIEW_WIDTH)) {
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
