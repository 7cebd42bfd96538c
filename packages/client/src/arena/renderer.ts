import type { Frame } from '@guncircle/sdk';
import { contains, type Npc, type Rules, type Terrain } from '@guncircle/shared';
import { drawPlaces } from '../outposts/draw-places.ts';
import { drawFallen } from '../rooms/draw-fallen.ts';
import type { Camera } from './camera.ts';
import { drawBullets } from './draw-bullets.ts';
import { drawEntities } from './draw-entities.ts';
import { drawHealthBar, drawPlayers } from './draw-players.ts';
import { drawBackground, drawObstacles, drawOrbs } from './draw-scenery.ts';
import { drawZombie } from './draw-zombies.ts';
import type { Pen } from './paint.ts';

/** A sign's second line is smaller than a name tag, and must still be read in a small window. */
const SIGN_SCALE = 1.15;

/** Draws one frame, and leaves the pen in world units. `speaker` is the character that is talking. */
export function drawFrame(
  pen: Pen,
  camera: Camera,
  frame: Frame,
  terrain: Terrain,
  rules: Rules,
  speaker: Npc | null,
  now: number,
): void {
  const zoom = pen.canvas.width / camera.width;
  const pixel = 1 / camera.scale;
  pen.setTransform(zoom, 0, 0, zoom, -camera.x * zoom, -camera.y * zoom);
  pen.lineJoin = 'round';
  const { state, vitals } = frame.self;
  const players = [...frame.players, frame.self].filter((player) => player.alive && contains(camera, player, 100));
  const zombies = frame.zombies.filter((zombie) => contains(camera, zombie, 60));

  drawBackground(pen, camera, terrain.size);
  drawObstacles(pen, camera, terrain);
  drawPlaces(pen, camera, terrain, rules.npcs, { state, vitals, speaker, now }, zoom, pixel * SIGN_SCALE);
  drawOrbs(pen, camera, frame.orbs);
  drawEntities(pen, frame.entities);
  drawFallen(pen, frame.fallen, pixel, now);
  drawBullets(pen, camera, frame.bullets, rules, pixel);
  for (const zombie of zombies) drawZombie(pen, zombie, rules, zoom);
  drawPlayers(pen, players, frame, rules, zoom, pixel);
  for (const zombie of zombies) if (zombie.hp < 100) drawHealthBar(pen, zombie, zombie.hp / 100);
  for (const player of players) drawHealthBar(pen, player, player.hp / player.maxHp);
}
