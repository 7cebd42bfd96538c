import { newLife } from '@guncircle/shared';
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

export const killReward = (victim: Player): number => 40 + 6 * victim.level;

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
  const rewards = kills.map(({ victim }) => killReward(victim));
  kills.forEach(({ killer }, index) => {
    if (isPlayer(killer)) creditKill(killer, rewards[index] as number);
  });
  for (const kill of kills) endLife(world, kill);
}

/** A bullet can land after its owner has died. The kill is then added to the life that fired it, with no XP. */
function creditKill(killer: Player, xp: number): void {
  if (killer.alive) {
    killer.kills++;
    gainXp(killer, xp);
  } else if (killer.death) killer.death = { ...killer.death, kills: killer.death.kills + 1 };
}

function endLife(world: World, { victim, killer, killerTeam }: Kill): void {
  const death = {
    killer: killer && { zombie: isZombie(killer), id: isZombie(killer) ? killer.breed : killer.id },
    killerName: isPlayer(killer) ? killer.name : '',
    ticksAlive: world.tick - victim.spawnedAt,
    kills: victim.kills,
    level: victim.level,
  };
  const { xp, level, ranks, branch, gun, kills, zombieKills, medkits } = victim;
  const gains = { xp, level, ranks, branch, gun, kills, zombieKills, medkits };
  world.events.push({ type: 'death', victim, killer, killerTeam, gains, death });
  dropOrbs(world, victim, Math.floor(xp * world.mode.droppedShare));
  // The count of shots is kept until the next spawn: the client knows its bullets in the air by their numbers.
  const { x, y, seed, shots } = victim;
  Object.assign(victim, newLife(world.rules, x, y, seed, victim.doors));
  Object.assign(victim, { alive: false, shielded: false, shots, hp: 0, combo: 0, diedAt: world.tick }, NO_GAINS);
  Object.assign(victim, { death, lastAttacker: null, killer: isPlayer(killer) ? killer : null });
}
