import { areAllies, NO_TEAM, type Sides, sidesIn } from '@guncircle/shared';
import type { Player } from '../world/entity-types.ts';
import type { Setup, World } from '../world/world.ts';

export const sidesOf = ({ mode, matchRules }: Pick<Setup, 'mode' | 'matchRules'>): Sides => sidesIn(mode, matchRules);

export const teamNumbers = (count: number): number[] => Array.from({ length: count }, (_, index) => index + 1);

export const sizeOfTeam = (players: readonly Player[], team: number): number =>
  players.filter((player) => player.team === team).length;

export const peopleIn = ({ players }: World): Player[] => players.filter(({ bot }) => !bot);

/** The team that has the fewest of the first list, or else of the second. */
export function smallestTeam(count: number, first: readonly Player[], second: readonly Player[] = []): number {
  const weight = (team: number): number => 1000 * sizeOfTeam(first, team) + sizeOfTeam(second, team);
  return teamNumbers(count).reduce((best, team) => (weight(team) < weight(best) ? team : best));
}

/** The first that has room. */
export function openSquad(size: number, players: readonly Player[]): number {
  let squad = 1;
  while (sizeOfTeam(players, squad) >= size) squad++;
  return squad;
}

/** For someone who is not yet in `world.players`. */
export function teamFor(world: World, bot: boolean): number {
  const { players, matchRules } = world;
  const sides = sidesOf(world);
  if (sides === 'teams') return smallestTeam(matchRules.teams, bot ? [] : peopleIn(world), players);
  if (sides === 'squads') return openSquad(matchRules.squad, players);
  return sides === 'together' ? 1 : NO_TEAM;
}

/** Someone who should cross over to even the teams, and where to. A person does so only if `mayMove`. */
export function findMover(world: World, mayMove: (person: Player) => boolean): [Player, team: number] | null {
  const people = peopleIn(world);
  const { players, matchRules } = world;
  const [forBots, forPeople] = [smallestTeam(matchRules.teams, players), smallestTeam(matchRules.teams, people)];
  const mover = players.findLast((player) =>
    player.bot
      ? sizeOfTeam(players, player.team) > sizeOfTeam(players, forBots) + 1
      : !world.hasLobby && mayMove(player) && sizeOfTeam(people, player.team) > sizeOfTeam(people, forPeople) + 1,
  );
  return mover ? [mover, mover.bot ? forBots : forPeople] : null;
}

/** Whether a player will play no more in this round. */
export const isOut = ({ mode, players }: World, player: Player): boolean =>
  !player.alive && !mode.respawns && !players.some((other) => other.alive && areAllies(other, player));
