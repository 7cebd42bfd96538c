import {
  type Ability,
  abilityOf,
  abilityPhase,
  classOf,
  distance,
  FIGHT_TICKS,
  FULL_TURN,
  isInOutpost,
  packPlayerLook,
  zoneAtXY,
} from '@guncircle/shared';
import { smoulder } from '../combat/afflictions.ts';
import { noteWound } from '../combat/wounds.ts';
import { findChest } from '../players/chests.ts';
import { ASSIST_TICKS, killThoseWithNoHealth } from '../players/death.ts';
import { regenerate } from '../players/growth.ts';
import { scorch } from '../players/hazards.ts';
import { runInputs } from '../players/inputs.ts';
import { isPlayer, type Player } from '../world/entity-types.ts';
import { isAllyOf, isConcealed, isScannedBy, isUntouchable } from '../world/sight.ts';
import type { EntityKind, World } from '../world/world.ts';
import { collectOrbs } from './orb.ts';

export const REVEAL_DISTANCE = 150;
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
    noteAbility(world, player);
    smoulder(world, player);
    scorch(world, player);
    findChest(world, player);
  },
  // Or anyone could shove a player out of a conversation and into the open.
  collision: { isPushed: ({ alive, sheltered }) => alive && !sheltered },
  upkeep(world) {
    // Orbs that vanished would trace the steps of a cloaked player.
    for (const player of world.players) if (player.alive && !player.cloaked) collectOrbs(world, player);
    killThoseWithNoHealth(world);
    for (const player of world.players) {
      if (player.alive) regenerate(world, player);
      player.burning = player.burn ? 1 : 0;
      if (world.tick >= player.comboEndsAt) player.combo = 0;
    }
  },
  isImmune: isUntouchable,
  hurt(world, player, event) {
    // Harm that is nobody's, such as from one's own barrel, leaves the credit with whoever was just attacking.
    if (event.source || world.tick - player.hurtAt > ASSIST_TICKS) {
      player.lastAttacker = event.source;
      player.lastAttackTeam = event.team;
      player.lastAttackLife = event.life;
    }
    player.lastMeans = event.means;
    player.hurtAt = world.tick;
    player.fighting = FIGHT_TICKS;
    if (player.cloaked) player.usingAbility = player.cloaked = false;
    noteWound(world, player, event, ASSIST_TICKS);
  },
  look: ({ rules }, player) =>
    packPlayerLook({
      abilityPhase: abilityPhase(rules, player),
      shielded: player.shielded,
      charging: player.charge > 0,
      slowed: player.slowed > 0,
      burning: player.burn !== null,
      gun: player.gun,
      branch: player.branch,
    }),
  facing: ({ aim }) => aim / FULL_TURN,
  isInPlainSight: ({ cover, cloaked }) => cover === null && !cloaked,
  isHiddenFrom(world, player, viewer) {
    if (!isConcealed(world, player) || isAllyOf(player, viewer) || isScannedBy(viewer, player)) return false;
    const sharesCover = !player.cloaked && isPlayer(viewer) && viewer.cover === player.cover;
    return !(viewer.alive && (sharesCover || distance(viewer, player) < REVEAL_DISTANCE));
  },
};

function noteAbility({ rules }: World, player: Player): void {
  const kind =
    player.usingAbility && abilityPhase(rules, player) === 'active' ? classOf(rules, player).timing.kind : null;
  player.cloaked = kind === 'cloak';
  player.scanRadius = kind === 'scan' ? (abilityOf(rules, player) as Ability<'scan'>).radius : 0;
}
