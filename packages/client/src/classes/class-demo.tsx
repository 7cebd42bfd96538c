import './class-demo.css';
import { centreOf, type Rules, TICK_MS } from '@guncircle/shared';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { drawBullets } from '../arena/draw-bullets.ts';
import { drawEntities } from '../arena/draw-entities.ts';
import { drawFighters } from '../arena/draw-players.ts';
import { drawObstacles } from '../arena/draw-scenery.ts';
import { COLOURS, type Context2D, fitCanvas } from '../arena/paint.ts';
import { spritesOf } from '../arena/sprites.ts';
import { prefersStillness } from '../ui/motion.ts';
import { DEMO_VIEW, Demo } from './demo.ts';

/** Half of the arena's rate, since several may play during a fight. */
const TICKS_PER_PICTURE = 2;
/** For those who ask for less motion: a moment at which bullets are in the air. */
const STILL_AT = 56;

function draw(ctx: Context2D, demo: Demo, rules: Rules): void {
  const { canvas } = ctx;
  const zoom = Math.min(canvas.width / DEMO_VIEW.width, canvas.height / DEMO_VIEW.height);
  const [width, height] = [canvas.width / zoom, canvas.height / zoom];
  const centre = centreOf(DEMO_VIEW);
  const view = { x: centre.x - width / 2, y: centre.y - height / 2, width, height };
  ctx.setTransform(zoom, 0, 0, zoom, -view.x * zoom, -view.y * zoom);
  ctx.lineJoin = 'round';
  ctx.fillStyle = COLOURS.ground;
  ctx.fillRect(view.x, view.y, width, height);
  spritesOf(ctx).beginFrame();
  const { players, entities } = demo;
  drawObstacles(ctx, view, demo.walls, zoom);
  drawEntities(ctx, view, entities, 'ground', 1);
  drawBullets(ctx, view, demo.bullets, rules, zoom, 1);
  drawFighters(ctx, players, (player) => (player === players[0] ? 'self' : 'enemy'), rules, zoom);
  drawEntities(ctx, view, entities, 'overhead', 1);
}

/** A class's newest gun and its ability, in a loop. CSS must give it a height. */
export function ClassDemo({ rules, branch }: { rules: Rules; branch: number }): JSX.Element {
  const ref = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const canvas = ref.current as HTMLCanvasElement;
    const ctx = canvas.getContext('2d', { alpha: false }) as Context2D;
    const demo = new Demo(rules, branch);
    const show = (ticks: number): void => {
      for (let tick = 0; tick < ticks; tick++) demo.step();
      if (canvas.width > 0 && canvas.height > 0) draw(ctx, demo, rules);
    };
    const observer = new ResizeObserver(() => {
      fitCanvas(canvas, canvas.clientWidth, canvas.clientHeight);
      show(0);
    });
    observer.observe(canvas);
    show(prefersStillness() ? STILL_AT : 0);
    const timer = prefersStillness()
      ? 0
      : setInterval(() => document.hidden || show(TICKS_PER_PICTURE), TICKS_PER_PICTURE * TICK_MS);
    return () => {
      clearInterval(timer);
      observer.disconnect();
    };
  }, [rules, branch]);
  return <canvas ref={ref} class="class-demo" />;
}
