import { secondsToTicks, TICK_RATE } from '@guncircle/shared';
import type { Stretch } from '@guncircle/shared/replay';
import { isPlayer, type Projectile } from '../world/entity-types.ts';
import type { World } from '../world/world.ts';

/** A longer flight is told in parts, so that a viewer finds each in the block that it is watching or in the next. */
const LONGEST_TICKS = secondsToTicks(2);

/** A flight as it was when its present stretch began, at the distance `from`. */
type Open = Pick<Projectile, 'x' | 'y' | 'dx' | 'dy' | 'angle'> & { from: number; isFirst: boolean };

const opened = ({ x, y, dx, dy, angle }: Projectile, from: number, isFirst: boolean): Open => ({
  x,
  y,
  dx,
  dy,
  angle,
  from,
  isFirst,
});

function stretchOf({ born, speed, gun, owner, critical }: Projectile, open: Open, end: number): Stretch {
  const tick = Math.max(0, Math.floor(born + open.from / speed));
  const at = (tick - born) * speed;
  return {
    tick,
    x: Math.round(open.x + open.dx * at),
    y: Math.round(open.y + open.dy * at),
    angle: open.angle,
    speed: Math.round(speed * TICK_RATE),
    from: Math.max(0, Math.floor(open.from - at)),
    to: Math.ceil(end - at),
    gun,
    owner: isPlayer(owner) ? owner.id : 0,
    critical,
    isFirst: open.isFirst,
  };
}

/** Follows projectiles, and tells each straight stretch of a path once it has ended. */
export class FlightLog {
  private readonly open = new Map<Projectile, Open>();

  /** For those that may be gone again before the next `take`. */
  add(projectiles: readonly Projectile[]): void {
    for (const it of projectiles) if (!this.open.has(it)) this.open.set(it, opened(it, Math.max(0, it.start), true));
  }

  take(world: World, isLast: boolean): Stretch[] {
    for (const { channel, entities } of world.turns) if (channel === 'flight') this.add(entities as Projectile[]);
    const stretches: Stretch[] = [];
    for (const [projectile, before] of this.open) {
      const { alive, at, start, angle, speed } = projectile;
      let open = before;
      if (angle !== open.angle) {
        stretches.push(stretchOf(projectile, open, start));
        open = opened(projectile, start, false);
      }
      const isOver = !alive || isLast;
      if (isOver || at - open.from > LONGEST_TICKS * speed) {
        stretches.push(stretchOf(projectile, open, at));
        open = opened(projectile, at, false);
      }
      if (isOver) this.open.delete(projectile);
      else if (open !== before) this.open.set(projectile, open);
    }
    return stretches;
  }
}
