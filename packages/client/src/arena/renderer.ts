import type { Frame } from '@guncircle/sdk';
import { contains, type Npc } from '@guncircle/shared';
import { drawOutposts } from '../outposts/draw-outposts.ts';
import { drawFallen } from '../rooms/draw-fallen.ts';
import type { Camera } from './camera.ts';
import { drawBullets } from './draw-bullets.ts';
import { drawEntities } from './draw-entities.ts';
import { drawHealthBar, drawPlayers } from './draw-players.ts';
import { drawBackground, drawObstacles, drawOrbs } from './draw-scenery.ts';
import { drawZombie } from './draw-zombies.ts';
import type { Context2D } from './paint.ts';

/** Draws one frame, and leaves the context in world units. `speaker` is the character that is talking. */
export function drawFrame(ctx: Context2D, camera: Camera, frame: Frame, speaker: Npc | null, now: number): void {
  const zoom = ctx.canvas.width / camera.width;
  const pixel = 1 / camera.scale;
  ctx.setTransform(zoom, 0, 0, zoom, -camera.x * zoom, -camera.y * zoom);
  ctx.lineJoin = 'round';
  const { terrain, rules, self } = frame;
  const players = (self ? [...frame.players, self] : frame.players).filter(
    (player) => player.alive && contains(camera, player, 100),
  );
  const zombies = frame.zombies.filter((zombie) => contains(camera, zombie, 60));

  drawBackground(ctx, camera, terrain.size);
  drawObstacles(ctx, camera, terrain);
  drawOutposts(ctx, camera, terrain, rules.npcs, { self, speaker, now }, zoom, pixel);
  drawOrbs(ctx, camera, frame.orbs);
  drawEntities(ctx, frame.entities);
  drawFallen(ctx, frame.fallen, pixel, now);
  drawBullets(ctx, camera, frame.bullets, rules, pixel);
  for (const zombie of zombies) drawZombie(ctx, zombie, rules, zoom);
  drawPlayers(ctx, players, frame, rules, zoom, pixel);
  for (const zombie of zombies) if (zombie.hp < 100) drawHealthBar(ctx, zombie, zombie.hp / 100);
  for (const player of players) drawHealthBar(ctx, player, player.hp / player.maxHp);
}
