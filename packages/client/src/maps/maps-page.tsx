import './pages.css';
import type { MapListing } from '@guncircle/shared';
import { t } from '@guncircle/shared/words';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { pathTo } from '../api.ts';
import { deleteMap } from '../profiles/store.ts';
import { FormDialog } from '../ui/form-dialog.tsx';
import { Gallery, MapTile } from './gallery.tsx';
import { nameOf } from './words.ts';

export function MapsPage(): JSX.Element {
  const [doomed, setDoomed] = useState<MapListing | null>(null);
  const [deleted, setDeleted] = useState('');
  return (
    <main class="maps-page">
      <header>
        <div>
          <h1>{t('Maps')}</h1>
          <p>{t('Pick one to play with friends, or draw your own.')}</p>
        </div>
        <a class="button" href={pathTo('editor')}>
          {t('Open the editor')}
        </a>
      </header>
      <Gallery version={deleted}>
        {(map, isOwn) => (
          <>
            <a class="map-tile" href={pathTo(`m/${map.id}`)}>
              <MapTile map={map} />
            </a>
            {isOwn && (
              <button
                type="button"
                aria-label={t('Delete {name}', { name: nameOf(map) })}
                onClick={() => setDoomed(map)}
              >
                {t('Delete')}
              </button>
            )}
          </>
        )}
      </Gallery>
      {doomed && (
        <FormDialog
          title={t('Delete {name}?', { name: nameOf(doomed) })}
          action={t('Delete')}
          dangerous
          onSubmit={() => deleteMap(doomed.id).then(() => setDeleted(doomed.id))}
          onClose={() => setDoomed(null)}
        >
          <p>{t('Its link stops working. Your drafts and other people’s copies stay.')}</p>
        </FormDialog>
      )}
    </main>
  );
}
