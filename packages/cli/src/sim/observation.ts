import { castRay, clamp, cos, length, type Point, sin, type Terrain } from '@guncircle/shared';
import type { BotView } from './api.ts';

/** Distances and speeds are divided by these. */
const REACH = 1000;
const WALK = 500;
const FLIGHT = 2000;
const FEELER = 400;
const FEELERS = Array.from({ length: 8 }, (_, index) => ({
  dx: cos((index * Math.PI) / 4),
  dy: sin((index * Math.PI) / 4),
}));

type Body = BotView['players' | 'zombies'][number];

/** docs/training.md has the layout. */
export const OBSERVATION_LENGTH = 12 + (3 + 1 + 3) * 7 + 4 * 5 + 2 * 3 + 4 * 5 + FEELERS.length;

export function observe(
  { self, players, zombies, bullets, orbs, match, arenaSize }: BotView,
  terrain: Terrain,
): number[] {
  const numbers: number[] = [];
  const put = (...values: (number | boolean)[]): void => {
    for (const value of values) numbers.push(clamp(Number(value), -1, 1));
  };
  const gap = ({ x, y }: Point): number => length(x - self.x, y - self.y);
  /** The nearest few, each as 1, its offset and `width` details. Zeros fill in for any that are missing. */
  function putNearest<Thing extends Point>(
    things: Thing[],
    count: number,
    width: number,
    putDetails?: (thing: Thing) => void,
  ): void {
    const left = things.map(gap);
    for (let slot = 0; slot < count; slot++) {
      const index = slot < things.length ? left.indexOf(Math.min(...left)) : -1;
      const thing = things[index];
      if (thing) {
        left[index] = Infinity;
        put(1, (thing.x - self.x) / REACH, (thing.y - self.y) / REACH);
        putDetails?.(thing);
      } else for (let field = 0; field < 3 + width; field++) numbers.push(0);
    }
  }
  const putBody = ({ vx, vy, hp, canHit }: Body): void => put(vx / WALK, vy / WALK, hp / 100, canHit);

  put(
    self.alive,
    (2 * self.x) / arenaSize - 1,
    (2 * self.y) / arenaSize - 1,
    self.vx / WALK,
    self.vy / WALK,
    self.hp / self.maxHp,
  );
  put(cos(self.aimAngle), sin(self.aimAngle), self.ammo / 30, self.reloading, self.abilityReady, self.shielded);
  putNearest(
    players.filter(({ ally }) => !ally),
    3,
    4,
    putBody,
  );
  putNearest(
    players.filter(({ ally }) => ally),
    1,
    4,
    putBody,
  );
  putNearest(zombies, 3, 4, putBody);
  putNearest(
    bullets.filter(({ own, friendly }) => !own && !friendly),
    4,
    2,
    ({ vx, vy }) => put(vx / FLIGHT, vy / FLIGHT),
  );
  putNearest(orbs, 2, 0);
  putNearest(match.objectives, 4, 2, ({ radius, team }) =>
    put(radius / REACH, team === 0 ? 0 : team === self.team ? 1 : -1),
  );
  for (const { dx, dy } of FEELERS)
    put((castRay(terrain, { x: self.x, y: self.y, dx, dy }, 0, FEELER)?.at ?? FEELER) / FEELER);
  return numbers;
}
