import {
  doorPass,
  type Item,
  type MatchResult,
  type Mission,
  type MissionObjective,
  type MissionProgress,
  markersOf,
  type ObjectiveProgress,
  type Point,
  standingPoint,
  TICK_RATE,
} from '@guncircle/shared';
import type { Pickup } from '../entities/pickup.ts';
import { nearest } from '../modes/revival.ts';
import { entitiesOf } from '../world/entities.ts';
import type { Round, World } from '../world/world.ts';
import { zombiesLeftIn } from './groups.ts';
import { survivalEnd } from './objectives.ts';
import { foundIn, isDone, type Opened, type Party } from './party.ts';
import { USUAL_ENDINGS } from './texts.ts';

const objectiveCalled = ({ objectives }: Mission, { id }: Opened): MissionObjective =>
  objectives.find((it) => it.id === id) as MissionObjective;

function targetOf(world: World, { map }: Mission, party: Party, objective: MissionObjective): ObjectiveProgress['at'] {
  const { arrow } = objective;
  const [reach, clear, hold] = [objective.reach, objective.clear, objective.hold].map((own) => arrow ?? own);
  const [member] = party.groups.find(({ id }) => id === clear)?.members ?? [];
  const lairs = markersOf(map, 'group').filter(({ id }) => id === clear);
  const [target]: (Point & { radius?: number })[] = [
    ...markersOf(map, 'npc').filter(({ id }) => id === arrow),
    ...markersOf(map, 'area').filter(({ id }) => id === reach),
    ...(member ? [nearest(member, lairs) as Point] : lairs),
    ...entitiesOf<Pickup>(world, 'pickup').flatMap(({ item, x, y }) => (item === hold ? { x, y } : [])),
  ];
  const { size } = world.terrain;
  return target
    ? { ...standingPoint(target, size), radius: Math.min(size, Math.abs(Math.round(target.radius ?? 0))) }
    : null;
}

/** What clients are told. It has nothing that the party has yet to come upon. */
export function progressOf(world: World, mission: Mission, party: Party): MissionProgress {
  const show = (opened: Opened): ObjectiveProgress | [] => {
    const objective = objectiveCalled(mission, opened);
    const { id, text, optional, hidden, hold, count, clear } = objective;
    const plain = { id, text, optional, done: true, at: null, count: 0, goal: 0, endsAt: 0 };
    if (opened.doneAt !== null) return plain;
    if (hidden) return [];
    const group = party.groups.find((it) => it.id === clear);
    return {
      ...plain,
      done: false,
      at: targetOf(world, mission, party, objective),
      ...(hold && count > 1 && { count: foundIn(party, hold), goal: count }),
      ...(group && group.size > 1 && { count: Math.max(0, group.size - zombiesLeftIn(group)), goal: group.size }),
      endsAt: survivalEnd(objective, opened),
    };
  };
  const result = world.round?.result;
  return {
    id: mission.id,
    name: mission.name,
    status: !result ? 'playing' : result.ending === 'won' ? 'won' : 'lost',
    objectives: party.objectives.flatMap(show),
    bag: party.bag
      .filter(({ count }) => count > 0)
      .map(({ id, count }) => ({ ...(mission.items.find((item) => item.id === id) as Item), count })),
    doors: mission.doors.map(({ name }, index) => ({ name, isOpen: (party.doors & doorPass(index)) !== 0 })),
    lives: Math.max(0, mission.lives - party.wipes),
  };
}

export function concludeMission(world: World, mission: Mission, party: Party): Pick<MatchResult, 'ending' | 'mission'> {
  const { startsAt, isStopped } = world.round as Round;
  const isWon = party.outcome === 'won';
  const fitting = mission.endings.filter(({ lost }) => lost !== isWon);
  const earned = fitting.find(({ after }) => isWon && after.every((id) => isDone(party, id)));
  const usual = USUAL_ENDINGS[isWon ? 'won' : party.outcome ? 'lost' : isStopped ? 'stopped' : 'late'];
  const { name = usual, text = '' } = fitting.find(({ id }) => id === party.ending) ?? earned ?? {};
  const deeds = party.objectives
    .flatMap((opened) =>
      opened.doneAt === null
        ? []
        : {
            text: objectiveCalled(mission, opened).text,
            by: opened.by,
            seconds: Math.round((opened.doneAt - startsAt) / TICK_RATE),
          },
    )
    .sort((a, b) => a.seconds - b.seconds);
  return {
    ending: isWon ? 'won' : 'lost',
    mission: { name: mission.name, ending: name, text, reward: isWon ? mission.reward : 0, deeds },
  };
}
