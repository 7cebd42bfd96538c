import type { ShownEntity } from '@guncircle/sdk';
import { clamp, contains, type Rect, type Zone } from '@guncircle/shared';
import { formatNumber } from '@guncircle/shared/words';
import { colourBlind } from '../settings/preferences.ts';
import { COLOURS, type Context2D, FONT, fillAndRim, strokePath, traceCircle, tracePolygon } from './paint.ts';

/** `pixel` is the size of a CSS pixel in world units. */
type Painter = (ctx: Context2D, entity: ShownEntity, pixel: number) => void;

const BLAST_TICKS = 20;
const FIGURE_TICKS = 54;
const GRENADE_RADIUS = 9;

/** One's own side's things are hollow, as its bullets are, and an enemy's are solid. */
function fillBySide(ctx: Context2D, { friendly }: ShownEntity): void {
  if (friendly) fillAndRim(ctx, COLOURS.ground, COLOURS.ally, 3);
  else fillAndRim(ctx, colourBlind.peek() ? COLOURS.warning : COLOURS.enemy, COLOURS.enemyRim, 3);
}

function traceZone(ctx: Context2D, { x, y, angle }: Zone, radius: number, length: number): void {
  ctx.beginPath();
  if (length === 0) ctx.arc(x, y, radius, 0, 2 * Math.PI);
  else {
    ctx.arc(x, y, radius, angle + Math.PI / 2, angle - Math.PI / 2);
    ctx.arc(
      x + Math.cos(angle) * length,
      y + Math.sin(angle) * length,
      radius,
      angle - Math.PI / 2,
      angle + Math.PI / 2,
    );
    ctx.closePath();
  }
}

/** It fills up until it strikes. One that cannot harm the viewer is only a dashed line. */
const paintWarning: Painter = (ctx, zone) => {
  const { radius, length, progress, friendly } = zone;
  const colour = colourBlind.peek() ? COLOURS.warning : '#ff6b57';
  traceZone(ctx, zone, radius, length);
  if (friendly) {
    strokePath(ctx, `${COLOURS.ally}99`, 2, 10);
    return;
  }
  strokePath(ctx, colour, 3);
  traceZone(ctx, zone, length > 0 ? radius : radius * progress, length * progress);
  ctx.fillStyle = `${colour}38`;
  ctx.fill();
};

function traceCross(ctx: Context2D, x: number, y: number, arm: number): void {
  ctx.beginPath();
  ctx.moveTo(x - arm, y);
  ctx.lineTo(x + arm, y);
  ctx.moveTo(x, y - arm);
  ctx.lineTo(x, y + arm);
}

/** By the id of the kind. Players, zombies, bullets, orbs, crates and barrels are drawn by files of their own. */
const PAINTERS: Record<string, Painter> = {
  warning: paintWarning,
  blast(ctx, { x, y, radius, age }) {
    const share = Math.min(1, age / BLAST_TICKS);
    ctx.globalAlpha = 1 - share;
    traceCircle(ctx, x, y, radius * Math.min(1, 0.6 + 1.6 * share));
    strokePath(ctx, COLOURS.blast, 10 - 6 * share);
    ctx.globalAlpha = 1;
  },
  grenade(ctx, grenade, pixel) {
    paintWarning(ctx, grenade, pixel);
    traceCircle(ctx, grenade.x, grenade.y, GRENADE_RADIUS);
    fillBySide(ctx, grenade);
    traceCross(ctx, grenade.x, grenade.y, GRENADE_RADIUS / 2);
    strokePath(ctx, '#fff', 2);
  },
  mine(ctx, mine) {
    const { x, y, radius, isSet, friendly } = mine;
    ctx.globalAlpha = isSet && friendly ? 0.6 : 1;
    traceCircle(ctx, x, y, radius);
    strokePath(ctx, friendly ? `${COLOURS.ally}66` : '#ff6b57', 1.5, 5);
    tracePolygon(ctx, x, y, 15, 12, 0, 0.35);
    fillBySide(ctx, mine);
    ctx.globalAlpha = 1;
  },
  heal(ctx, { x, y, radius, friendly }) {
    const colour = friendly ? COLOURS.health : '#d98880';
    traceCircle(ctx, x, y, radius);
    ctx.fillStyle = `${colour}1c`;
    ctx.fill();
    strokePath(ctx, colour, 2.5, friendly ? 0 : 12);
    for (let quarter = 0; quarter < 4; quarter++) {
      const angle = ((quarter + 0.5) * Math.PI) / 2;
      traceCross(ctx, x + Math.cos(angle) * radius * 0.7, y + Math.sin(angle) * radius * 0.7, 9);
      strokePath(ctx, `${colour}aa`, 5);
    }
  },
  wall(ctx, post) {
    // It shrinks as it is worn down.
    tracePolygon(ctx, post.x, post.y, post.radius * (0.7 + 0.3 * post.health), 6, post.angle);
    fillBySide(ctx, post);
  },
  turret(ctx, turret) {
    const { x, y, angle, radius, isSet } = turret;
    tracePolygon(ctx, x, y, radius * 1.35, 6, -Math.PI / 2, 0.55);
    fillAndRim(ctx, COLOURS.gunRim, '#8a8fa3', 2);
    if (isSet) {
      ctx.beginPath();
      ctx.moveTo(x, y);
      ctx.lineTo(x + Math.cos(angle) * radius * 1.5, y + Math.sin(angle) * radius * 1.5);
      strokePath(ctx, '#c3cbe0', 8);
    }
    traceCircle(ctx, x, y, radius * 0.62);
    fillBySide(ctx, turret);
  },
  drone(ctx, drone) {
    tracePolygon(ctx, drone.x, drone.y, drone.radius * 1.25, 3, drone.angle);
    fillBySide(ctx, drone);
  },
  supply(ctx, { x, y, radius, isSet }) {
    traceCircle(ctx, x, y, 2 * radius);
    strokePath(ctx, COLOURS.supply, 3, isSet ? 0 : 12);
    ctx.beginPath();
    ctx.rect(x - radius * 0.8, y - radius * 0.8, radius * 1.6, radius * 1.6);
    if (isSet) fillAndRim(ctx, '#1f6f78', COLOURS.supply, 4);
    else strokePath(ctx, COLOURS.supply, 2, 6);
    tracePolygon(ctx, x, y, radius * 0.55, 10, -Math.PI / 2, 0.55);
    ctx.fillStyle = isSet ? '#fff' : `${COLOURS.supply}88`;
    ctx.fill();
  },
  pickup(ctx, { x, y, radius, age }) {
    traceCircle(ctx, x, y, radius * (1.5 + 0.15 * Math.sin(age / 12)));
    strokePath(ctx, '#ffd54a66', 2);
    tracePolygon(ctx, x, y, radius, 8, -Math.PI / 2, 0.55);
    fillAndRim(ctx, '#fff3bf', '#e0a800', 2.5);
  },
  figure(ctx, { id, x, y, age, value, isSet: isCritical }, pixel) {
    ctx.globalAlpha = clamp(3 * (1 - age / FIGURE_TICKS), 0, 1);
    ctx.font = `700 ${Math.round(Math.max(22, 14 * pixel))}px ${FONT}`;
    ctx.textAlign = 'center';
    ctx.fillStyle = isCritical ? '#ffd54a' : '#fff';
    // In four columns by turns, clear of the name and of each other.
    ctx.fillText(
      isCritical ? `${formatNumber(value)}!` : formatNumber(value),
      x + ([-62, 62, -104, 104][id % 4] as number),
      y + 20 - 1.6 * age,
    );
    ctx.globalAlpha = 1;
  },
  unknown(ctx, { x, y }) {
    traceCircle(ctx, x, y, 12);
    fillAndRim(ctx, '#2b2b48', '#a9adc7', 2);
  },
};

const OVERHEAD = ['drone', 'blast', 'figure'];

/** Draws those that lie on the ground, or those that go over the bodies. */
export function drawEntities(
  ctx: Context2D,
  view: Rect,
  entities: ShownEntity[],
  layer: 'ground' | 'overhead',
  pixel: number,
): void {
  for (const entity of entities) {
    if (OVERHEAD.includes(entity.kind) !== (layer === 'overhead')) continue;
    if (contains(view, entity, 2 * entity.radius + entity.length + 80))
      (PAINTERS[entity.kind] ?? PAINTERS.unknown)?.(ctx, entity, pixel);
  }
}
