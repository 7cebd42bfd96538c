import type { MapDocument } from '@guncircle/shared';
import { formatDate, t, tContent } from '@guncircle/shared/words';
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { callApi } from '../api.ts';
import { Gallery, MapTile } from '../maps/gallery.tsx';
import { isShared, Preview } from '../maps/preview.tsx';
import { nameOf } from '../maps/words.ts';
import { FormDialog } from '../ui/form-dialog.tsx';
import { Problem } from '../ui/problem.tsx';
import { Sheet } from '../ui/sheet.tsx';
import { useTask } from '../ui/use-task.ts';
import { losses, openFile } from './checks.ts';
import { EMPTY } from './items.ts';
import { discard, shelvedIds, takeDown } from './shelf.ts';
import { showAll } from './view.ts';
import { draftId, resume, startFrom } from './work.ts';

export async function openCopyOf(id: string): Promise<void> {
  const map = await callApi<MapDocument>('GET', `maps/${encodeURIComponent(id.slice(0, 64) || '-')}`);
  startFrom(map.name && !isShared(id) ? { ...map, name: tContent(map.name) } : map);
  showAll();
}

const otherDrafts = (): { id: string; map: MapDocument; editedAt: number }[] =>
  shelvedIds().flatMap((id) => {
    const shelved = takeDown(id);
    return shelved?.editedAt && id !== draftId.value ? { id, ...shelved } : [];
  });

/** `mode` is what a generated map is made for. */
export function OpenDialog({ mode, onClose }: { mode: string; onClose(): void }): JSX.Element {
  const task = useTask();
  const picker = useRef<HTMLInputElement>(null);
  const [drafts, setDrafts] = useState(otherDrafts);
  const [doomed, setDoomed] = useState<(typeof drafts)[0] | null>(null);
  const open = (work: () => unknown): Promise<void> =>
    task.run(async () => {
      losses.value = [];
      await work();
      showAll();
      onClose();
    });
  const generate = async (): Promise<void> => startFrom(await callApi('POST', 'maps/generated', { body: { mode } }));
  return (
    <Sheet title={t('Open a map')} class="open-map" onClose={onClose}>
      <div class="map-choices">
        <div class="actions">
          <button type="button" onClick={() => open(() => startFrom({ size: EMPTY.size }))}>
            {t('An empty map')}
          </button>
          <button type="button" onClick={() => open(generate)}>
            {t('A generated map')}
          </button>
          <button type="button" onClick={() => picker.current?.click()}>
            {t('A file: ours or Tiled’s')}
          </button>
          <input
            ref={picker}
            type="file"
            hidden
            onChange={({ currentTarget }) => {
              const [file] = currentTarget.files ?? [];
              // So that the same file can be picked again once it is put right.
              currentTarget.value = '';
              if (file) void open(() => openFile(file));
            }}
          />
        </div>
        <Problem text={task.error} />
        {drafts.length > 0 && (
          <>
            <h2>{t('Your other drafts')}</h2>
            <ul class="gallery" aria-label={t('Drafts')}>
              {drafts.map((kept) => (
                <li key={kept.id}>
                  <button type="button" class="map-tile" onClick={() => open(() => resume(kept.id))}>
                    <Preview map={kept.map} />
                    <bdi>{nameOf(kept.map)}</bdi>
                    <small>{formatDate(kept.editedAt, { dateStyle: 'short', timeStyle: 'short' })}</small>
                  </button>
                  <button
                    type="button"
                    aria-label={t('Delete {name}', { name: nameOf(kept.map) })}
                    onClick={() => setDoomed(kept)}
                  >
                    {t('Delete')}
                  </button>
                </li>
              ))}
            </ul>
          </>
        )}
        <h2>{t('A copy of a built-in map')}</h2>
        <Gallery>
          {(map) => (
            <button type="button" class="map-tile" onClick={() => open(() => openCopyOf(map.id))}>
              <MapTile map={map} />
            </button>
          )}
        </Gallery>
      </div>
      {doomed && (
        <FormDialog
          title={t('Delete {name}?', { name: nameOf(doomed.map) })}
          action={t('Delete')}
          dangerous
          onSubmit={async () => {
            discard(doomed.id);
            setDrafts(otherDrafts());
          }}
          onClose={() => setDoomed(null)}
        >
          <p>{t('The draft is gone for good. What you shared of it stays.')}</p>
        </FormDialog>
      )}
    </Sheet>
  );
}
