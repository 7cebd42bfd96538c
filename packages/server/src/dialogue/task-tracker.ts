import { secondsToTicks, type TaskList } from '@guncircle/shared';
import type { Profiles } from '../profiles/profiles.ts';
import { readMemory, readTasks, writeMemory } from './conversation-store.ts';
import { isSameTask, type LifeCounts, progressOf, type Task } from './task.ts';

const RETRY_TICKS = secondsToTicks(5);

/** Follows one player's tasks in the arena: tells them of progress, and stores each task as it is finished. */
export class TaskTracker {
  private readonly profiles: Profiles;
  private readonly profileId: string;
  private readonly send: (list: TaskList) => void;
  /** By the character's id. */
  private readonly tasks = new Map<string, Task>();
  private readonly unsaved = new Map<string, Task>();
  private isLoaded = false;
  private syncing: Promise<void> | null = null;
  private ticksToRetry = 0;
  private sent = '[]';

  constructor(profiles: Profiles, profileId: string, send: TaskTracker['send']) {
    this.profiles = profiles;
    this.profileId = profileId;
    this.send = send;
  }

  set(npc: string, task: Task | undefined): void {
    if (task) this.tasks.set(npc, task);
    else this.tasks.delete(npc);
  }

  /** Call after each tick. `counts` is null while the player is dead. */
  update(counts: LifeCounts | null): void {
    if (--this.ticksToRetry < 0 && (!this.isLoaded || this.unsaved.size > 0)) {
      this.sync().catch(() => {
        this.ticksToRetry = RETRY_TICKS;
      });
    }
    if (this.tasks.size === 0 && this.sent === '[]') return;
    const tasks: TaskList['tasks'] = [];
    for (const [npc, task] of this.tasks) {
      const { kind, goal } = task;
      const count = task.done ? goal : counts && progressOf(task, counts);
      if (count === null) this.tasks.delete(npc);
      else tasks.push({ npc, kind, count, goal });
      if (count !== goal || task.done) continue;
      this.tasks.set(npc, { ...task, done: true });
      this.unsaved.set(npc, task);
    }
    const latest = JSON.stringify(tasks);
    if (latest !== this.sent) this.send({ type: 'tasks', tasks });
    this.sent = latest;
  }

  /** When this resolves, the database has every task that is finished. */
  sync(): Promise<void> {
    this.syncing ??= this.loadAndSave().finally(() => {
      this.syncing = null;
    });
    return this.syncing;
  }

  private async loadAndSave(): Promise<void> {
    const { profiles, profileId } = this;
    if (!this.isLoaded) {
      for (const [npc, task] of await profiles.query((db) => readTasks(db, profileId))) this.set(npc, task);
      this.isLoaded = true;
    }
    for (const [npc, task] of this.unsaved) {
      await profiles.change(profileId, async (db) => {
        const memory = await readMemory(db, profileId, npc);
        // Another tab may have ended it.
        if (!memory.task || !isSameTask(memory.task, task)) this.set(npc, undefined);
        else await writeMemory(db, profileId, npc, { ...memory, task: { ...task, done: true } });
      });
      this.unsaved.delete(npc);
    }
  }
}
