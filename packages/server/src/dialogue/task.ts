import type { TaskKind } from '@guncircle/shared';
import { parseTag } from './tags.ts';

/** What one life has come to so far. */
export type LifeCounts = Record<TaskKind, number> & { life: number };

/** What a character has asked of a player. It must be done in the life that took it, and then stays done. */
export interface Task {
  kind: TaskKind;
  goal: number;
  life: number;
  /** The life's count when it was set, which is not credited. */
  start: number;
  done: boolean;
}

export const isSameTask = (a: Task, b: Task): boolean =>
  a.kind === b.kind && a.goal === b.goal && a.life === b.life && a.start === b.start;

/** How much of the goal is reached. Null if the task's life ended first. */
export function progressOf({ kind, goal, life, start, done }: Task, counts: LifeCounts): number | null {
  if (done) return goal;
  return life === counts.life ? Math.min(goal, counts[kind] - start) : null;
}

export function taskVariables(task: Task | undefined, counts: LifeCounts): Record<string, string | number> {
  if (!task) return { player_task: '', player_task_left: 0 };
  const progress = progressOf(task, counts);
  const left = task.goal - (progress ?? 0);
  return { player_task: progress === null ? 'lost' : left > 0 ? 'open' : 'done', player_task_left: left };
}

/** The task that stands once a passage with these tags has been played. */
export function taskAfter(before: Task | undefined, tags: string[], counts: LifeCounts): Task | undefined {
  const command = tags.map(parseTag).findLast(({ name }) => name === 'start_task' || name === 'end_task');
  if (command?.name !== 'start_task') return command ? undefined : before;
  const { kind, goal } = command;
  return { kind, goal, life: counts.life, start: kind === 'level' ? 0 : counts[kind], done: false };
}
