import { MAPS_PER_PAGE, type SharedMap } from '@guncircle/shared';
import { t } from '@guncircle/shared/words';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { callApi, pathTo } from '../api.ts';
import { rich } from '../language/rich.ts';
import { nameOf } from '../maps/words.ts';
import { Problem } from '../ui/problem.tsx';
import { useTask } from '../ui/use-task.ts';
import { act, token } from './admin-model.ts';
import { Ask } from './verdicts.tsx';

/** Newest first. The list is long and seldom changes, so it is not polled. */
export function SharedMaps({ when }: { when(time: number): string }): JSX.Element {
  const [pages, setPages] = useState<SharedMap[][]>([]);
  const task = useTask();
  const load = (page: number): Promise<void> =>
    task.run(async () => {
      const maps = await callApi<SharedMap[]>('GET', `admin/maps?page=${page}`, { token: token.peek() });
      setPages((earlier) => [...earlier.slice(0, page), maps]);
    });
  useEffect(() => void load(0), []);
  return (
    <section aria-label={t('Shared maps')}>
      <h2>{t('Shared maps')}</h2>
      <Problem text={task.error} />
      {pages[0]?.length === 0 && <p>{t('None.')}</p>}
      <ul>
        {pages.flat().map((map) => (
          <li key={map.id}>
            <span>
              <a href={pathTo(`m/${map.id}`)} target="_blank" rel="noreferrer">
                <bdi>{nameOf(map)}</bdi>
              </a>{' '}
              <small>
                {rich('by {name}', { name: <bdi>{map.maker}</bdi> })} · <bdi>{map.profileId}</bdi> ·{' '}
                {when(map.sharedAt)}
              </small>
            </span>
            <Ask
              label={t('Remove')}
              name={t('Remove {name}', { name: nameOf(map) })}
              question={t('Remove {name}?', { name: nameOf(map) })}
              onConfirm={() => act('DELETE', `maps/${map.id}`).then(() => load(0))}
            >
              <p>{t('Its link stops working.')}</p>
            </Ask>
          </li>
        ))}
      </ul>
      {pages.at(-1)?.length === MAPS_PER_PAGE && (
        <button type="button" onClick={() => load(pages.length)}>
          {t('Older maps')}
        </button>
      )}
    </section>
  );
}
