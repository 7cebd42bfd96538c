import type { Frame } from '@guncircle/sdk';
import { contains, type Rules, type Terrain } from '@guncircle/shared';
import type { Camera } from './camera.ts';
import { drawBullets } from './draw-bullets.ts';
import { drawHealthBar, drawPlayers } from './draw-players.ts';
import { drawBackground, drawObstacles, drawOrbs } from './draw-scenery.ts';
import { drawZombie } from './draw-zombies.ts';
import type { Pen } from './paint.ts';

/** Draws one frame, and leaves the pen in world units. */
export function drawFrame(pen: Pen, camera: Camera, frame: Frame, terrain: Terrain, rules: Rules): void {
  const zoom = pen.canvas.width / camera.width;
  const pixel = 1 / camera.scale;
  pen.setTransform(zoom, 0, 0, zoom, -camera.x * zoom, -camera.y * zoom);
  pen.lineJoin = 'round';
  const players = [...frame.players, frame.self].filter((player) => player.alive && contains(camera, player, 100));
  const zombies = frame.zombies.filter((zombie) => contains(camera, zombie, 60));

  drawBackground(pen, camera, terrain.size);
  drawObstacles(pen, camera, terrain);
  drawOrbs(pen, camera, frame.orbs);
  drawBullets(pen, camera, frame.bullets, rules, pixel);
  for (const zombie of zombies) drawZombie(pen, zombie, rules, zoom);
  drawPlayers(pen, players, frame.self, rules, zoom, pixel);
  for (const zombie of zombies) if (zombie.hp < 100) drawHealthBar(pen, zombie, zombie.hp / 100);
  for (const player of players) drawHealthBar(pen, player, player.hp / player.maxHp);
}
