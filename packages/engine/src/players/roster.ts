import { NO_TEAM, newLife, PLAYER_RADIUS, type Point, secondsToTicks, WATCHER_ID } from '@guncircle/shared';
import { teamFor } from '../match/sides.ts';
import { closeTally, openTally } from '../match/tallies.ts';
import { newId } from '../world/entities.ts';
import type { Player } from '../world/entity-types.ts';
import { BODY_FRACTIONS, expectFractions } from '../world/fractions.ts';
import { createHistory } from '../world/history.ts';
import { createInputQueue } from '../world/input-queue.ts';
import type { World } from '../world/world.ts';
import { killPlayer } from './death.ts';
import { spawn } from './spawning.ts';

/** Ids go round slowly, so that one is not given again while news of its last owner is on the way. */
const MAX_PLAYER_ID = 1000;
const LONG_AGO = -1_000_000;
/** Whoever leaves this soon after being hurt has fled a fight. */
const FLEEING_TICKS = secondsToTicks(5);

/** `team` outranks the match's own choice. */
export function addPlayer(world: World, name: string, bot: boolean = false, near?: Point, team?: number): Player {
  const player = createPlayer(world, newId(world, 'player', MAX_PLAYER_ID), name, bot);
  if (world.mode.admits?.(world, world.modeState) ?? true) {
    player.team = team ?? teamFor(world, bot);
    spawn(world, player, near);
    openTally(world, player);
  } else sideline(world, player);
  world.players.push(player);
  world.playersById.set(player.id, player);
  return player;
}

/** Leaving counts as dying, and whoever was winning the fight gets the kill. */
export function removePlayer(world: World, player: Player): void {
  const isFleeing = player.hp < player.maxHp && world.tick - player.hurtAt < FLEEING_TICKS;
  if (player.alive) killPlayer(world, player, isFleeing ? player.lastAttacker : null, player.lastAttackTeam);
  world.players.splice(world.players.indexOf(player), 1);
  world.playersById.delete(player.id);
  closeTally(world, player);
}

export const createWatcher = (world: World): Player => sideline(world, createPlayer(world, WATCHER_ID, '', false));

function sideline({ terrain }: World, player: Player): Player {
  return Object.assign(player, { alive: false, x: terrain.size / 2, y: terrain.size / 2 });
}
function createPlayer(world: World, id: number, name: string, bot: boolean): Player {
  const player: Player = {
    kind: 'player',
    id,
    name,
    bot,
    hasProfile: false,
    team: NO_TEAM,
    outfit: 0,
    radius: PLAYER_RADIUS,
    history: createHistory(),
    inputs: createInputQueue(),
    hp: 0,
    maxHp: 0,
    xp: 0,
    rank: 0,
    kills: 0,
    coins: 0,
    unsavedCoins: 0,
    combo: 0,
    comboEndsAt: 0,
    medkits: 0,
    looted: 0,
    profileDoors: 0,
    burning: 0,
    perkPicks: 0,
    lastRanks: [],
    cover: null,
    sheltered: false,
    cloaked: false,
    scanRadius: 0,
    abilityEndsAt: 0,
    burn: null,
    wounds: [],
    rammed: [],
    lastAttackLife: 0,
    lastMeans: 0,
    zombieKills: 0,
    shelteredAt: LONG_AGO,
    spawnedAt: LONG_AGO,
    firedAt: LONG_AGO,
    revealedAt: LONG_AGO,
    hurtAt: LONG_AGO,
    diedAt: LONG_AGO,
    lastAttacker: null,
    lastAttackTeam: NO_TEAM,
    death: null,
    killer: null,
    ...newLife(world.rules, 0, 0, 0),
  };
  return expectFractions(player, [...BODY_FRACTIONS, 'cooldown']);
}
