import './notes.css';
import type { Note } from '@guncircle/shared';
import { formatDate, t } from '@guncircle/shared/words';
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { deleteNote, fetchNotes } from '../profiles/store.ts';
import { Problem } from '../ui/problem.tsx';
import { useTask } from '../ui/use-task.ts';

/** The player's saved notes, newest first. */
export function Notes(): JSX.Element {
  const [notes, setNotes] = useState<Note[] | null>(null);
  const heading = useRef<HTMLHeadingElement>(null);
  const task = useTask();
  const load = async (): Promise<void> => setNotes(await fetchNotes());
  useEffect(() => void task.run(load), []);
  const remove = (id: string): Promise<void> =>
    task.run(async () => {
      await deleteNote(id).finally(load);
      // The button that had the focus is gone.
      heading.current?.focus();
    });
  return (
    <div class="note-list">
      <h3 ref={heading} tabIndex={-1}>
        {t('Conversations')}
      </h3>
      <Problem text={task.error} />
      {notes?.length === 0 && <p>{t('Nothing yet. Talk to someone at an outpost, and press “Add to Notepad”.')}</p>}
      {notes?.map(({ id, title, text, savedAt }) => (
        <details key={id} open={notes.length === 1}>
          <summary>
            <bdi>{title}</bdi> <time>{formatDate(savedAt, { dateStyle: 'medium', timeStyle: 'short' })}</time>
          </summary>
          <p>{text}</p>
          <DeleteNote title={title} onDelete={() => remove(id)} />
        </details>
      ))}
    </div>
  );
}

/** Asks in place, as the arena's notepad is itself a dialog. "Keep it" takes the button's spot and its focus. */
function DeleteNote({ title, onDelete }: { title: string; onDelete(): void }): JSX.Element {
  const [asking, setAsking] = useState(false);
  return (
    <div class="delete-note">
      <button
        type="button"
        aria-label={asking ? undefined : t('Delete {name}', { name: title })}
        onClick={() => setAsking(!asking)}
      >
        {asking ? t('Keep it') : t('Delete')}
      </button>
      {asking && (
        <>
          <button type="button" class="danger" onClick={onDelete}>
            {t('Delete for good')}
          </button>
          <span role="alert">{t('This cannot be undone.')}</span>
        </>
      )}
    </div>
  );
}
