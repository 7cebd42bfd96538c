import { MAPS_PER_PAGE, type SharedMap } from '@guncircle/shared';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { callApi, pathTo } from '../api.ts';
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
    <section aria-label="Shared maps">
      <h2>Shared maps</h2>
      <Problem text={task.error} />
      {pages[0]?.length === 0 && <p>None.</p>}
      <ul>
        {pages.flat().map((map) => (
          <li key={map.id}>
            <span>
              <a href={pathTo(`m/${map.id}`)} target="_blank" rel="noreferrer">
                <bdi>{nameOf(map)}</bdi>
              </a>{' '}
              <small>
                by <bdi>{map.maker}</bdi> · {map.profileId} · {when(map.sharedAt)}
              </small>
            </span>
            <Ask
              label="Remove"
              subject={nameOf(map)}
              onConfirm={() => act('DELETE', `maps/${map.id}`).then(() => load(0))}
            >
              <p>Its link stops working.</p>
            </Ask>
          </li>
        ))}
      </ul>
      {pages.at(-1)?.length === MAPS_PER_PAGE && (
        <button type="button" onClick={() => load(pages.length)}>
          Older maps
        </button>
      )}
    </section>
  );
}
