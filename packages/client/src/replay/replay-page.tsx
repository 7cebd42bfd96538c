import { t } from '@guncircle/shared/words';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { pathTo, SERVER_URL } from '../api.ts';
import { Problem } from '../ui/problem.tsx';
import { useTask } from '../ui/use-task.ts';
import { fetchReplay, type OpenReplay, openReplayFile } from './open-replay.ts';
import { ReplayView } from './replay-view.tsx';

/** A replay by its id, or one from a file. */
export function ReplayPage({ id }: { id?: string }): JSX.Element {
  const [opened, setOpened] = useState<(OpenReplay & { key: number; link?: string }) | null>(null);
  const task = useTask();
  const open = (read: () => Promise<OpenReplay>, link?: string): void => {
    setOpened(null);
    void task.run(async () => setOpened({ ...(await read()), key: Date.now(), ...(link && { link }) }));
  };
  const openFile = (file: File | undefined): void => file && open(() => openReplayFile(file));
  useEffect(() => void (id && open(() => fetchReplay(id), `${SERVER_URL}replay/${id}`)), [id]);
  useEffect(() => {
    const stopped = new AbortController();
    const { signal } = stopped;
    addEventListener('dragover', (event) => event.preventDefault(), { signal });
    addEventListener(
      'drop',
      (event) => {
        event.preventDefault();
        openFile(event.dataTransfer?.files[0]);
      },
      { signal },
    );
    return () => stopped.abort();
  }, []);
  if (opened) return <ReplayView {...opened} key={opened.key} />;
  return (
    <main class="menu" aria-busy={task.busy}>
      <section class="card">
        <h1 class="modest">
          {task.error ? t('The replay did not open') : task.busy ? t('Opening the replay…') : t('Watch a replay')}
        </h1>
        <Problem text={task.error} />
        <label class="replay-file">
          <span>{t('Drop a replay’s file here, or choose one.')}</span>
          <input type="file" onChange={({ currentTarget }) => openFile(currentTarget.files?.[0])} />
        </label>
        <a href={`${pathTo('bunker')}?tab=matches`}>{t('Your matches')}</a>
      </section>
    </main>
  );
}
