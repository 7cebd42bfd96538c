import type { ShownPlayer } from '@guncircle/sdk';
import { abilityOf, gunOf, type Point, type Rules } from '@guncircle/shared';
import { COLOURS, type Context2D, fillAndRim, fillCircle, strokePath, traceCircle, tracePolygon } from './paint.ts';

type Body = Point & { radius: number };

const DASH_CIRCLES = 3;
const DASH_SECONDS = 0.03;
const CHARGE_LINE = 700;

/** Icicles under a slowed body, and flames beside one that burns. */
export function drawAfflictions(
  ctx: Context2D,
  { x, y, radius, slowed, burning }: Body & { slowed: boolean; burning: boolean },
): void {
  for (let mark = -1; mark <= 1 && (slowed || burning); mark++) {
    if (slowed) {
      const angle = Math.PI / 2 + 0.6 * mark;
      tracePolygon(ctx, x + Math.cos(angle) * radius, y + Math.sin(angle) * radius, 8, 12, 0, 0.55);
      fillAndRim(ctx, COLOURS.frost, COLOURS.bar, 1);
    }
    if (burning) {
      const angle = -Math.PI / 2 + 0.9 * mark;
      tracePolygon(ctx, x + Math.cos(angle) * radius * 0.9, y + Math.sin(angle) * radius * 0.9, 9, 3, -Math.PI / 2);
      fillAndRim(ctx, '#ffd54a', COLOURS.fire, 3);
    }
  }
}

/** The sign of any wind-up. Those that strike the ground have a warning there too. */
export function drawWindUp(ctx: Context2D, { x, y, radius }: Body): void {
  traceCircle(ctx, x, y, radius * 1.15 + 14);
  strokePath(ctx, '#fff', 3, 7);
}

/** Goes under a player: what shows of their ability, and of a gun that charges. */
export function drawAbility(ctx: Context2D, player: ShownPlayer, rules: Rules, colour: string): void {
  const { x, y, vx, vy, radius, aimAngle, abilityPhase } = player;
  if (player.charging) {
    ctx.beginPath();
    ctx.moveTo(x, y);
    ctx.lineTo(x + Math.cos(aimAngle) * CHARGE_LINE, y + Math.sin(aimAngle) * CHARGE_LINE);
    strokePath(ctx, `${gunOf(rules, player).bulletColor}88`, 2, 14);
  }
  if (abilityPhase === 'windingUp') drawWindUp(ctx, player);
  if (abilityPhase !== 'active') return;
  const ability = abilityOf(rules, player);
  if (ability.kind === 'scan') {
    for (const ring of [radius + 24, radius + 44, ability.radius]) {
      traceCircle(ctx, x, y, ring);
      strokePath(ctx, `${COLOURS.supply}99`, 2, ring === ability.radius ? 0 : 4);
    }
  } else if (ability.kind === 'cloak') {
    traceCircle(ctx, x, y, radius + 2);
    strokePath(ctx, colour, 2, 4);
  } else {
    for (let circle = 1; circle <= DASH_CIRCLES; circle++)
      fillCircle(
        ctx,
        x - vx * circle * DASH_SECONDS,
        y - vy * circle * DASH_SECONDS,
        radius * (1 - 0.18 * circle),
        `${colour}30`,
      );
  }
}

/** For the few who see a cloaked player. */
export const opacityOf = (rules: Rules, player: ShownPlayer): number =>
  player.abilityPhase === 'active' && abilityOf(rules, player).kind === 'cloak' ? 0.35 : 1;
