import { packValueLook, secondsToTicks } from '@guncircle/shared';
import { addEntity } from '../world/entities.ts';
import { type Body, type Entity, isBody, isProjectile, type Player } from '../world/entity-types.ts';
import type { EntityKind, World } from '../world/world.ts';

const FIGURE_TICKS = secondsToTicks(0.9);

/** A number that shows the damage of a hit, on the practice range. */
interface Figure extends Entity {
  look: number;
  endsAt: number;
}

export const figureKind: EntityKind<Figure> = {
  id: 'figure',
  channel: 'still',
  caps: { perOwner: 60, perRoom: 60 },
  act(world, figure) {
    if (world.tick >= figure.endsAt) figure.alive = false;
  },
  look: (_, { look }) => look,
};

/** One for each body that a player has harmed in this tick. */
export function showFigures(world: World, player: Player): void {
  const sums = new Map<Body, { amount: number; critical: boolean }>();
  for (const event of world.events) {
    if (event.type !== 'damage' || event.source !== player || event.amount === 0 || !isBody(event.target)) continue;
    const { amount = 0, critical = false } = sums.get(event.target) ?? {};
    sums.set(event.target, {
      amount: amount + event.amount,
      critical: critical || (isProjectile(event.cause) && event.cause.critical),
    });
  }
  for (const [{ x, y }, { amount, critical }] of sums) {
    const look = packValueLook(Math.max(1, Math.round(amount)), critical);
    addEntity<Figure>(world, { kind: 'figure', alive: true, x, y, look, endsAt: world.tick + FIGURE_TICKS });
  }
}
