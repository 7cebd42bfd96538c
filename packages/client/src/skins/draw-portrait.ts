import { type Outfit, PLAYER_RADIUS, type Rect } from '@guncircle/shared';
import { t } from '@guncircle/shared/words';
import { drawMark } from '../arena/draw-marks.ts';
import type { Context2D } from '../arena/paint.ts';
import { pictureOf, stampPicture } from '../arena/pictures.ts';
import { drawBody } from './draw-body.ts';
import { drawGun, type GunShape } from './draw-gun.ts';
import { drawPicturedBody } from './draw-pictured.ts';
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
  /** Leaves out the theme's pictures, which would hide a skin that is on show. */
  isBare?: boolean;
  /** What must be seen, in world units from the circle's centre. It widens for a long name, while that stays readable. */
  view?: Rect;
}

const CENTRE = { x: 0, y: 0, radius: PLAYER_RADIUS };
const WHOLE_FIGURE: Rect = { x: -56, y: -68, width: 112, height: 122 };
const SMALLEST_TEXT_PIXELS = 11;
/** Shows off the tag in place of a name that is too long for the picture. */
const SHORT_NAME = t('You');

/** Fills a canvas of any size with one player, drawn by the arena's own code. */
export function drawPortrait(canvas: HTMLCanvasElement, pose: Pose): void {
  const { outfit, gun, enemy = false, marked, aimAngle = 0, view = WHOLE_FIGURE } = pose;
  if (canvas.width === 0 || canvas.height === 0) return;
  const ctx = canvas.getContext('2d') as Context2D;
  ctx.resetTransform();
  ctx.clearRect(0, 0, canvas.width, canvas.height);
  ctx.font = tagFont(TAG_SIZE);
  const widthFor = (text?: string): number => Math.max(view.width, text ? 2 * tagReach(ctx, text, TAG_SIZE).x : 0);
  const widestReadable = Math.max(view.width, (canvas.clientWidth * TAG_SIZE) / SMALLEST_TEXT_PIXELS);
  const name = widthFor(pose.name) > widestReadable ? SHORT_NAME : pose.name;
  const width = widthFor(name);
  const zoom = Math.min(canvas.width / width, canvas.height / view.height);
  ctx.translate(canvas.width / 2, canvas.height / 2);
  ctx.scale(zoom, zoom);
  ctx.translate(-view.x - view.width / 2, -view.y - view.height / 2);
  const side = enemy ? 'enemy' : 'self';
  if (marked) drawMark(ctx, CENTRE, side, zoom);
  const [ownBody, ownGun] = pose.isBare ? [] : [pictureOf('bodies'), pictureOf('guns')];
  if (ownBody) drawPicturedBody(ctx, ownBody, { ...CENTRE, aimAngle }, outfit.body, side, zoom);
  else drawBody(ctx, CENTRE, outfit.body, side, zoom);
  if (gun && ownGun)
    stampPicture(ctx, ownGun, CENTRE, { width: gun.barrelLength, angle: aimAngle, isHeld: true }, zoom);
  else if (gun) drawGun(ctx, CENTRE, aimAngle, gun, outfit.gun, side);
  if (name) drawTag(ctx, name, 0, -PLAYER_RADIUS - TAG_RISE, TAG_SIZE, outfit.tag, side, zoom);
}
