import { areAllies, newLife, secondsToTicks, xpForLevel } from '@guncircle/shared';
import { isFromPresentLife } from '../combat/wounds.ts';
import { dropOrbs } from '../entities/orb.ts';
import { teamOf } from '../world/damage.ts';
import { type Attacker, isPlayer, isZombie, type Player } from '../world/entity-types.ts';
import type { World } from '../world/world.ts';
import { gainXp } from './growth.ts';

/** With `newLife`, undoes all that a life has earned. */
export const NO_GAINS = { xp: 0, kills: 0, zombieKills: 0, medkits: 0 } as const;

interface Kill {
  victim: Player;
  killer: Attacker | null;
  killerTeam: number;
}

/** A hit counts towards an assist for this long. */
export const ASSIST_TICKS = secondsToTicks(8);
/** An assist takes this share of the victim's full health, and pays that share of half of a kill. */
const LEAST_ASSIST = 0.2;

export const killReward = ({ rules: { arena } }: World, victim: Player): number =>
  arena.xp.kill + arena.xp.killPerLevel * victim.level;

const isTeamKill = ({ victim, killerTeam }: Kill): boolean => areAllies(victim, { team: killerTeam });

const hasNoHealth = ({ alive, hp }: Player): boolean => alive && hp <= 0;

/** No harm lands once health is gone, so the last attacker is the one who took it. */
export function killThoseWithNoHealth(world: World): void {
  if (!world.players.some(hasNoHealth)) return;
  const victims = world.players.filter(hasNoHealth);
  killPlayers(
    world,
    victims.map((victim) => ({ victim, killer: victim.lastAttacker, killerTeam: victim.lastAttackTeam })),
  );
}

export function killPlayer(
  world: World,
  victim: Player,
  killer: Attacker | null,
  killerTeam: number = teamOf(killer),
): void {
  killPlayers(world, [{ victim, killer, killerTeam }]);
}

/** Every killer is paid before anyone dies, so that two who kill each other get the same. */
function killPlayers(world: World, kills: Kill[]): void {
  const rewards = kills.map(({ victim }) => killReward(world, victim));
  kills.forEach(({ victim, killer }, index) => {
    // A fire or a chain of barrels can outlast a respawn, and the new life has not earned it.
    const isEarlier = isPlayer(killer) && killer === victim.lastAttacker && killer.spawnedAt !== victim.lastAttackLife;
    if (isPlayer(killer) && !isEarlier && !isTeamKill(kills[index] as Kill))
      creditKill(world, killer, rewards[index] as number);
  });
  for (const [index, kill] of kills.entries()) payAssists(world, kill, rewards[index] as number);
  for (const kill of kills) endLife(world, kill);
}

function payAssists(world: World, { victim, killer }: Kill, reward: number): void {
  for (const wound of killer ? victim.wounds : []) {
    const share = Math.min(1, wound.amount / victim.maxHp);
    if (
      wound.by === killer ||
      areAllies(wound.by, victim) ||
      share < LEAST_ASSIST ||
      world.tick - wound.at > ASSIST_TICKS ||
      !isFromPresentLife(wound)
    )
      continue;
    const xp = Math.round((reward * share) / 2);
    gainXp(world, wound.by, xp);
    world.events.push({ type: 'assist', helper: wound.by, victim, xp });
  }
}

/** A bullet can land after its owner has died. The kill is then added to the life that fired it, with no XP. */
function creditKill(world: World, killer: Player, xp: number): void {
  if (killer.alive) {
    killer.kills++;
    gainXp(world, killer, xp);
  } else if (killer.death) killer.death = { ...killer.death, kills: killer.death.kills + 1 };
}

function endLife(world: World, { victim, killer, killerTeam }: Kill): void {
  const death = {
    killer: killer && { zombie: isZombie(killer), id: isZombie(killer) ? killer.breed : killer.id },
    killerName: isPlayer(killer) ? killer.name : '',
    means: victim.hp <= 0 || (killer === victim.lastAttacker && killer) ? victim.lastMeans : 0,
    ticksAlive: world.tick - victim.spawnedAt,
    kills: victim.kills,
    level: victim.level,
  };
  const { xp, level, ranks, branch, gun, gift, boost, kills, zombieKills, medkits, perks } = victim;
  const gains = { xp, level, ranks, branch, gun, gift, boost, kills, zombieKills, medkits, perks };
  world.events.push({ type: 'death', victim, killer, killerTeam, gains, death });
  dropOrbs(
    world,
    victim,
    Math.floor(Math.max(0, xp - xpForLevel(world.rules, world.matchRules.level)) * world.mode.droppedShare),
  );
  // The count of shots is kept until the next spawn: the client knows its bullets in the air by their numbers.
  const { x, y, seed, shots } = victim;
  Object.assign(victim, newLife(world.rules, x, y, seed, victim.doors));
  Object.assign(victim, { alive: false, shielded: false, shots, hp: 0, combo: 0, diedAt: world.tick }, NO_GAINS);
  Object.assign(victim, {
    death,
    lastRanks: ranks,
    wounds: [],
    burn: null,
    lastAttacker: null,
    killer: isPlayer(killer) ? killer : null,
  });
}
