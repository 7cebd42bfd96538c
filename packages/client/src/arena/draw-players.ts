import type { ShownPlayer } from '@guncircle/sdk';
import { classOf, gunOf, type Point, type Rules } from '@guncircle/shared';
import { COLOURS, FONT, fillAndRim, type Pen, traceCircle } from './paint.ts';

const BAR_WIDTH = 52;
const BAR_HEIGHT = 6;
const BAR_GAP = 16;
/** In multiples of the font's size. */
const MAX_NAME_WIDTH = 12;

export function drawBody(pen: Pen, player: ShownPlayer, own: boolean, rules: Rules): void {
  const { x, y, radius, aimAngle } = player;
  if (player.shielded) {
    traceCircle(pen, x, y, radius + 10);
    fillAndRim(pen, 'rgb(190 230 255 / 16%)', '#bfe6ff', 2);
  }
  // Rims are larger shapes underneath, because a fill costs far less than a stroke without a graphics card.
  pen.fillStyle = own ? COLOURS.selfRim : COLOURS.enemyRim;
  traceCircle(pen, x, y, radius);
  pen.fill();
  pen.fillStyle = own ? COLOURS.self : COLOURS.enemy;
  traceCircle(pen, x, y, radius - 3);
  pen.fill();
  // One pip on the back for each class chosen.
  const { tier } = classOf(rules, player);
  pen.fillStyle = '#fff';
  for (let pip = 0; pip < tier; pip++) {
    const angle = aimAngle + Math.PI + (pip - (tier - 1) / 2) * 0.65;
    traceCircle(pen, x + Math.cos(angle) * 12, y + Math.sin(angle) * 12, 2.6);
    pen.fill();
  }
}

export function drawGun(pen: Pen, player: ShownPlayer, rules: Rules): void {
  const { barrelLength, barrelWidth, bulletColor } = gunOf(rules, player);
  const side = barrelWidth + 8;
  const angle = player.aimAngle + player.recoil;
  pen.translate(player.x, player.y);
  pen.rotate(angle);
  drawGunPart(pen, 10, barrelLength - 10, barrelWidth, COLOURS.gun);
  drawGunPart(pen, 5, side, side, '#9aa1b5');
  pen.fillStyle = bulletColor;
  pen.fillRect(barrelLength - 6, 1 - barrelWidth / 2, 3, barrelWidth - 2);
  // Undone by hand, because save() costs as much as the rest of the gun.
  pen.rotate(-angle);
  pen.translate(-player.x, -player.y);
}

function drawGunPart(pen: Pen, from: number, length: number, width: number, colour: string): void {
  pen.fillStyle = COLOURS.gunRim;
  pen.fillRect(from - 1, -width / 2 - 1, length + 2, width + 2);
  pen.fillStyle = colour;
  pen.fillRect(from + 1, 1 - width / 2, length - 2, width - 2);
}

/** Tags keep a readable size in a small window. `pixel` is the size of a CSS pixel in world units. */
export function drawNameTags(pen: Pen, players: ShownPlayer[], pixel: number): void {
  const size = Math.round(Math.max(16, 12 * pixel));
  const baseline = (player: ShownPlayer): number => player.y - player.radius - BAR_GAP - 6;
  pen.textAlign = 'center';
  pen.font = `600 ${size}px ${FONT}`;
  pen.fillStyle = '#fff';
  for (const player of players) pen.fillText(player.name, player.x, baseline(player), MAX_NAME_WIDTH * size);
  // On a line of its own, where no name can imitate it.
  pen.font = `700 ${Math.round(size * 0.65)}px ${FONT}`;
  pen.fillStyle = '#a9adc7';
  for (const player of players) if (player.bot) pen.fillText('BOT', player.x, baseline(player) - size);
}

export function drawHealthBar(pen: Pen, { x, y, radius }: Point & { radius: number }, share: number): void {
  const left = x - BAR_WIDTH / 2;
  const top = y - radius - BAR_GAP;
  pen.fillStyle = COLOURS.bar;
  pen.fillRect(left - 1.5, top - 1.5, BAR_WIDTH + 3, BAR_HEIGHT + 3);
  pen.fillStyle = COLOURS.health;
  pen.fillRect(left, top, BAR_WIDTH * Math.min(1, share), BAR_HEIGHT);
}
