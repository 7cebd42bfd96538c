import './map-choice.css';
import { hasObjective, type MapDocument, type MatchSettings, UNLISTED_MAP } from '@guncircle/shared';
import { t, tContext } from '@guncircle/shared/words';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { callApi } from '../api.ts';
import { Gallery, MapTile } from '../maps/gallery.tsx';
import { Preview, useMap } from '../maps/preview.tsx';
import { mapIdIn, nameOf } from '../maps/words.ts';
import { modeCalled } from '../rooms/modes.ts';
import { Problem } from '../ui/problem.tsx';
import { Sheet } from '../ui/sheet.tsx';
import { useTask } from '../ui/use-task.ts';

interface MapChoiceProps {
  settings: MatchSettings;
  /** Only the owner has it. */
  onChange: ((map: string) => void) | null;
}

const LACKS = {
  flag: { note: t('Has no flags'), refusal: t('That map has no flags. Pick another mode first.') },
  hill: { note: t('Has no hill'), refusal: t('That map has no hill. Pick another mode first.') },
};

const Unknown = (): JSX.Element => (
  <span class="map-preview" aria-hidden="true">
    ?
  </span>
);

/** The next match's map. */
export function MapChoice({ settings, onChange }: MapChoiceProps): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const { map } = settings;
  const pick = (id: string): void => {
    onChange?.(id);
    setOpen(false);
  };
  return (
    <div class="map-choice">
      {map && map !== UNLISTED_MAP ? (
        <Chosen key={map} id={map} />
      ) : (
        <>
          <Unknown />
          <p>
            {t('Map')} <b>{map ? t('The host’s own') : t('A new one each match')}</b>
          </p>
        </>
      )}
      {onChange && (
        <button type="button" aria-label={t('Change the map')} onClick={() => setOpen(true)}>
          {tContext('verb', 'Change')}
        </button>
      )}
      {isOpen && onChange && <Picker settings={settings} onPick={pick} onClose={() => setOpen(false)} />}
    </div>
  );
}

function Chosen({ id }: { id: string }): JSX.Element {
  const { value: map, error } = useMap(id);
  return (
    <>
      <Preview map={map} />
      <p>
        {t('Map')} <b>{map ? <bdi>{nameOf(map)}</bdi> : error && t('No longer shared')}</b>
      </p>
    </>
  );
}

interface PickerProps {
  settings: MatchSettings;
  onPick(id: string): void;
  onClose(): void;
}

function Picker({ settings, onPick, onClose }: PickerProps): JSX.Element {
  const mode = modeCalled(settings.mode);
  const lack = LACKS[mode.objective ?? 'hill'];
  const [link, setLink] = useState('');
  const task = useTask();
  const submit = (event: Event): void => {
    event.preventDefault();
    void task.run(async () => {
      const id = mapIdIn(link);
      const map = await callApi<MapDocument>('GET', `maps/${encodeURIComponent(id.slice(0, 64) || '-')}`);
      if (!hasObjective(map, mode.objective)) throw new Error(lack.refusal);
      onPick(id);
    });
  };
  const generated = (
    <button type="button" class="map-tile" aria-pressed={!settings.map} onClick={() => onPick('')}>
      <Unknown />
      {tContext('a map', 'Generated')}
      <small>{t('New each match')}</small>
    </button>
  );
  return (
    <Sheet title={t('Maps')} class="map-picker" onClose={onClose}>
      <div class="map-choices">
        <form onSubmit={submit}>
          <input
            aria-label={t('A map’s link')}
            placeholder={t('Paste a map’s link')}
            dir={link ? 'ltr' : undefined}
            required
            value={link}
            onInput={({ currentTarget }) => setLink(currentTarget.value)}
          />
          <button type="submit">{tContext('verb', 'Use')}</button>
        </form>
        <Problem text={task.error} />
        <Gallery first={generated}>
          {(map) => {
            const fits = map.modes.includes(mode.base);
            return (
              <button
                type="button"
                class="map-tile"
                disabled={!fits}
                aria-pressed={map.id === settings.map}
                onClick={() => onPick(map.id)}
              >
                <MapTile map={map} note={!fits && lack.note} />
              </button>
            );
          }}
        </Gallery>
      </div>
    </Sheet>
  );
}
