import './gallery.css';
import type { MapListing } from '@guncircle/shared';
import { t, translateContent } from '@guncircle/shared/words';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { fetchOwnMaps, profile } from '../profiles/store.ts';
import { Problem } from '../ui/problem.tsx';
import { useFetched } from '../ui/use-fetched.ts';
import { PreviewOf } from './preview.tsx';
import { factsOf, nameOf } from './words.ts';

/** The inside of a map's link or button. `note` stands in place of its facts. */
export function MapTile({ map, note }: { map: MapListing; note?: string | false }): JSX.Element {
  return (
    <>
      <PreviewOf id={map.id} />
      <bdi>{nameOf(map)}</bdi>
      <small>{note || factsOf(map)}</small>
    </>
  );
}

interface GalleryProps {
  /** Stands before the built-in maps. */
  first?: JSX.Element;
  /** The player's own maps are fetched again when it changes. */
  version?: unknown;
  children(map: MapListing, isOwn: boolean): JSX.Element;
}

/** The built-in maps, and those that the player has shared. */
export function Gallery({ first, version, children: tile }: GalleryProps): JSX.Element {
  const builtIn = useFetched<MapListing[]>('maps');
  const [own, setOwn] = useState<MapListing[]>([]);
  const [error, setError] = useState<string | null>(null);
  const owner = profile.value?.id;
  useEffect(() => {
    if (owner) fetchOwnMaps().then(setOwn, ({ message }: Error) => setError(message));
  }, [owner, version]);
  return (
    <>
      <Problem text={builtIn.error ?? error} />
      <ul class="gallery" aria-label={t('Built-in maps')}>
        {first && <li>{first}</li>}
        {builtIn.value?.map((map) => (
          <li key={map.id}>{tile(translateContent(map), false)}</li>
        ))}
      </ul>
      {own.length > 0 && (
        <>
          <h2>{t('Shared by you')}</h2>
          <ul class="gallery" aria-label={t('Your maps')}>
            {own.map((map) => (
              <li key={map.id}>{tile(map, true)}</li>
            ))}
          </ul>
        </>
      )}
    </>
  );
}
