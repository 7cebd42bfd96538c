import './menu.css';
import { MAX_NAME_LENGTH } from '@guncircle/shared';
import type { JSX } from 'preact';
import { play, savedName } from '../seat.ts';
import { Key } from '../ui/key.tsx';

const CONTROLS: [action: string, keys: string[]][] = [
  ['Move', ['W', 'A', 'S', 'D']],
  ['Aim', ['Mouse']],
  ['Fire', ['Left button']],
  ['Reload', ['R']],
  ['Switch gun', ['Q', 'Wheel']],
  ['Upgrade', ['1 – 8']],
  ['Pick a class', ['Z', 'X', 'C']],
  ['Map: north up', ['N']],
  ['Ping and fps', ['I']],
  ['Menu', ['Esc']],
];

/** `maxlength` counts UTF-16 units, which would cut a name of emoji to half its due or less. */
function onNameInput({ currentTarget: field }: { currentTarget: HTMLInputElement }): void {
  const characters = Array.from(new Intl.Segmenter().segment(field.value), ({ segment }) => segment);
  if (characters.length > MAX_NAME_LENGTH) field.value = characters.slice(0, MAX_NAME_LENGTH).join('');
  savedName.set(field.value);
}

function onSubmit(event: Event): void {
  event.preventDefault();
  void play();
}

const focus = (field: HTMLInputElement | null): void => field?.focus();

export function Menu(): JSX.Element {
  return (
    <main class="menu">
      <img src="icon.svg" alt="" width="88" height="88" />
      <h1>
        Gun<span>Circle</span>
      </h1>
      <p>Collect orbs, pick a class, outgun zombies and everyone else.</p>
      <form onSubmit={onSubmit}>
        <input
          ref={focus}
          aria-label="Name"
          placeholder="Your name"
          autocomplete="nickname"
          spellcheck={false}
          dir="auto"
          maxLength={256}
          defaultValue={savedName.get() ?? ''}
          onInput={onNameInput}
        />
        <button type="submit" class="primary">
          PLAY
        </button>
      </form>
      <dl aria-label="Controls">
        {CONTROLS.map(([action, keys]) => (
          <div key={action}>
            <dt>{action}</dt>
            <dd>
              {keys.map((key) => (
                <Key key={key} name={key} />
              ))}
            </dd>
          </div>
        ))}
      </dl>
    </main>
  );
}
