import './key-bindings.css';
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
  ['Moving', MOVES],
  ['Actions', ALL_COMMANDS.filter((command) => ![...MOVES, ...UPGRADES, ...CLASSES].includes(command))],
  ['Upgrades', UPGRADES],
  ['Classes', CLASSES],
];

export function KeyBindings(): JSX.Element {
  const titleId = useId();
  return (
    <section class="key-bindings" aria-labelledby={titleId} data-keyboard-only>
      <header>
        <h3 id={titleId}>Keys</h3>
        <button type="button" onClick={() => setBindings(DEFAULT_KEYMAP)}>
          Reset keys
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
  if (!keymap[command].some(Boolean) && !FIXED_CONTROLS[command]) return 'This has no key.';
  return [...new Set(keymap[command])]
    .flatMap((code) => {
      const others = conflictsOf(keymap, command, code).map(commandLabel);
      return code && others.length > 0 ? `Conflict: ${keyLabel(code)} is also for ${others.join(' and ')}.` : [];
    })
    .join(' ');
}

function Row({ command }: { command: Command }): JSX.Element {
  /** The slot that waits for a key, and whether the last one offered was turned down. */
  const [capture, setCapture] = useState<{ slot: number; refused?: boolean } | null>(null);
  const keymap = bindings.value;
  const label = commandLabel(command);
  const warning = capture ? capture.refused && 'That key cannot be used. Try another.' : warningFor(keymap, command);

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
        {FIXED_CONTROLS[command] && <small> also {FIXED_CONTROLS[command]}</small>}
      </span>
      {keymap[command].map((code, slot) => {
        const waiting = capture?.slot === slot;
        const name = waiting ? 'Press…' : code ? keyLabel(code) : 'None';
        return (
          <button
            key={slot}
            type="button"
            class={conflictsOf(keymap, command, code).length > 0 ? 'conflict' : undefined}
            aria-label={`${label}${slot > 0 ? ', second key' : ''}: ${name}`}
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
            {name}
          </button>
        );
      })}
      <p class={warning ? 'problem' : undefined} aria-live="polite">
        {warning || (capture && 'Press a key. Esc cancels, Delete clears.')}
      </p>
    </li>
  );
}
