import './pages.css';
import { hasObjective } from '@guncircle/shared';
import { formatList, t, tContext } from '@guncircle/shared/words';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { pathTo, SERVER_URL } from '../api.ts';
import { CreateDialog } from '../rooms/create-dialog.tsx';
import { modes } from '../rooms/modes.ts';
import { LinkField } from '../ui/link-field.tsx';
import { Preview, useMap } from './preview.tsx';
import { nameOf } from './words.ts';

/** Where a map's link leads. */
export function MapPage({ id = '-' }: { id?: string }): JSX.Element {
  const { value: map, error } = useMap(id);
  const [isCreating, setCreating] = useState(false);
  if (error) {
    return (
      <main class="menu">
        <section class="card" role="alert">
          <h1 class="modest">{t('The map did not open')}</h1>
          <p>{error}</p>
          <a href={pathTo('maps')}>{t('See the maps')}</a>
        </section>
      </main>
    );
  }
  if (!map) return <main class="menu" aria-busy="true" />;
  const hosted = modes().filter(({ objective }) => hasObjective(map, objective));
  const ids = hosted.map((mode) => mode.id);
  return (
    <main class="map-page">
      <div role="img" aria-label={t('The map from above')}>
        <Preview map={map} />
      </div>
      <section>
        <h1>
          <bdi>{nameOf(map)}</bdi>
        </h1>
        <p>
          {map.players &&
            `${t('Made for {count, plural, one {# player} other {# players}}.', { count: map.players })} `}
          {tContext('a list as a sentence', '{modes}.', {
            modes: formatList(
              hosted.map(({ name }) => name),
              'unit',
            ),
          })}
        </p>
        <div class="actions">
          <button type="button" class="primary" onClick={() => setCreating(true)}>
            {t('Play it')}
          </button>
          <a class="button" href={`${pathTo('editor')}?map=${encodeURIComponent(id)}`}>
            {t('Edit a copy')}
          </a>
        </div>
        <LinkField
          label={t('The map’s link')}
          link={`${SERVER_URL}m/${id}`}
          advice={t('The owner of a lobby can paste it under Map.')}
        />
      </section>
      {isCreating && <CreateDialog map={{ id, modes: ids }} onClose={() => setCreating(false)} />}
    </main>
  );
}
