import './editor.css';
import {
  type Content,
  hasMissionParts,
  hasObjective,
  type MapDocument,
  MISSION,
  type MissionListing,
  type NewRoom,
} from '@guncircle/shared';
import { t, tContext, translateContent } from '@guncircle/shared/words';
import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { callApi, pathTo, SERVER_URL } from '../api.ts';
import { shareMap } from '../profiles/store.ts';
import { modeCalled, modes } from '../rooms/modes.ts';
import { nameRefusal, play } from '../seat.ts';
import { LinkField } from '../ui/link-field.tsx';
import { Problem } from '../ui/problem.tsx';
import { Sheet } from '../ui/sheet.tsx';
import { useFetched } from '../ui/use-fetched.ts';
import { useTask } from '../ui/use-task.ts';
import { Board } from './board.tsx';
import { check, openFile } from './checks.ts';
import { goTo, saveAsFile } from './commands.ts';
import { Choice } from './fields.tsx';
import { Findings } from './findings.tsx';
import { HeatLayer } from './heat-layer.tsx';
import { toDocument } from './items.ts';
import { OpenDialog, openCopyOf } from './open-dialog.tsx';
import { Properties } from './properties.tsx';
import { listenForShortcuts, SHORTCUT_HELP } from './shortcuts.ts';
import { Toolbar } from './toolbar.tsx';
import { content, mission, missions, pickedMission, snaps, symmetry } from './tools.ts';
import { canRedo, canUndo, isSaved, redo, settled, undo } from './work.ts';

const BOT_COUNTS = [0, 1, 3, 5, 7, 11];
const SYMMETRIES: [typeof symmetry.value, string][] = [
  ['', t('No symmetry')],
  ['across', t('Left and right')],
  ['down', t('Top and bottom')],
  ['turn', t('Half a turn')],
];

const pickedMode = signal('');
const bots = signal(3);

/** The one that was picked, while the map can host it. Otherwise one that uses what the map has. */
function modeToTest(): string {
  const map = toDocument(settled.value.draft);
  if (mission.value || (hasMissionParts(map) && [MISSION, ''].includes(pickedMode.value))) return MISSION;
  const hosted = modes().filter(({ objective }) => hasObjective(map, objective));
  return (hosted.find(({ id }) => id === pickedMode.value) ?? hosted.find(({ objective }) => objective))?.id ?? 'ffa';
}

/** Throws if the map has an error, and shows where the first is. */
function soundMap(): MapDocument {
  const { draft } = settled.value;
  const errors = check(draft).filter(({ isError }) => isError);
  if (!errors[0]) return toDocument(draft);
  goTo(errors[0].item, errors[0].at);
  throw new Error(
    t('The map has {count, plural, one {# error} other {# errors}}. See Problems.', { count: errors.length }),
  );
}

async function playTest(): Promise<void> {
  const { code } = await callApi<NewRoom>('POST', 'maps/play-tests', {
    body: { map: soundMap(), mode: modeToTest(), mission: mission.value?.id, bots: bots.value },
  });
  await play({ room: code });
}

export function Editor(): JSX.Element {
  const { value: fetched, error } = useFetched<Content>('content');
  const listed = useFetched<MissionListing[]>('missions').value;
  useMemo(() => {
    if (fetched) content.value = translateContent(fetched);
    if (listed) missions.value = translateContent(listed);
  }, [fetched, listed]);
  if (content.value) return <Workbench />;
  return (
    <main class="menu" aria-busy={!error}>
      <Problem text={error ?? null} />
    </main>
  );
}

function Workbench(): JSX.Element {
  const task = useTask();
  const [isOpening, setOpening] = useState(false);
  const [sharedId, setSharedId] = useState('');
  const current = settled.value.draft;
  // What went wrong is told until the map is changed.
  const [triedOn, setTriedOn] = useState(current);
  const run = (work: () => Promise<unknown>): Promise<void> => {
    setTriedOn(settled.value.draft);
    return task.run(work);
  };
  useEffect(() => {
    const id = new URLSearchParams(location.search).get('map');
    if (id) void run(() => openCopyOf(id).then(() => history.replaceState(history.state, '', pathTo('editor'))));
    return listenForShortcuts({ 'ctrl o': () => setOpening(true), 'ctrl enter': () => run(playTest) });
  }, []);
  const drop = (event: DragEvent): void => {
    const [file] = event.dataTransfer?.files ?? [];
    event.preventDefault();
    if (file) void run(() => openFile(file));
  };
  const map = toDocument(current);
  const mode = modeToTest();
  const unsaved = isSaved.value
    ? null
    : t('This browser is not keeping your work: its storage is full or off. Use Save file.');
  return (
    <main class="editor" onDragOver={(event) => event.preventDefault()} onDrop={drop}>
      <h1 class="unseen">{t('Map editor')}</h1>
      <header>
        <div>
          <button type="button" onClick={() => setOpening(true)}>
            {tContext('verb', 'Open')}
          </button>
          <button type="button" onClick={saveAsFile}>
            {t('Save file')}
          </button>
          <button type="button" aria-disabled={!canUndo.value} onClick={undo}>
            {t('Undo')}
          </button>
          <button type="button" aria-disabled={!canRedo.value} onClick={redo}>
            {t('Redo')}
          </button>
          <button
            type="button"
            aria-pressed={snaps.value}
            onClick={() => {
              snaps.value = !snaps.value;
            }}
          >
            {tContext('to the grid', 'Snap')}
          </button>
        </div>
        <Choice
          label={t('Symmetry')}
          value={symmetry.value}
          names={SYMMETRIES}
          onChange={(picked) => {
            symmetry.value = picked;
          }}
        />
        <div class="launch">
          <button
            type="button"
            class="primary"
            title={t('{mode}, with {count, plural, one {# bot} other {# bots}}', {
              mode: modeCalled(mode).name,
              count: bots.value,
            })}
            aria-disabled={task.busy}
            onClick={() => run(playTest)}
          >
            {t('Play-test')}
          </button>
          <button
            type="button"
            aria-disabled={task.busy}
            onClick={() => run(async () => setSharedId((await shareMap(soundMap())).id))}
          >
            {tContext('verb', 'Share')}
          </button>
        </div>
        <Problem text={(triedOn === current && task.error) || nameRefusal.value || unsaved} />
      </header>
      <Toolbar />
      <Board />
      <aside aria-label={t('Details')}>
        <Properties />
        <Findings />
        <HeatLayer />
        <section class="properties" aria-label={t('Play-test settings')}>
          <Choice
            label={t('Play-test in')}
            value={mission.value ? `${MISSION} ${mission.value.id}` : mode}
            names={[
              ...modes().flatMap(({ id, name, objective }): [string, string][] =>
                hasObjective(map, objective) ? [[id, name]] : [],
              ),
              ...missions.value.map(({ id, name }): [string, string] => [
                `${MISSION} ${id}`,
                t('Mission: {name}', { name }),
              ]),
              ...(hasMissionParts(map) ? [[MISSION, t('A mission made from its markers')] as [string, string]] : []),
            ]}
            onChange={(picked) => {
              [pickedMode.value = '', pickedMission.value = ''] = picked.split(' ');
            }}
          />
          <Choice
            label={tContext('before a number of bots', 'With')}
            value={bots.value}
            names={BOT_COUNTS.map((count) => [count, t('{count, plural, one {# bot} other {# bots}}', { count })])}
            onChange={(picked) => {
              bots.value = picked;
            }}
          />
        </section>
        <details>
          <summary>{t('Shortcuts')}</summary>
          <dl>
            {SHORTCUT_HELP.map(([keys, does]) => (
              <div key={keys}>
                <dt>{keys}</dt>
                <dd>{does}</dd>
              </div>
            ))}
          </dl>
        </details>
      </aside>
      {isOpening && <OpenDialog mode={mode === MISSION ? 'ffa' : mode} onClose={() => setOpening(false)} />}
      {sharedId && (
        <Sheet title={tContext('the map has been', 'Shared')} class="shared-map" onClose={() => setSharedId('')}>
          <div>
            <p>
              {t('Anyone with this link can play the map or edit a copy. It will always show the map as it is now.')}
            </p>
            <LinkField
              label={t('The map’s link')}
              link={`${SERVER_URL}m/${sharedId}`}
              advice={t('It is under Maps too.')}
            />
            <a href={pathTo(`m/${sharedId}`)}>{t('Play it with friends')}</a>
          </div>
        </Sheet>
      )}
    </main>
  );
}
