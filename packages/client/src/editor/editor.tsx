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
import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { callApi, pathTo, SERVER_URL } from '../api.ts';
import { shareMap } from '../profiles/store.ts';
import { modeCalled, modes } from '../rooms/modes.ts';
import { counted } from '../rooms/words.ts';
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
  ['', 'No symmetry'],
  ['across', 'Left and right'],
  ['down', 'Top and bottom'],
  ['turn', 'Half a turn'],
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
  throw new Error(`The map has ${counted(errors.length, 'error')}. See Problems.`);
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
  if (fetched) content.value = fetched;
  if (listed) missions.value = listed;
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
    : 'This browser is not keeping your work: its storage is full or off. Use Save file.';
  return (
    <main class="editor" onDragOver={(event) => event.preventDefault()} onDrop={drop}>
      <h1 class="unseen">Map editor</h1>
      <header>
        <div>
          <button type="button" onClick={() => setOpening(true)}>
            Open
          </button>
          <button type="button" onClick={saveAsFile}>
            Save file
          </button>
          <button type="button" aria-disabled={!canUndo.value} onClick={undo}>
            Undo
          </button>
          <button type="button" aria-disabled={!canRedo.value} onClick={redo}>
            Redo
          </button>
          <button
            type="button"
            aria-pressed={snaps.value}
            onClick={() => {
              snaps.value = !snaps.value;
            }}
          >
            Snap
          </button>
        </div>
        <Choice
          label="Symmetry"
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
            title={`${modeCalled(mode).name}, with ${counted(bots.value, 'bot')}`}
            aria-disabled={task.busy}
            onClick={() => run(playTest)}
          >
            Play-test
          </button>
          <button
            type="button"
            aria-disabled={task.busy}
            onClick={() => run(async () => setSharedId((await shareMap(soundMap())).id))}
          >
            Share
          </button>
        </div>
        <Problem text={(triedOn === current && task.error) || nameRefusal.value || unsaved} />
      </header>
      <Toolbar />
      <Board />
      <aside aria-label="Details">
        <Properties />
        <Findings />
        <HeatLayer />
        <section class="properties" aria-label="Play-test settings">
          <Choice
            label="Play-test in"
            value={mission.value ? `${MISSION} ${mission.value.id}` : mode}
            names={[
              ...modes().flatMap(({ id, name, objective }): [string, string][] =>
                hasObjective(map, objective) ? [[id, name]] : [],
              ),
              ...missions.value.map(({ id, name }): [string, string] => [`${MISSION} ${id}`, `Mission: ${name}`]),
              ...(hasMissionParts(map) ? [[MISSION, 'A mission made from its markers'] as [string, string]] : []),
            ]}
            onChange={(picked) => {
              [pickedMode.value = '', pickedMission.value = ''] = picked.split(' ');
            }}
          />
          <Choice
            label="With"
            value={bots.value}
            names={BOT_COUNTS.map((count) => [count, counted(count, 'bot')])}
            onChange={(picked) => {
              bots.value = picked;
            }}
          />
        </section>
        <details>
          <summary>Shortcuts</summary>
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
        <Sheet title="Shared" class="shared-map" onClose={() => setSharedId('')}>
          <div>
            <p>Anyone with this link can play the map or edit a copy. It will always show the map as it is now.</p>
            <LinkField label="The map’s link" link={`${SERVER_URL}m/${sharedId}`} advice="It is under Maps too." />
            <a href={pathTo(`m/${sharedId}`)}>Play it with friends</a>
          </div>
        </Sheet>
      )}
    </main>
  );
}
