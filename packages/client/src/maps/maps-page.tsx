import './pages.css';
import type { MapListing } from '@guncircle/shared';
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
          <h1>Maps</h1>
          <p>Pick one to play with friends, or draw your own.</p>
        </div>
        <a class="button" href={pathTo('editor')}>
          Open the editor
        </a>
      </header>
      <Gallery version={deleted}>
        {(map, isOwn) => (
          <>
            <a class="map-tile" href={pathTo(`m/${map.id}`)}>
              <MapTile map={map} />
            </a>
            {isOwn && (
              <button type="button" aria-label={`Delete ${nameOf(map)}`} onClick={() => setDoomed(map)}>
                Delete
              </button>
            )}
          </>
        )}
      </Gallery>
      {doomed && (
        <FormDialog
          title={`Delete \u2068${nameOf(doomed)}\u2069?`}
          action="Delete"
          dangerous
          onSubmit={() => deleteMap(doomed.id).then(() => setDeleted(doomed.id))}
          onClose={() => setDoomed(null)}
        >
          <p>Its link stops working. Your drafts and other people’s copies stay.</p>
        </FormDialog>
      )}
    </main>
  );
}
