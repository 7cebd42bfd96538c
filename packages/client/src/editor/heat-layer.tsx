import { t } from '@guncircle/shared/words';
import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { type Heat, heatOf } from '../replay/heat.ts';
import type { OpenReplay } from '../replay/open-replay.ts';
import { Problem } from '../ui/problem.tsx';
import { useTask } from '../ui/use-task.ts';

export const heat = signal<Heat | null>(null);

/** Lays a replay's heat map over the map. */
export function HeatLayer(): JSX.Element {
  const task = useTask();
  const lay = (open: (reader: typeof import('../replay/open-replay.ts')) => Promise<OpenReplay>): Promise<void> =>
    task.run(async () => {
      const { replay } = await open(await import('../replay/open-replay.ts'));
      if (replay.game !== 'arena') throw new Error(t('That replay has no map.'));
      heat.value = heatOf(replay.tape);
    });
  return (
    <section aria-label={t('Heat map')}>
      <h2>{t('Heat map')}</h2>
      {heat.value ? (
        <button type="button" onClick={() => (heat.value = null)}>
          {t('Take it off')}
        </button>
      ) : (
        <>
          <input
            type="text"
            dir="auto"
            aria-label={t('A replay’s link')}
            placeholder={t('Paste a replay’s link')}
            onInput={({ currentTarget }) => {
              const [id] = /[0-9a-f]{32}/.exec(currentTarget.value) ?? [];
              if (id) void lay(({ fetchReplay }) => fetchReplay(id));
            }}
          />
          <button type="button" onClick={() => pickFile((file) => lay(({ openReplayFile }) => openReplayFile(file)))}>
            {t('Or choose its file')}
          </button>
        </>
      )}
      <Problem text={task.error} />
    </section>
  );
}

function pickFile(take: (file: File) => void): void {
  const input = Object.assign(document.createElement('input'), { type: 'file' });
  input.onchange = () => input.files?.[0] && take(input.files[0]);
  input.click();
}
