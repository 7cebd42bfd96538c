import type { Frame } from '@guncircle/sdk';
import { centreOf, type Marker } from '@guncircle/shared';
import { t } from '@guncircle/shared/words';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { COLOURS, type Context2D, fitCanvas } from '../arena/paint.ts';
import { objectivesIn, ZONE_COLOUR } from '../match/draw-objectives.ts';
import { northUp } from '../settings/preferences.ts';
import { drawMiniMap, type Landmark, type MapContent } from './draw-minimap.ts';
import { NORTH, turnTowards } from './transform.ts';

/** In world units: 0.035 pixels to each on a map of 150. A map of any size reaches as far. */
const WORLD_ACROSS = 150 / 0.035;
/** Outposts are mint green in the arena, but on the mini-map that colour means an ally. */
const OUTPOST_MARK = { colour: '#f2f3f8', symbol: '+' };
const RINGS: Partial<Record<Marker['kind'], string>> = { zone: ZONE_COLOUR, nextZone: '#f2f3f8', hill: '#f2f3f8' };
const MARKS: Partial<Record<Marker['kind'], Omit<Landmark, 'x' | 'y'>>> = {
  rally: { colour: '#c6dd45', symbol: '!' },
  fallen: { colour: '#ffd54a', symbol: '+' },
  supply: { colour: COLOURS.supply, symbol: 'S' },
  boss: { colour: '#ff8a7d', symbol: 'B' },
};
/** Its dots creep, so this often is smooth enough, except while the map turns by over a pixel a frame at its rim. */
const REDRAW_MS = 45;

function landmarksIn(frame: Frame): Landmark[] {
  const { match, terrain } = frame;
  const landmarks = objectivesIn(frame);
  for (const { kind, x, y } of match.markers) if (MARKS[kind]) landmarks.push({ x, y, ...MARKS[kind] });
  for (const zone of terrain.obstacles)
    if (zone.kind === 'outpost') landmarks.push({ ...centreOf(zone), ...OUTPOST_MARK });
  return landmarks;
}

const centreOfMap = ({ self, followed, viewer: { lastSeenAt } }: Frame): MapContent['player'] | null =>
  self?.alive ? self : (followed ?? (lastSeenAt && { ...lastSeenAt, aimAngle: NORTH }));

/** Gives a function that draws a frame's map. */
function mapPainter(ctx: Context2D, size: number): (frame: Frame) => void {
  let turn: { heading: number; at: number } | null = null;
  let drawn = { heading: 0, at: -Infinity };
  return (frame) => {
    const now = performance.now();
    const player = centreOfMap(frame);
    const wanted = northUp.peek() || !player ? NORTH : player.aimAngle;
    const heading = turn ? turnTowards(turn.heading, wanted, (now - turn.at) / 1000) : wanted;
    turn = player && { heading, at: now };
    if (now < drawn.at + REDRAW_MS && (Math.abs(heading - drawn.heading) * size) / 2 < 1) return;
    drawn = { heading, at: now };

    fitCanvas(ctx.canvas, size, size);
    const half = ctx.canvas.width / 2;
    ctx.setTransform((2 * half) / size, 0, 0, (2 * half) / size, half, half);
    const content = player && {
      player,
      ...frame.radar(),
      terrain: frame.terrain,
      landmarks: landmarksIn(frame),
      rings: frame.match.markers.flatMap(({ kind, x, y, radius }) =>
        RINGS[kind] ? { x, y, radius, colour: RINGS[kind] } : [],
      ),
      heading,
      northUp: northUp.peek(),
      mapScale: size / WORLD_ACROSS,
    };
    drawMiniMap(ctx, size / 2, content);
  };
}

/** A round map that turns with the player's aim. `size` is its width in pixels. It is drawn on, and not rendered anew. */
export function MiniMap({
  frames,
  size,
}: {
  frames: { add(listener: (frame: Frame) => void): () => void };
  size: number;
}): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => frames.add(mapPainter(canvas.current?.getContext('2d') as Context2D, size)), [frames, size]);
  return (
    <div role="img" aria-label={t('Mini-map')} class="mini-map">
      <canvas ref={canvas} style={{ display: 'block', width: `${size}px`, height: `${size}px` }} />
    </div>
  );
}
