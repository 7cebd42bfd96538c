import { tContext } from '@guncircle/shared/words';
import {
  addInTheMiddle,
  copy,
  duplicate,
  goTo,
  mirror,
  nudge,
  paste,
  remove,
  rotate,
  rotateBack,
  saveAsFile,
  selectAll,
  selectNext,
} from './commands.ts';
import { isPanning } from './gestures.ts';
import { pickTool, snaps } from './tools.ts';
import { showAll, zoom } from './view.ts';
import { redo, undo } from './work.ts';

type Shortcuts = Record<string, () => void>;

export const ZOOM_STEP = 1.4;

const WAYS = { left: { x: -1, y: 0 }, right: { x: 1, y: 0 }, up: { x: 0, y: -1 }, down: { x: 0, y: 1 } };

const SHORTCUTS: Shortcuts = {
  'ctrl z': undo,
  'ctrl shift z': redo,
  'ctrl y': redo,
  'ctrl a': selectAll,
  'ctrl d': duplicate,
  'ctrl c': copy,
  'ctrl v': paste,
  'ctrl s': saveAsFile,
  'ctrl x'() {
    copy();
    remove();
  },
  delete: remove,
  backspace: remove,
  r: rotate,
  'shift r': rotateBack,
  m: mirror,
  n: () => selectNext(1),
  'shift n': () => selectNext(-1),
  v: () => pickTool('select'),
  h: () => pickTool('pan'),
  escape: () => goTo(undefined),
  g() {
    snaps.value = !snaps.value;
  },
  '+': () => zoom(ZOOM_STEP),
  '=': () => zoom(ZOOM_STEP),
  '-': () => zoom(1 / ZOOM_STEP),
  '0': showAll,
  ...Object.fromEntries(
    Object.entries(WAYS).flatMap(([name, way]) => [
      [`arrow${name}`, () => nudge(way, false)],
      // Not for players: as `nameOf` gives it.
      [`shift arrow${name}`, () => nudge(way, true)],
    ]),
  ),
};

/** These would press a button that has the focus. */
const ON_THE_BOARD: Shortcuts = {
  enter: addInTheMiddle,
  ' '() {
    isPanning.value = true;
  },
};

/** What the panel tells of. */
export const SHORTCUT_HELP: [keys: string, does: string][] = [
  ['V, H', tContext('what keys do', 'Select, pan')],
  [tContext('keys', 'Shift+click'), tContext('what keys do', 'Select more')],
  [tContext('keys', 'Ctrl+A, N'), tContext('what keys do', 'Select all, the next')],
  [tContext('keys', 'Arrows'), tContext('what keys do', 'Move; with Shift, finely')],
  [tContext('keys', 'R, Shift+R'), tContext('what keys do', 'Rotate')],
  ['M, G', tContext('what keys do', 'Mirror, snap')],
  [tContext('keys', 'Ctrl+D, Delete'), tContext('what keys do', 'Duplicate, delete')],
  [tContext('keys', 'Ctrl+C, X, V'), tContext('what keys do', 'Copy, cut, paste')],
  [tContext('keys', 'Ctrl+Z, Y'), tContext('what keys do', 'Undo, redo')],
  [tContext('keys', 'Enter'), tContext('what keys do', 'Add in the middle')],
  [tContext('keys', 'Wheel, +, −, 0'), tContext('what keys do', 'Zoom')],
  [tContext('keys', 'Space+drag'), tContext('what keys do', 'Pan')],
  [tContext('keys', 'Ctrl+O, S'), tContext('what keys do', 'Open, save a file')],
  [tContext('keys', 'Ctrl+Enter'), tContext('what keys do', 'Play-test')],
];

function nameOf({ key, code, ctrlKey, metaKey, shiftKey }: KeyboardEvent): string {
  // On a layout without Latin letters, a key goes by where it is.
  const name = (/^[ -~]+$/.test(key) ? key : code.replace(/^(Key|Digit)/, '')).toLowerCase();
  return [(ctrlKey || metaKey) && 'ctrl', shiftKey && /^[a-z]/.test(name) && 'shift', name].filter(Boolean).join(' ');
}

/** `more` are the page's own. Gives a function that ends it. */
export function listenForShortcuts(more: Shortcuts): () => void {
  const controller = new AbortController();
  const release = (): void => {
    isPanning.value = false;
  };
  const press = (event: KeyboardEvent): void => {
    const target = event.target as HTMLElement;
    const name = nameOf(event);
    const isTyping = target.matches('input:read-write, textarea') && !/^ctrl (s|o|enter)$/.test(name);
    const isChoosing = target.matches('input, select') && !name.startsWith('ctrl');
    if (event.altKey || isTyping || isChoosing || document.querySelector('dialog[open]')) return;
    const act = { ...SHORTCUTS, ...(target.matches('canvas, body') && ON_THE_BOARD), ...more }[name];
    if (!act) return;
    event.preventDefault();
    // A field is applied when it is left.
    if (target.matches('input')) target.blur();
    act();
  };
  const options = { signal: controller.signal };
  addEventListener('keydown', press, options);
  addEventListener('keyup', ({ key }) => key === ' ' && release(), options);
  addEventListener('blur', release, options);
  return () => controller.abort();
}
