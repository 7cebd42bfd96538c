import { centreOf, cornersOf, doorIdsIn, loadMap, type Point } from '@guncircle/shared';
import { computed } from '@preact/signals';
import { TELEPORT_COLOUR } from '../arena/draw-zones.ts';
import { COLOURS, type Context2D, FONT, fillAndRim, fitCanvas, strokePath, traceCircle } from '../arena/paint.ts';
import { drawMap } from '../maps/draw-map.ts';
import { drawHeat } from '../replay/heat.ts';
import { findings } from './checks.ts';
import { drawMissionParts } from './draw-mission-parts.ts';
import { marquee } from './gestures.ts';
import { handlesOf } from './handles.ts';
import { heat } from './heat-layer.tsx';
import { toDocument } from './items.ts';
import { npcs, symmetry, tool } from './tools.ts';
import { frameOf } from './transforms.ts';
import { board, view } from './view.ts';
import { draft, selection } from './work.ts';

const SELECTED = '#ffffff';
const MOST_BADGES = 200;

const written = computed(() => toDocument(draft.value));
const map = computed(() =>
  loadMap(
    written.value,
    npcs.value,
    doorIdsIn(written.value).map((id) => ({ id })),
  ),
);

/** It reads signals, so an effect that calls it keeps the canvas up to date. */
export function drawBoard(ctx: Context2D): void {
  const pixel = 1 / view.value.scale;
  const { size, obstacles } = map.value;
  const traceLine = (points: Point[]): void => {
    ctx.beginPath();
    for (const { x, y } of points) ctx.lineTo(x, y);
  };
  fitCanvas(ctx.canvas, board.value.width, board.value.height);
  drawMap(ctx, view.value, map.value, npcs.value, pixel);

  if (heat.value) drawHeat(ctx, heat.value, pixel);
  drawMissionParts(ctx, draft.value.items, pixel);

  const axis = `${COLOURS.self}99`;
  if (symmetry.value && symmetry.value !== 'down') {
    traceLine([0, size].map((y) => ({ x: size / 2, y })));
    strokePath(ctx, axis, pixel, 6 * pixel);
  }
  if (symmetry.value && symmetry.value !== 'across') {
    traceLine([0, size].map((x) => ({ x, y: size / 2 })));
    strokePath(ctx, axis, pixel, 6 * pixel);
  }
  for (const pad of obstacles) {
    if (!pad.exit) continue;
    traceLine([centreOf(pad), pad.exit]);
    strokePath(ctx, `${TELEPORT_COLOUR}77`, pixel, 5 * pixel);
  }
  for (const item of selection.value) {
    const frame = frameOf(item);
    if (item.width === undefined) traceCircle(ctx, frame.x, frame.y, frame.width / 2 + 2 * pixel);
    else traceLine(cornersOf({ ...frame, width: frame.width + 4 * pixel, height: frame.height + 4 * pixel }));
    ctx.closePath();
    strokePath(ctx, SELECTED, 1.5 * pixel);
  }
  drawBadges(ctx, pixel);
  if (marquee.value) {
    const { x, y, width, height } = marquee.value;
    ctx.beginPath();
    ctx.rect(x, y, width, height);
    fillAndRim(ctx, `${COLOURS.self}22`, COLOURS.self, pixel);
  } else if (tool.value === 'select') {
    for (const { kind, x, y } of handlesOf(selection.value, pixel)) {
      traceCircle(ctx, x, y, (kind === 'resize' ? 4.5 : 7) * pixel);
      fillAndRim(
        ctx,
        { resize: SELECTED, rotate: COLOURS.self, exit: TELEPORT_COLOUR }[kind],
        kind === 'resize' ? COLOURS.bar : SELECTED,
        1.5 * pixel,
      );
    }
  }
}

/** A ring round each problem, with its number in the list. */
function drawBadges(ctx: Context2D, pixel: number): void {
  ctx.font = `700 ${11 * pixel}px ${FONT}`;
  ctx.textAlign = 'center';
  for (const [index, { at, isError }] of findings.value.slice(0, MOST_BADGES).entries()) {
    if (!at) continue;
    const colour = isError ? '#ff6b57' : COLOURS.warning;
    const radius = Math.max(30, 12 * pixel);
    const [x, y] = [at.x + radius, at.y - radius];
    traceCircle(ctx, at.x, at.y, radius);
    strokePath(ctx, colour, 2 * pixel, isError ? 0 : 4 * pixel);
    traceCircle(ctx, x, y, 9 * pixel);
    fillAndRim(ctx, colour, COLOURS.bar, pixel);
    ctx.fillStyle = COLOURS.bar;
    ctx.fillText(String(index + 1), x, y + 4 * pixel);
  }
}
