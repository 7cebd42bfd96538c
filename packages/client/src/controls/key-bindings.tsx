import './key-bindings.css';
import { formatList, t, tContext } from '@guncircle/shared/words';
import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { keepFocus } from '../ui/keep-focus.ts';
import { bindings, setBindings } from './bindings.ts';
import {
  ALL_COMMANDS,
  CLASSES,
  type Command,
  commandLabel,
  conflictsOf,
  DEFAULT_KEYMAP,
  FIXED_CONTROLS,
  isBindable,
  type Keymap,
  MOVES,
  UPGRADES,
  withKey,
} from './keymap.ts';
import { keyLabel } from './layout.ts';

const GROUPS: [title: string, commands: Command[]][] = [
  [t('Moving'), MOVES],
  [t('Actions'), ALL_COMMANDS.filter((command) => ![...MOVES, ...UPGRADES, ...CLASSES].includes(command))],
  [t('Upgrades'), UPGRADES],
  [t('Classes'), CLASSES],
];

export function KeyBindings(): JSX.Element {
  const titleId = useId();
  return (
    <section class="key-bindings" aria-labelledby={titleId} data-keyboard-only>
      <header>
        <h3 id={titleId}>{tContext('of a keyboard', 'Keys')}</h3>
        <button type="button" onClick={() => setBindings(DEFAULT_KEYMAP)}>
          {t('Reset keys')}
        </button>
      </header>
      {GROUPS.map(([title, commands]) => (
        <div key={title}>
          <h4>{title}</h4>
          <ul>
            {commands.map((command) => (
              <Row key={command} command={command} />
            ))}
          </ul>
        </div>
      ))}
    </section>
  );
}

function warningFor(keymap: Keymap, command: Command): string {
  if (!keymap[command].some(Boolean) && !FIXED_CONTROLS[command]) return t('This has no key.');
  return [...new Set(keymap[command])]
    .flatMap((code) => {
      const others = conflictsOf(keymap, command, code).map(commandLabel);
      return code && others.length > 0
        ? t('Conflict: {key} is also for {commands}.', { key: keyLabel(code), commands: formatList(others) })
        : [];
    })
    .join(' ');
}

function Row({ command }: { command: Command }): JSX.Element {
  /** The slot that waits for a key, and whether the last one offered was turned down. */
  const [capture, setCapture] = useState<{ slot: number; refused?: boolean } | null>(null);
  const keymap = bindings.value;
  const label = commandLabel(command);
  const fixed = FIXED_CONTROLS[command];
  const warning = capture ? capture.refused && t('That key cannot be used. Try another.') : warningFor(keymap, command);

  const onKeyDown = (event: KeyboardEvent): void => {
    const { code, repeat } = event;
    if (code === 'Tab' || (!capture && !(repeat && code === 'Enter'))) return;
    // Or Esc would close the dialog, and Enter would press the button again.
    event.preventDefault();
    event.stopPropagation();
    if (!capture || repeat) return;
    const bindable = isBindable(code);
    const clears = code === 'Delete' || code === 'Backspace';
    if (bindable) setBindings(withKey(keymap, command, capture.slot, clears ? null : code));
    setCapture(bindable || event.key === 'Escape' ? null : { ...capture, refused: true });
    // Firefox presses a button when Space comes up, even if its going down was prevented.
    if (code === 'Space') addEventListener('keyup', (release) => release.preventDefault(), { once: true });
  };

  return (
    <li>
      <span>
        {label}
        {fixed && <small> {t('also {key}', { key: fixed })}</small>}
      </span>
      {keymap[command].map((code, slot) => {
        const waiting = capture?.slot === slot;
        const name = waiting ? tContext('a key', 'Press…') : code ? keyLabel(code) : tContext('no key', 'None');
        return (
          <button
            key={slot}
            type="button"
            class={conflictsOf(keymap, command, code).length > 0 ? 'conflict' : undefined}
            aria-label={
              slot > 0
                ? t('{command}, second key: {key}', { command: label, key: name })
                : t('{command}: {key}', { command: label, key: name })
            }
            aria-pressed={waiting}
            // The focus moves only after the click: ending another capture shifts the rows under the pointer.
            onMouseDown={keepFocus}
            onClick={({ currentTarget }) => {
              currentTarget.focus();
              setCapture(waiting ? null : { slot });
            }}
            onKeyDown={onKeyDown}
            onBlur={() => setCapture(null)}
          >
            <bdi>{name}</bdi>
          </button>
        );
      })}
      <p class={warning ? 'problem' : undefined} aria-live="polite">
        {warning || (capture && t('Press a key. Esc cancels, Delete clears.'))}
      </p>
    </li>
  );
}
