import type { ArenaEvent } from '@guncircle/sdk';
import type { Point } from '@guncircle/shared';
import { COLOURS, type Pen } from './paint.ts';

const HIT_MS = 260;
const HURT_MS = 900;
const HURT_RADIUS = 96;
const MAX_HURTS = 8;

/** A cross at the pointer or the reticle for a hit, and an arc round the player on the side that a blow came from. */
export class HitMarks {
  private hit = { at: -Infinity, fatal: false };
  private hurts: { at: number; from: number }[] = [];

  note(event: ArenaEvent, now: number): void {
    if (event.type === 'hit') this.hit = { at: now, fatal: event.fatal };
    if (event.type === 'hurt') this.hurts = [...this.hurts.slice(1 - MAX_HURTS), { at: now, from: event.from }];
  }

  draw(pen: Pen, self: Point, pointer: Point | null, now: number): void {
    pen.strokeStyle = COLOURS.enemy;
    pen.lineWidth = 6;
    for (const { at, from } of this.hurts) {
      if (now > at + HURT_MS) continue;
      pen.globalAlpha = 0.8 * Math.min(1, 1 - (now - at) / HURT_MS);
      pen.beginPath();
      pen.arc(self.x, self.y, HURT_RADIUS, from - 0.3, from + 0.3);
      pen.stroke();
    }
    if (pointer && now < this.hit.at + HIT_MS) {
      pen.globalAlpha = Math.min(1, 2 * (1 - (now - this.hit.at) / HIT_MS));
      pen.strokeStyle = this.hit.fatal ? COLOURS.enemy : '#fff';
      pen.lineWidth = 3;
      pen.beginPath();
      for (const dx of [-1, 1]) {
        for (const dy of [-1, 1]) {
          pen.moveTo(pointer.x + dx * 9, pointer.y + dy * 9);
          pen.lineTo(pointer.x + dx * 18, pointer.y + dy * 18);
        }
      }
      pen.stroke();
    }
    pen.globalAlpha = 1;
  }
}
