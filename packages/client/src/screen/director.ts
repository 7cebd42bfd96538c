import type { Frame } from '@guncircle/sdk';
import { distance, lerp, type Point, type Rect, restCamera } from '@guncircle/shared';

/** How much of the world a close view shows, from top to bottom. */
const CLOSE_HEIGHT = 1100;
const BORDER = 40;
const FIGHT_DISTANCE = 550;
/** It stays with one player for at least this long. */
const SHOT_MS = 4000;
const GLIDE_SECONDS = 0.45;

/** The big screen's camera. It shows the whole map, or follows the action. */
export class Director implements Rect {
  x = 0;
  y = 0;
  width = 1;
  height = 1;
  scale = 1;
  private centre: Point | null = null;
  private starId = 0;
  private chosenAt = -Infinity;
  private aimedAt = 0;

  /** `width` and `height` are the canvas's, in CSS pixels. */
  aim(frame: Frame, isClose: boolean, width: number, height: number, now: number): void {
    const { size } = frame.terrain;
    const middle = { x: size / 2, y: size / 2 };
    this.scale = isClose ? height / CLOSE_HEIGHT : Math.min(width, height) / (size + 2 * BORDER);
    this.width = width / this.scale;
    this.height = height / this.scale;
    const star = (isClose && this.star(frame, now)) || this.centre || middle;
    const goal = isClose
      ? { x: restCamera(star.x, this.width, size), y: restCamera(star.y, this.height, size) }
      : middle;
    const kept = isClose ? Math.exp(-(now - this.aimedAt) / 1000 / GLIDE_SECONDS) : 0;
    const last = this.centre ?? goal;
    this.centre = { x: lerp(goal.x, last.x, kept), y: lerp(goal.y, last.y, kept) };
    this.aimedAt = now;
    this.x = this.centre.x - this.width / 2;
    this.y = this.centre.y - this.height / 2;
  }

  /** A flag's carrier, or else whoever has the most enemies about them. People count for more than bots. */
  private star({ players, zombies, match }: Frame, now: number): Point | undefined {
    const current = players.find(({ id }) => id === this.starId);
    if (current && now < this.chosenAt + SHOT_MS) return current;
    const interestIn = (player: Frame['players'][number]): number => {
      const isNear = (other: Point): boolean => distance(player, other) < FIGHT_DISTANCE;
      const enemies = players.filter((it) => it !== player && (it.team === 0 || it.team !== player.team) && isNear(it));
      const carries = match.markers.some(({ kind, id }) => kind === 'flag' && id === player.id);
      return enemies.length + zombies.filter(isNear).length / 4 + (carries ? 10 : 0) + (player.bot ? 0 : 1.5);
    };
    const [best] = players
      .map((player) => ({ player, interest: interestIn(player) }))
      .sort((a, b) => b.interest - a.interest);
    this.starId = best?.player.id ?? 0;
    this.chosenAt = now;
    return best?.player;
  }
}
