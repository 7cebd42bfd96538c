import { areAllies, contains, distance, type Rect, secondsToTicks } from '@guncircle/shared';
import type { Body, Player, World } from './world.ts';

export const REVEAL_DISTANCE = 150;
export const REVEAL_TICKS = secondsToTicks(1.5);

/** The one rule for who sees whom. Snapshots and bots both go by it. */
export function canSee(world: World, viewer: Player, view: Rect, body: Body): boolean {
  if (body === viewer || !body.alive || !contains(view, body)) return false;
  return body.type === 'zombie' || !isHiddenFrom(world, viewer, body);
}

export function isHiddenFrom(world: World, watcher: Body, player: Player): boolean {
  if (!player.cover || world.tick - player.firedAt < REVEAL_TICKS || isAllyOf(player, watcher)) return false;
  const sharesCover = watcher.type === 'player' && watcher.cover === player.cover;
  return !(watcher.alive && (sharesCover || distance(watcher, player) < REVEAL_DISTANCE));
}

export const isAllyOf = (side: { team: number }, body: Body): boolean =>
  body.type === 'player' && areAllies(side, body);

/** Nothing hurts such a player, so bots and zombies leave them be. */
export const isUntouchable = (player: Player): boolean => player.shielded || player.sheltered;
