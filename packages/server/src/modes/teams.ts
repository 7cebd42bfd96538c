import { plainStatus, secondsToTicks, TEAM_TARGET, TICK_RATE } from '@guncircle/shared';
import { killPlayer } from '../arena/damage.ts';
import type { Player, World } from '../arena/world.ts';
import { freeForAll } from './free-for-all.ts';
import type { Mode } from './mode.ts';

export const ROUND_OVER_TICKS = secondsToTicks(8);

const isPerson = ({ bot }: Player): boolean => !bot;
const otherTeam = (team: number): number => 3 - team;

/** How many more a team has than the other, of the players that `counts` passes. */
const surplus = ({ players }: World, team: number, counts: (player: Player) => boolean = () => true): number =>
  players.reduce((sum, player) => sum + (counts(player) ? (player.team === team ? 1 : -1) : 0), 0);

/** A bot changes sides at once. A person does so only on dying, or between rounds. */
function balance(world: World, betweenRounds: boolean): void {
  const spare = (player: Player): boolean =>
    player.bot
      ? surplus(world, player.team) > 1
      : (betweenRounds || !player.alive) && surplus(world, player.team, isPerson) > 1;
  const mover = world.players.findLast(spare);
  if (!mover) return;
  if (mover.alive && mover.bot) killPlayer(world, mover, null);
  mover.team = otherTeam(mover.team);
}

/** Two sides race to a number of kills, round after round. */
export function teams(): Mode {
  const base = freeForAll();
  let scores = [0, 0];
  /** 0 during a round. */
  let nextRoundAt = 0;

  function count(world: World): void {
    for (const event of world.events) {
      if (event.type !== 'death' || event.killer?.type !== 'player' || nextRoundAt > 0) continue;
      const side = event.killerTeam - 1;
      scores[side] = (scores[side] as number) + 1;
      if (scores[side] === TEAM_TARGET) nextRoundAt = world.tick + ROUND_OVER_TICKS;
    }
  }

  function restart(): void {
    scores = [0, 0];
    nextRoundAt = 0;
  }

  return {
    ...base,
    teamFor: (world, bot) => (((bot ? 0 : surplus(world, 1, isPerson)) || surplus(world, 1)) > 0 ? 2 : 1),
    step(world) {
      base.step(world);
      count(world);
      if (world.tick % TICK_RATE === 0) balance(world, nextRoundAt > 0);
      if (world.tick === nextRoundAt) restart();
    },
    restart,
    status: ({ tick }) => ({
      ...plainStatus('teams'),
      scores,
      ...(nextRoundAt > 0 && { phase: 'over', secondsLeft: Math.ceil((nextRoundAt - tick) / TICK_RATE) }),
    }),
  };
}
