import type { Obstacle, Point } from '@guncircle/shared';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { type Context2D, fitCanvas } from '../arena/paint.ts';
import { drawMiniMap, type Landmark, type MapContent } from './draw-minimap.ts';
import { NORTH, turnTowards } from './transform.ts';

/** In world units: 0.035 pixels to each on a map of 150. */
const WORLD_ACROSS = 150 / 0.035;

export interface MiniMapProps {
  /** With none, the map is empty. */
  player: MapContent['player'] | null;
  zombies: readonly Point[];
  allies?: readonly Point[];
  /** Its width in pixels. */
  mapSize?: number;
  /** Pixels to a world unit. By default a map of any size reaches as far. */
  mapScale?: number;
  /** Keeps the world still and turns the arrow instead. */
  northUp?: boolean;
  walls?: readonly Obstacle[];
  arenaSize?: number;
  landmarks?: readonly Landmark[];
}

/** A round map that turns with the player's aim. Render it on every frame. */
export function MiniMap(props: MiniMapProps): JSX.Element {
  const {
    player,
    zombies,
    allies,
    mapSize = 150,
    mapScale = mapSize / WORLD_ACROSS,
    northUp = false,
    walls = [],
    landmarks = [],
    arenaSize,
  } = props;
  const canvas = useRef<HTMLCanvasElement>(null);
  const turn = useRef<{ heading: number; at: number } | null>(null);

  useLayoutEffect(() => {
    const ctx = canvas.current?.getContext('2d') as Context2D;
    const now = performance.now();
    const wanted = northUp || !player ? NORTH : player.aimAngle;
    const heading = turn.current ? turnTowards(turn.current.heading, wanted, (now - turn.current.at) / 1000) : wanted;
    turn.current = player && { heading, at: now };

    fitCanvas(ctx.canvas, mapSize, mapSize);
    const half = ctx.canvas.width / 2;
    ctx.setTransform((2 * half) / mapSize, 0, 0, (2 * half) / mapSize, half, half);
    drawMiniMap(
      ctx,
      mapSize / 2,
      player && { player, zombies, allies, walls, landmarks, arenaSize, heading, northUp, mapScale },
    );
  });

  const size = `${mapSize}px`;
  return (
    <div role="img" aria-label="Mini-map" class="mini-map">
      <canvas ref={canvas} style={{ display: 'block', width: size, height: size }} />
    </div>
  );
}
