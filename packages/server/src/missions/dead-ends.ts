import {
  because,
  commonGround,
  createTerrain,
  doorPass,
  loadMap,
  markersOf,
  type Point,
  type Region,
  reachedFrom,
  regionNear,
  surveyGround,
  TALK_DISTANCE,
  TEAM_PASSES,
} from '@guncircle/shared';
import type { PackMission } from '../content/pack.ts';
import { givenBy, type MissionFault } from './story-effects.ts';

const WAYS = [-0.6, 0, 0.6];

/**
 * Plays a mission on paper: it opens all that can be opened, and takes each story to do all that its tags could.
 * What is then left undone can be done by no party.
 */
export function deadEnds({ mission, characters }: PackMission): MissionFault[] {
  const { map, npcs, doors, objectives } = mission;
  const loaded = loadMap(map, npcs, doors);
  const ground = surveyGround(createTerrain(loaded));
  const starts = loaded.spawns.flatMap((spawn) => regionNear(ground, spawn) ?? []);
  const home = starts.length > 0 ? starts : commonGround(ground, []);

  /** With the doors that `forced` opens, whatever opens them otherwise. */
  function play(forced: number): { open: number; done: Set<string>; has(item: string): boolean } {
    const done = new Set<string>();
    for (let open = forced; ; ) {
      const reached = reachedFrom(home, open | TEAM_PASSES);
      const isNear = ({ x, y }: Point, reach: number): boolean =>
        WAYS.some((across) =>
          WAYS.some((down) =>
            reached.has(regionNear(ground, { x: x + across * reach, y: y + down * reach }) as Region),
          ),
        );
      const met = characters.filter(({ npc }) =>
        markersOf(map, 'npc').some((it) => it.id === npc.id && isNear(it, TALK_DISTANCE / 2)),
      );
      const has = (item: string): boolean =>
        givenBy(met, 'give_item', item) || markersOf(map, 'pickup').some((it) => it.item === item && isNear(it, 0));
      const areDone = (ids: string[]): boolean => ids.every((id) => done.has(id));
      const before = [open, done.size].join();
      for (const { id, after, reach, hold, clear, survive } of objectives) {
        const isMet =
          givenBy(met, 'complete', id) ||
          survive ||
          (hold && has(hold)) ||
          markersOf(map, 'area').some((it) => it.id === reach && isNear(it, it.radius)) ||
          // Bullets cross doors, so a group need only have come.
          (clear && markersOf(map, 'group').every((it) => it.id !== clear || !it.after || done.has(it.after)));
        if (isMet && areDone(after)) done.add(id);
      }
      for (const [index, { id, key, after }] of doors.entries())
        if (givenBy(met, 'unlock_door', id) || (key && has(key)) || (after.length > 0 && areDone(after)))
          open |= doorPass(index);
      if ([open, done.size].join() === before) return { open, done, has };
    }
  }

  const { open, done } = play(0);
  const shut = doors.flatMap(({ id, key }, index): MissionFault | [] => {
    if (open & doorPass(index) || !key || !play(doorPass(index)).has(key)) return [];
    return {
      isError: true,
      path: ['doors', index, 'key'],
      message: `the key "${key}" is behind its own door, "${id}"`,
      why: because('missionKeyShutIn', { key, id }),
    };
  });
  if (shut.length > 0) return shut;
  const closed = doors.flatMap(({ id }, index) => (open & doorPass(index) ? [] : `"${id}"`));
  const cause = closed.length > 0 ? `; nothing that can be reached opens ${closed.join(', ')}` : '';
  return objectives.flatMap(({ id, after, optional }, index) =>
    done.has(id) || !after.every((other) => done.has(other))
      ? []
      : {
          isError: !optional,
          path: ['objectives', index],
          message: `no party can get to what completes "${id}"${cause}`,
          why: because('missionDeadEnd', { id }),
        },
  );
}
