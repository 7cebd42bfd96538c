import { type Outfit, PLAYER_RADIUS, type Rect } from '@guncircle/shared';
import { drawMark } from '../arena/draw-marks.ts';
import type { Pen } from '../arena/paint.ts';
import { drawBody } from './draw-body.ts';
import { drawGun, type GunShape } from './draw-gun.ts';
import { drawTag, TAG_RISE, TAG_SIZE, tagFont, tagReach } from './draw-tag.ts';

export interface Pose {
  outfit: Outfit;
  /** Without one, the circle is unarmed. */
  gun?: GunShape;
  /** Without one, there is no tag. */
  name?: string;
  /** Red, instead of blue. */
  enemy?: boolean;
  /** With the shape that tells its side in colour-blind mode. */
  marked?: boolean;
  aimAngle?: number;
  /** What must be seen, in world units from the circle's centre. It widens for a long name, while that stays readable. */
  view?: Rect;
}

const CENTRE = { x: 0, y: 0, radius: PLAYER_RADIUS };
const WHOLE_FIGURE: Rect = { x: -56, y: -68, width: 112, height: 122 };
const SMALLEST_TEXT_PIXELS = 11;
/** Shows off the tag in place of a name that is too long for the picture. */
const SHORT_NAME = 'You';

/** Fills a canvas of any size with one player, drawn by the arena's own code. */
export function drawPortrait(canvas: HTMLCanvasElement, pose: Pose): void {
  const { outfit, gun, enemy = false, marked, aimAngle = 0, view = WHOLE_FIGURE } = pose;
  if (canvas.width === 0 || canvas.height === 0) return;
  const pen = canvas.getContext('2d') as Pen;
  pen.resetTransform();
  pen.clearRect(0, 0, canvas.width, canvas.height);
  pen.font = tagFont(TAG_SIZE);
  pen.textAlign = 'center';
  const widthFor = (text?: string): number => Math.max(view.width, text ? 2 * tagReach(pen, text, TAG_SIZE).x : 0);
  const widestReadable = Math.max(view.width, (canvas.clientWidth * TAG_SIZE) / SMALLEST_TEXT_PIXELS);
  const name = widthFor(pose.name) > widestReadable ? SHORT_NAME : pose.name;
  const width = widthFor(name);
  const zoom = Math.min(canvas.width / width, canvas.height / view.height);
  pen.translate(canvas.width / 2, canvas.height / 2);
  pen.scale(zoom, zoom);
  pen.translate(-view.x - view.width / 2, -view.y - view.height / 2);
  const side = enemy ? 'enemy' : 'self';
  if (marked) drawMark(pen, CENTRE, side, zoom);
  drawBody(pen, CENTRE, outfit.body, side, zoom);
  if (gun) drawGun(pen, CENTRE, aimAngle, gun, outfit.gun, side);
  if (name) drawTag(pen, name, 0, -PLAYER_RADIUS - TAG_RISE, TAG_SIZE, outfit.tag, side, zoom);
}
