import { FIGHT_TICKS, maxHp, NO_TEAM, newLife, secondsToTicks, statFactor, TICK_RATE } from '@guncircle/shared';
import { alert } from '../zombies/behaviour.ts';
import { rewardZombieKill } from '../zombies/rewards.ts';
import { dropOrbs, gainXp } from './orbs.ts';
import { isUntouchable } from './sight.ts';
import { type Body, NO_GAINS, type Player, type World, type Zombie } from './world.ts';

export const REGEN_DELAY_TICKS = secondsToTicks(3);
/** The share of full health regained in a second. */
const REGEN_RATE = 0.03;
const MEDKIT_SHARE = 0.5;

export const killReward = (victim: Player): number => 40 + 6 * victim.level;

interface Kill {
  victim: Player;
  killer: Body | null;
  killerTeam: number;
}

const teamOf = (body: Body | null): number => (body?.type === 'player' ? body.team : NO_TEAM);

export function dealBlows(world: World): void {
  const kills: Kill[] = [];
  for (const blow of world.blows) {
    const { victim, attacker, bullet } = blow;
    const lands = victim.alive && victim.hp > 0 && !(victim.type === 'player' && isUntouchable(victim));
    if (!lands) blow.damage = 0;
    victim.hp -= blow.damage;
    const fatal = lands && victim.hp <= 0;
    world.events.push({ type: 'blow', blow, fatal });
    if (!lands) continue;
    if (victim.type === 'zombie') hurtZombie(world, victim, attacker);
    else {
      hurtPlayer(world, victim, attacker, bullet?.team ?? teamOf(attacker));
      if (fatal) kills.push({ victim, killer: attacker, killerTeam: victim.lastAttackTeam });
    }
  }
  world.blows.length = 0;
  killPlayers(world, kills);
}

function hurtZombie(world: World, zombie: Zombie, attacker: Body): void {
  zombie.alive = zombie.hp > 0;
  if (zombie.alive) alert(world, zombie, attacker);
  else if (attacker.type === 'player') rewardZombieKill(world, attacker, zombie);
}

function hurtPlayer(world: World, player: Player, attacker: Body, team: number): void {
  player.hurtAt = world.tick;
  player.fighting = FIGHT_TICKS;
  player.lastAttacker = attacker;
  player.lastAttackTeam = team;
}

export function killPlayer(
  world: World,
  victim: Player,
  killer: Body | null,
  killerTeam: number = teamOf(killer),
): void {
  killPlayers(world, [{ victim, killer, killerTeam }]);
}

/** Every killer is paid before anyone dies, so that two who kill each other fare alike. */
function killPlayers(world: World, kills: Kill[]): void {
  const rewards = kills.map(({ victim }) => killReward(victim));
  kills.forEach(({ killer }, index) => {
    if (killer?.type === 'player') creditKill(killer, rewards[index] as number);
  });
  for (const kill of kills) endLife(world, kill);
}

/** A bullet can outlive its owner. The kill then counts for the life that fired it, but XP comes too late. */
function creditKill(killer: Player, xp: number): void {
  if (killer.alive) {
    killer.kills++;
    gainXp(killer, xp);
  } else if (killer.death) killer.death = { ...killer.death, kills: killer.death.kills + 1 };
}

function endLife(world: World, { victim, killer, killerTeam }: Kill): void {
  const death = {
    killer: killer && { zombie: killer.type === 'zombie', id: killer.type === 'zombie' ? killer.kind : killer.id },
    killerName: killer?.type === 'player' ? killer.name : '',
    ticksAlive: world.tick - victim.spawnedAt,
    kills: victim.kills,
    level: victim.level,
  };
  const { xp, level, ranks, branch, gun, kills, zombieKills, medkits } = victim;
  const gains = { xp, level, ranks, branch, gun, kills, zombieKills, medkits };
  world.events.push({ type: 'death', victim, killer, killerTeam, gains, death });
  dropOrbs(world, victim, Math.floor(xp * world.mode.droppedShare));
  // Shots go on counting until the next spawn, because bullets still in the air are known by their number.
  const { x, y, seed, shots } = victim;
  Object.assign(victim, newLife(world.rules, x, y, seed, victim.doors));
  Object.assign(victim, { alive: false, shielded: false, shots, hp: 0, combo: 0, diedAt: world.tick }, NO_GAINS);
  Object.assign(victim, { death, lastAttacker: null, killer: killer?.type === 'player' ? killer : null });
}

/** It is kept by a player who has nothing to heal. */
export function useMedkit(player: Player): void {
  if (!player.alive || player.medkits === 0 || player.hp >= player.maxHp) return;
  player.medkits--;
  player.hp = Math.min(player.maxHp, player.hp + player.maxHp * MEDKIT_SHARE);
}

export function regenerate(world: World): void {
  for (const player of world.players) {
    if (!player.alive) continue;
    const limit = maxHp(world.rules, player);
    // Gaining room for HP fills it, so that an upgrade helps at once.
    player.hp += Math.max(0, limit - player.maxHp);
    player.maxHp = limit;
    if (player.hp < limit && world.tick >= player.hurtAt + REGEN_DELAY_TICKS) {
      player.hp += (limit * REGEN_RATE * statFactor(world.rules, player, 'regen')) / TICK_RATE;
    }
    player.hp = Math.min(player.hp, limit);
  }
}
