import type { Gains, Player } from '@guncircle/engine';
import { COINS, classOf, type InputHints, MEDKIT, type Profile, type Rules } from '@guncircle/shared';
import type { Facts } from './story-runner.ts';
import { type LifeCounts, type Task, taskVariables } from './task.ts';

/** `gains` is for a player who has just died, and so lost their own. */
export const countsOf = (player: Player, gains: Gains = player): LifeCounts => ({
  life: player.seed + 1,
  zombies: gains.zombieKills,
  players: gains.kills,
  level: gains.level,
});

const inputVariables = ({ device, keys }: InputHints): Facts['variables'] => ({
  player_device: device,
  ...Object.fromEntries(Object.entries(keys).map(([control, name]) => [`player_key_${control}`, name])),
});

export const playerVariables = (rules: Rules, player: Player, input?: InputHints): Facts['variables'] => ({
  player_name: player.name,
  player_level: player.level,
  player_class: classOf(rules, player).branch?.name ?? '',
  player_kills: player.kills,
  player_zombies: player.zombieKills,
  player_life: countsOf(player).life,
  player_medkits: player.medkits,
  ...(input && inputVariables(input)),
});

export const factsOf = (rules: Rules, player: Player, profile: Profile, task?: Task, input?: InputHints): Facts => ({
  variables: {
    ...playerVariables(rules, player, input),
    player_coins: profile.coins,
    lifetime_kills: profile.stats.kills,
    lifetime_zombies: profile.stats.zombies,
    ...taskVariables(task, countsOf(player)),
  },
  items: {
    ...profile.items,
    ...Object.fromEntries([...profile.skins, ...profile.cards].map((id) => [id, 1])),
    [COINS]: profile.coins,
    [MEDKIT]: player.medkits,
  },
  doors: profile.doors,
});
