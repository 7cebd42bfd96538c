import type { ArenaEvent } from '@guncircle/sdk';
import type { Point } from '@guncircle/shared';
import { COLOURS, type Context2D } from './paint.ts';

const HIT_MS = 260;
const HURT_MS = 900;
const HURT_RADIUS = 96;
const MAX_HURTS = 8;

/** A cross at the pointer or the reticle for a hit, and an arc round the player on the side that harm came from. */
export class HitMarks {
  private hit = { at: -Infinity, fatal: false };
  private hurts: { at: number; from: number }[] = [];

  note(event: ArenaEvent, now: number): void {
    if (event.type === 'hit') this.hit = { at: now, fatal: event.fatal };
    if (event.type === 'hurt') this.hurts = [...this.hurts.slice(1 - MAX_HURTS), { at: now, from: event.from }];
  }

  draw(ctx: Context2D, self: Point, pointer: Point | null, now: number): void {
    ctx.strokeStyle = COLOURS.enemy;
    ctx.lineWidth = 6;
    for (const { at, from } of this.hurts) {
      if (now > at + HURT_MS) continue;
      ctx.globalAlpha = 0.8 * Math.min(1, 1 - (now - at) / HURT_MS);
      ctx.beginPath();
      ctx.arc(self.x, self.y, HURT_RADIUS, from - 0.3, from + 0.3);
      ctx.stroke();
    }
    if (pointer && now < this.hit.at + HIT_MS) {
      ctx.globalAlpha = Math.min(1, 2 * (1 - (now - this.hit.at) / HIT_MS));
      ctx.strokeStyle = this.hit.fatal ? COLOURS.enemy : '#fff';
      ctx.lineWidth = 3;
      ctx.beginPath();
      for (const dx of [-1, 1]) {
        for (const dy of [-1, 1]) {
          ctx.moveTo(pointer.x + dx * 9, pointer.y + dy * 9);
          ctx.lineTo(pointer.x + dx * 18, pointer.y + dy * 18);
        }
      }
      ctx.stroke();
    }
    ctx.globalAlpha = 1;
  }
}
