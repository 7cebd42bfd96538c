import type { Note } from '@guncircle/shared';
import type { Database } from '../storage/tables.ts';
import type { Save } from './story-runner.ts';
import type { Task } from './task.ts';
import type { Said } from './transcript.ts';

/** All that one profile has had to do with one character. */
export interface Memory {
  /** Rises with every passage, so that a second tab cannot go on from an old one. */
  turn: number;
  save: Save | null;
  /** Stored inside the save. */
  task?: Task;
  transcript: Said[];
}

export async function readMemory(db: Database, profileId: string, npc: string): Promise<Memory> {
  const row = await db
    .selectFrom('conversations')
    .selectAll()
    .where('profile_id', '=', profileId)
    .where('npc', '=', npc)
    .executeTakeFirst();
  if (!row) return { turn: 0, save: null, transcript: [] };
  const stored = JSON.parse(row.save);
  const { task, ...save } = stored ?? {};
  return { turn: row.turn, save: stored && save, task, transcript: JSON.parse(row.transcript) };
}

/** Each with the id of the character who set it. */
export async function readTasks(db: Database, profileId: string): Promise<[string, Task | undefined][]> {
  const rows = await db
    .selectFrom('conversations')
    .select(['npc', 'save'])
    .where('profile_id', '=', profileId)
    // Saves can be large, and few have a task.
    .where('save', 'like', '%"task":%')
    .orderBy('npc')
    .execute();
  return rows.map(({ npc, save }) => [npc, JSON.parse(save).task]);
}

export async function writeMemory(db: Database, profileId: string, npc: string, memory: Memory): Promise<void> {
  const fields = {
    turn: memory.turn,
    save: JSON.stringify(memory.save && { ...memory.save, task: memory.task }),
    transcript: JSON.stringify(memory.transcript),
  };
  await db
    .insertInto('conversations')
    .values({ profile_id: profileId, npc, ...fields })
    .onConflict((conflict) => conflict.columns(['profile_id', 'npc']).doUpdateSet(fields))
    .execute();
}

/** Replaces the note with the same id. */
export async function writeNote(db: Database, profileId: string, { id, savedAt, ...note }: Note): Promise<void> {
  // PostgreSQL cannot store this character.
  const fields = { ...note, text: note.text.replaceAll('\0', ''), saved_at: savedAt };
  await db
    .insertInto('notes')
    .values({ profile_id: profileId, id, ...fields })
    .onConflict((conflict) => conflict.columns(['profile_id', 'id']).doUpdateSet(fields))
    .execute();
}

export const readNotes = (db: Database, profileId: string): Promise<Note[]> =>
  db
    .selectFrom('notes')
    .select(['id', 'category', 'title', 'text', 'saved_at as savedAt'])
    .where('profile_id', '=', profileId)
    .orderBy('saved_at', 'desc')
    .execute();

export async function deleteNote(db: Database, profileId: string, id: string): Promise<void> {
  await db.deleteFrom('notes').where('profile_id', '=', profileId).where('id', '=', id.replaceAll('\0', '')).execute();
}
