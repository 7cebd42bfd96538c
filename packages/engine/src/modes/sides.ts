import { killPlayer } from '../players/death.ts';
import type { Player } from '../world/entity-types.ts';
import type { World } from '../world/world.ts';

const isPerson = ({ bot }: Player): boolean => !bot;
const otherTeam = (team: number): number => 3 - team;

/** How many more a team has than the other, of the players that `counts` passes. */
const surplus = ({ players }: World, team: number, counts: (player: Player) => boolean = () => true): number =>
  players.reduce((sum, player) => sum + (counts(player) ? (player.team === team ? 1 : -1) : 0), 0);

/** Of two teams, the one with fewer people, or else fewer players. */
export const smallerTeam = (world: World, bot: boolean): number =>
  ((bot ? 0 : surplus(world, 1, isPerson)) || surplus(world, 1)) > 0 ? 2 : 1;

/** Moves one player if two teams are uneven. A bot changes sides at once, and a person only when dead or between rounds. */
export function balanceTeams(world: World, betweenRounds: boolean): void {
  const spare = (player: Player): boolean =>
    player.bot
      ? surplus(world, player.team) > 1
      : (betweenRounds || !player.alive) && surplus(world, player.team, isPerson) > 1;
  const mover = world.players.findLast(spare);
  if (!mover) return;
  if (mover.alive && mover.bot) killPlayer(world, mover, null);
  mover.team = otherTeam(mover.team);
}
