import { areAllies, ROOM_CAPACITY, secondsToTicks } from '@guncircle/shared';
import { isCreature, isPlayer, type Player } from '../world/entity-types.ts';
import type { WorldEvent } from '../world/events.ts';
import type { Tally, World } from '../world/world.ts';

/** So many of those who have left stay in the results. */
const MOST_DEPARTED = ROOM_CAPACITY / 2;

const BRIEF_TICKS = secondsToTicks(5);

const tallyOf = ({ round }: World, player: Player): Tally | undefined =>
  round?.tallies.find((tally) => tally.player === player);

export function openTally({ round, tick }: World, player: Player): void {
  const figures = { score: 0, kills: 0, deaths: 0, assists: 0, damage: 0, zombies: 0, revives: 0, streak: 0 };
  round?.tallies.push({ player, joinedAt: tick, leftAt: null, ...figures });
}

/** Someone who leaves at once having done nothing is forgotten, and so is a bot that gives up its seat. */
export function closeTally(world: World, player: Player): void {
  const { round } = world;
  const tally = tallyOf(world, player);
  if (!round || !tally) return;
  tally.leftAt = world.tick;
  const departed = round.tallies.filter(({ leftAt }) => leftAt !== null);
  const isBrief = world.tick < Math.max(tally.joinedAt, round.startsAt) + BRIEF_TICKS;
  const isIdle = player.bot || (isBrief && tally.score + tally.deaths + tally.damage === 0);
  const forgotten = isIdle ? tally : departed.length > MOST_DEPARTED ? departed[0] : undefined;
  round.tallies = round.tallies.filter((other) => other !== forgotten);
}

function count(
  world: World,
  player: Player,
  figure: Exclude<keyof Tally, 'player' | 'leftAt'>,
  amount: number = 1,
): void {
  const tally = tallyOf(world, player);
  if (tally) tally[figure] += amount;
}

export function scoreForPlayer(world: World, player: Player): void {
  count(world, player, 'score');
}

export function scoreForTeam({ round }: World, team: number): void {
  if (round && team >= 1 && team <= round.scores.length) round.scores[team - 1] = (round.scores[team - 1] ?? 0) + 1;
}

/** The player who gets the credit for a death. Nobody does for an ally's. */
export function creditFor(event: WorldEvent): Player | null {
  if (event.type !== 'death' || !isPlayer(event.killer)) return null;
  return areAllies(event.victim, { team: event.killerTeam }) ? null : event.killer;
}

/** For a mode in which a kill is a point. */
export function scoreKills(world: World): void {
  for (const event of world.events) {
    const killer = creditFor(event);
    if (!killer || event.type !== 'death') continue;
    scoreForPlayer(world, killer);
    scoreForTeam(world, event.killerTeam);
  }
}

/** Counts all that is not the mode's own score. */
export function countEvents(world: World, events: readonly WorldEvent[]): void {
  for (const event of events) {
    if (event.type === 'damage') {
      const { source, target, amount, healthBefore, team } = event;
      const isFoe = isCreature(target) && !(isPlayer(target) && areAllies(target, { team }));
      if (isPlayer(source) && isFoe) count(world, source, 'damage', Math.min(amount, Math.max(0, healthBefore)));
    } else if (event.type === 'assist') count(world, event.helper, 'assists');
    else if (event.type === 'revive') count(world, event.helper, 'revives');
    else if (event.type === 'bounty') count(world, event.hunter, 'zombies');
    // One who is moved to another team, or leaves in peace, has not died.
    else if (event.type === 'death' && (event.killer || event.death.means)) countDeath(world, event);
  }
}

function countDeath(world: World, event: WorldEvent & { type: 'death' }): void {
  count(world, event.victim, 'deaths');
  const killer = creditFor(event);
  const tally = killer && tallyOf(world, killer);
  if (!killer || !tally) return;
  tally.kills++;
  tally.streak = Math.max(tally.streak, killer.kills, killer.death?.kills ?? 0);
}
