import { COINS, classOf, MEDKIT, type Profile, type Rules } from '@guncircle/shared';
import type { Player } from '../arena/world.ts';
import type { Facts } from './story-runner.ts';

export const factsOf = (rules: Rules, player: Player, profile: Profile): Facts => ({
  variables: {
    player_name: player.name,
    player_level: player.level,
    player_class: classOf(rules, player).branch?.name ?? '',
    player_coins: profile.coins,
    player_kills: player.kills,
    player_zombies: player.zombieKills,
    player_life: player.seed + 1,
    player_medkits: player.medkits,
    lifetime_kills: profile.stats.kills,
    lifetime_zombies: profile.stats.zombies,
  },
  items: {
    ...profile.items,
    ...Object.fromEntries([...profile.skins, ...profile.cards].map((id) => [id, 1])),
    [COINS]: profile.coins,
    [MEDKIT]: player.medkits,
  },
  doors: profile.doors,
});
