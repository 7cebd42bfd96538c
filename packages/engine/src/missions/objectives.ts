import { distance, doorPass, type Mission, type MissionObjective, markersOf, secondsToTicks } from '@guncircle/shared';
import { peopleIn } from '../match/sides.ts';
import { scoreForPlayer, scoreForTeam } from '../match/tallies.ts';
import type { Player } from '../world/entity-types.ts';
import type { World } from '../world/world.ts';
import { zombiesLeftIn } from './groups.ts';
import { foundIn, isDone, type Opened, type Party } from './party.ts';

export const survivalEnd = ({ survive }: MissionObjective, { openedAt }: Opened): number =>
  survive ? openedAt + secondsToTicks(survive) : 0;

/** Whoever has met it: null if the party has as a whole, and undefined if nobody has. */
function achieverOf(
  world: World,
  { map }: Mission,
  party: Party,
  objective: MissionObjective,
  opened: Opened,
): Player | null | undefined {
  const { id, reach, hold, count, clear, survive } = objective;
  const told = party.told.find((it) => it.id === id);
  if (told) return told.by;
  if (reach) {
    const areas = markersOf(map, 'area').filter((area) => area.id === reach);
    return peopleIn(world).find(
      (person) => person.alive && areas.some((area) => distance(person, area) <= area.radius),
    );
  }
  if (hold) return foundIn(party, hold) >= count ? party.bag.find((item) => item.id === hold)?.finder : undefined;
  if (clear) return party.groups.find((group) => group.id === clear && zombiesLeftIn(group) === 0)?.lastKiller;
  return survive && world.tick >= survivalEnd(objective, opened) ? null : undefined;
}

export function openObjectives({ tick }: World, { objectives }: Mission, party: Party): void {
  for (const { id, after } of objectives) {
    if (party.objectives.some((it) => it.id === id) || !after.every((other) => isDone(party, other))) continue;
    party.objectives.push({ id, openedAt: tick, doneAt: null, by: '' });
  }
}

export function stepObjectives(world: World, mission: Mission, party: Party): void {
  for (const opened of party.objectives) {
    if (opened.doneAt !== null) continue;
    const objective = mission.objectives.find(({ id }) => id === opened.id) as MissionObjective;
    // Lying down is no way to survive.
    if (objective.survive && party.isWiped) opened.openedAt = world.tick;
    const achiever = achieverOf(world, mission, party, objective, opened);
    if (achiever === undefined) continue;
    Object.assign(opened, { doneAt: world.tick, by: achiever?.name ?? '' });
    scoreForTeam(world, 1);
    if (achiever) scoreForPlayer(world, achiever);
    const mark = [achiever, ...world.players].find((it) => it?.alive && !it.bot);
    if (mark && !objective.optional) party.checkpoint = { x: mark.x, y: mark.y };
  }
  openObjectives(world, mission, party);
  for (const [index, { key, after }] of mission.doors.entries()) {
    const isEarned = after.length > 0 && after.every((id) => isDone(party, id));
    if (isEarned || (key && foundIn(party, key) > 0)) party.doors |= doorPass(index);
  }
  if (mission.objectives.every(({ id, optional }) => optional || isDone(party, id))) party.outcome ??= 'won';
}
