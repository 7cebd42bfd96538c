import { castOf, type Frame } from '@guncircle/sdk';
import { contains, type Rect } from '@guncircle/shared';
import { drawFallen } from '../match/draw-fallen.ts';
import { drawGrounds, drawSigns } from '../match/draw-objectives.ts';
import { drawGoals } from '../missions/draw-goals.ts';
import { drawOutposts } from '../outposts/draw-outposts.ts';
import { drawBullets } from './draw-bullets.ts';
import { drawEntities } from './draw-entities.ts';
import { drawHealthBars } from './draw-health-bars.ts';
import { drawPlayers } from './draw-players.ts';
import { drawBackground, drawObstacles, drawOrbs, drawPlaces } from './draw-scenery.ts';
import { drawZombie } from './draw-zombies.ts';
import type { Context2D } from './paint.ts';
import { PixelGrid } from './pixel-grid.ts';
import { spritesOf } from './sprites.ts';

/** Draws one frame, and leaves the context in world units. */
export function drawFrame(ctx: Context2D, camera: Rect & { scale: number }, frame: Frame, now: number): void {
  const zoom = ctx.canvas.width / camera.width;
  const pixel = 1 / camera.scale;
  ctx.setTransform(zoom, 0, 0, zoom, -camera.x * zoom, -camera.y * zoom);
  ctx.lineJoin = 'round';
  spritesOf(ctx).beginFrame();
  const pixels = new PixelGrid(ctx, camera, zoom);
  const { terrain, rules, self, speaker } = frame;
  const players = (self ? [...frame.players, self] : frame.players).filter(
    (player) => player.alive && contains(camera, player, 100),
  );
  const zombies = frame.zombies.filter((zombie) => contains(camera, zombie, 2 * zombie.radius));

  drawBackground(ctx, pixels, camera, terrain);
  drawObstacles(ctx, camera, terrain, zoom);
  drawPlaces(ctx, camera, terrain, zoom, pixel);
  drawGrounds(ctx, camera, frame, pixel);
  drawOutposts(
    ctx,
    camera,
    terrain,
    castOf(frame),
    { self, speaker, now, opened: frame.roster.mission?.doors },
    zoom,
    pixel,
  );
  drawOrbs(ctx, camera, frame.orbs, zoom);
  drawEntities(ctx, camera, frame.entities, 'ground', pixel);
  drawFallen(ctx, frame.fallen, pixel, now);
  drawBullets(ctx, camera, frame.bullets, rules, zoom, pixel);
  for (const zombie of zombies) drawZombie(ctx, zombie, rules, zoom);
  drawPlayers(ctx, players, frame, rules, zoom, pixel);
  drawHealthBars(
    ctx,
    pixels,
    zombies.filter(({ hp }) => hp < 100),
  );
  drawHealthBars(
    ctx,
    pixels,
    frame.entities.flatMap((entity) => (entity.kind === 'turret' ? { ...entity, hp: entity.health * 100 } : [])),
  );
  drawHealthBars(ctx, pixels, players);
  drawEntities(ctx, camera, frame.entities, 'overhead', pixel);
  drawGoals(ctx, camera, frame, pixel, now);
  drawSigns(ctx, camera, frame, pixel);
}
