import {
  distance,
  FIGHT_TICKS,
  FULL_TURN,
  isInOutpost,
  packPlayerLook,
  secondsToTicks,
  zoneAtXY,
} from '@guncircle/shared';
import { findChest } from '../players/chests.ts';
import { killThoseWithNoHealth } from '../players/death.ts';
import { regenerate } from '../players/growth.ts';
import { runInputs } from '../players/inputs.ts';
import { isPlayer, type Player } from '../world/entity-types.ts';
import { isAllyOf, isUntouchable } from '../world/sight.ts';
import type { EntityKind } from '../world/world.ts';
import { collectOrbs } from './orb.ts';

export const REVEAL_DISTANCE = 150;
export const REVEAL_TICKS = secondsToTicks(1.5);

export const playerKind: EntityKind<Player> = {
  id: 'player',
  channel: 'tracked',
  outlastsDeath: true,
  move: runInputs,
  act(world, player) {
    if (!player.alive) return;
    player.cover = zoneAtXY(world.terrain, player.x, player.y, 'cover')?.id ?? null;
    player.sheltered = player.fighting === 0 && isInOutpost(world.terrain, player);
    if (player.sheltered) player.shelteredAt = world.tick;
    findChest(world, player);
  },
  // Or anyone could shove a player out of a conversation and into the open.
  collision: { isPushed: ({ alive, sheltered }) => alive && !sheltered },
  upkeep(world) {
    for (const player of world.players) if (player.alive) collectOrbs(world, player);
    killThoseWithNoHealth(world);
    for (const player of world.players) {
      if (player.alive) regenerate(world, player);
      if (world.tick >= player.comboEndsAt) player.combo = 0;
    }
  },
  isImmune: isUntouchable,
  hurt(world, player, { source, team }) {
    player.hurtAt = world.tick;
    player.fighting = FIGHT_TICKS;
    player.lastAttacker = source;
    player.lastAttackTeam = team;
  },
  look: (_, player) => packPlayerLook(player),
  facing: ({ aim }) => aim / FULL_TURN,
  isInPlainSight: ({ cover }) => cover === null,
  isHiddenFrom(world, player, viewer) {
    if (player.cover === null || world.tick - player.firedAt < REVEAL_TICKS || isAllyOf(player, viewer)) return false;
    const sharesCover = isPlayer(viewer) && viewer.cover === player.cover;
    return !(viewer.alive && (sharesCover || distance(viewer, player) < REVEAL_DISTANCE));
  },
};
