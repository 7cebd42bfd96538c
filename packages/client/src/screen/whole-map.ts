import type { Frame } from '@guncircle/sdk';
import { PLAYER_RADIUS } from '@guncircle/shared';

/** In CSS pixels. */
const LEAST_RADIUS = 9;

/** From so far, bodies are drawn larger than life, and only people are named. */
export function forWholeMap(frame: Frame, scale: number): Frame {
  const radius = Math.max(PLAYER_RADIUS, Math.round(LEAST_RADIUS / scale));
  return {
    ...frame,
    players: frame.players.map((it) => ({ ...it, radius, name: it.bot ? '' : it.name, bot: false, outfit: 0 })),
  };
}
