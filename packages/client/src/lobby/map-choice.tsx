import './map-choice.css';
import { hasObjective, type MapDocument, type MatchSettings, UNLISTED_MAP } from '@guncircle/shared';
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
            Map <b>{map ? 'The host’s own' : 'A new one each match'}</b>
          </p>
        </>
      )}
      {onChange && (
        <button type="button" aria-label="Change the map" onClick={() => setOpen(true)}>
          Change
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
        Map <b>{map ? <bdi>{nameOf(map)}</bdi> : error && 'No longer shared'}</b>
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
  const lack = mode.objective === 'flag' ? 'no flags' : 'no hill';
  const [link, setLink] = useState('');
  const task = useTask();
  const submit = (event: Event): void => {
    event.preventDefault();
    void task.run(async () => {
      const id = mapIdIn(link);
      const map = await callApi<MapDocument>('GET', `maps/${encodeURIComponent(id.slice(0, 64) || '-')}`);
      if (!hasObjective(map, mode.objective)) throw new Error(`That map has ${lack}. Pick another mode first.`);
      onPick(id);
    });
  };
  const generated = (
    <button type="button" class="map-tile" aria-pressed={!settings.map} onClick={() => onPick('')}>
      <Unknown />
      Generated
      <small>New each match</small>
    </button>
  );
  return (
    <Sheet title="Maps" class="map-picker" onClose={onClose}>
      <div class="map-choices">
        <form onSubmit={submit}>
          <input
            aria-label="A map’s link"
            placeholder="Paste a map’s link"
            required
            value={link}
            onInput={({ currentTarget }) => setLink(currentTarget.value)}
          />
          <button type="submit">Use</button>
        </form>
        <Problem text={task.error} />
        <Gallery first={generated}>
          {(map) => {
            const fits = map.modes.includes(mode.id);
            return (
              <button
                type="button"
                class="map-tile"
                disabled={!fits}
                aria-pressed={map.id === settings.map}
                onClick={() => onPick(map.id)}
              >
                <MapTile map={map} note={!fits && `Has ${lack}`} />
              </button>
            );
          }}
        </Gallery>
      </div>
    </Sheet>
  );
}
