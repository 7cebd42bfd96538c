import type { Frame, ShownPlayer } from '@guncircle/sdk';
import { classOf, gunOf, NO_TEAM, type Outfit, type Rules, unpackOutfit } from '@guncircle/shared';
import { t } from '@guncircle/shared/words';
import { TEAM_PATHS, teamColour } from '../match/teams.tsx';
import { colourBlind } from '../settings/preferences.ts';
import { drawBody } from '../skins/draw-body.ts';
import { drawGun, stampGun } from '../skins/draw-gun.ts';
import { drawPicturedBody } from '../skins/draw-pictured.ts';
import { drawTag, TAG_RISE, TAG_SIZE } from '../skins/draw-tag.ts';
import { drawAbility, drawAfflictions, opacityOf } from './draw-conditions.ts';
import { drawMark } from './draw-marks.ts';
import { drawOutline } from './draw-outline.ts';
import {
  COLOURS,
  type Context2D,
  FONT,
  fillAndRim,
  fillCircle,
  LEAST_TEXT,
  type Side,
  TEAM_SIDES,
  traceCircle,
} from './paint.ts';
import { bodyPicture, pictureOf, stampPicture } from './pictures.ts';
import { spritesOf } from './sprites.ts';

const wardrobes = new WeakMap<Rules, Map<number, Outfit>>();

export function outfitOf(rules: Rules, { outfit: packed }: ShownPlayer): Outfit {
  let wardrobe = wardrobes.get(rules);
  if (!wardrobe) {
    wardrobe = new Map();
    wardrobes.set(rules, wardrobe);
  }
  if (!wardrobe.has(packed)) wardrobe.set(packed, unpackOutfit(rules.skins, packed));
  return wardrobe.get(packed) as Outfit;
}

/** `zoom` is canvas pixels to a world unit, and `pixel` is the size of a CSS pixel in world units. */
export function drawPlayers(
  ctx: Context2D,
  players: ShownPlayer[],
  { self, followed, viewer, match, terrain }: Pick<Frame, 'self' | 'followed' | 'viewer' | 'match' | 'terrain'>,
  rules: Rules,
  zoom: number,
  pixel: number,
): void {
  const hasTeams = match.sides === 'teams';
  const isNeutral = hasTeams && viewer.team === NO_TEAM;
  const markOf = (player: ShownPlayer): 'self' | 'ally' | 'enemy' =>
    player === (self ?? followed) ? 'self' : player.ally ? 'ally' : 'enemy';
  const sideOf = (player: ShownPlayer): Side => (isNeutral && TEAM_SIDES[player.team - 1]) || markOf(player);
  const marksAll = colourBlind.peek();
  // Marks first, so that none covers a neighbour's body.
  for (const player of players) {
    const side = markOf(player);
    if (player === followed) drawMark(ctx, player, 'followed', zoom);
    if (marksAll || side === 'ally') drawMark(ctx, player, side, zoom);
  }
  drawFighters(ctx, players, sideOf, rules, zoom, !terrain.isPeaceful);
  if (isNeutral || (hasTeams && match.scores.length > 2))
    for (const player of players) drawTeamBadge(ctx, player, pixel, zoom);
  // Tags keep a readable size in a small window.
  const size = Math.round(Math.max(TAG_SIZE, 12 * pixel));
  const baseline = ({ y, radius }: ShownPlayer): number => y - radius - TAG_RISE;
  for (const player of players)
    drawTag(ctx, player.name, player.x, baseline(player), size, outfitOf(rules, player).tag, sideOf(player), zoom);
  if (!players.some(({ bot }) => bot)) return;
  // On a line of its own, where no name or tag can imitate it.
  ctx.font = `700 ${Math.ceil(Math.max(size * 0.65, LEAST_TEXT * pixel))}px ${FONT}`;
  ctx.textAlign = 'center';
  ctx.fillStyle = '#a9adc7';
  for (const player of players) if (player.bot) ctx.fillText(t('BOT'), player.x, baseline(player) - size * 1.25);
}

/** Their bodies and guns, with nothing that names them. */
export function drawFighters(
  ctx: Context2D,
  players: ShownPlayer[],
  sideOf: (player: ShownPlayer) => Side,
  rules: Rules,
  zoom: number,
  hasGuns: boolean = true,
): void {
  for (const player of players) drawAbility(ctx, player, rules, COLOURS[sideOf(player)]);
  for (const player of players) {
    if (player.shielded) drawShield(ctx, player, zoom);
    const { body } = outfitOf(rules, player);
    const { outline, tier } = classOf(rules, player);
    ctx.globalAlpha = opacityOf(rules, player);
    const picture = bodyPicture(rules, player.branch);
    if (picture) {
      drawPicturedBody(ctx, picture, player, body, sideOf(player), zoom);
      continue;
    }
    if (outline) drawOutline(ctx, player, outline, sideOf(player), zoom);
    drawBody(ctx, player, body, sideOf(player), zoom);
    drawPips(ctx, player, tier, body.colour !== null || body.style !== 'plain');
  }
  for (const player of players) {
    const draw: typeof stampGun = sideOf(player) === 'self' ? drawGun : stampGun;
    const angle = player.aimAngle + player.recoil;
    ctx.globalAlpha = opacityOf(rules, player);
    const gun = gunOf(rules, player);
    const picture = pictureOf('guns', gun.id);
    if (hasGuns && picture) stampPicture(ctx, picture, player, { width: gun.barrelLength, angle, isHeld: true }, zoom);
    else if (hasGuns) draw(ctx, player, angle, gun, outfitOf(rules, player).gun, sideOf(player), zoom);
    ctx.globalAlpha = 1;
    drawAfflictions(ctx, player);
  }
}

/** Where colour alone would not tell the teams apart. */
function drawTeamBadge(ctx: Context2D, { x, y, radius, team }: ShownPlayer, pixel: number, zoom: number): void {
  const size = Math.round(Math.max(10, 6 * pixel));
  spritesOf(ctx).draw(ctx, `team ${team} ${size}`, x - radius - size / 2, y + radius, size + 1, zoom, (sprite) => {
    fillCircle(sprite, 0, 0, size, COLOURS.bar);
    sprite.scale(size / 15, size / 15);
    sprite.translate(-12, -12);
    sprite.fillStyle = teamColour(team);
    sprite.fill(new Path2D(TEAM_PATHS[team - 1]));
  });
}

function drawShield(ctx: Context2D, { x, y, radius }: ShownPlayer, zoom: number): void {
  spritesOf(ctx).draw(ctx, `shield ${radius}`, x, y, radius + 12, zoom, (sprite) => {
    traceCircle(sprite, 0, 0, radius + 10);
    fillAndRim(sprite, 'rgb(190 230 255 / 16%)', '#bfe6ff', 2);
  });
}

/** One on the back for each class chosen. A rim keeps them from being lost in a skin. */
function drawPips(ctx: Context2D, { x, y, aimAngle }: ShownPlayer, count: number, rimmed: boolean): void {
  for (let pip = 0; pip < count; pip++) {
    const angle = aimAngle + Math.PI + (pip - (count - 1) / 2) * 0.65;
    const pipX = x + Math.cos(angle) * 12;
    const pipY = y + Math.sin(angle) * 12;
    if (rimmed) fillCircle(ctx, pipX, pipY, 4, COLOURS.bar);
    fillCircle(ctx, pipX, pipY, 2.6, '#fff');
  }
}
