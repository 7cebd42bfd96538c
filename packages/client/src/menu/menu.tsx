import './menu.css';
import type { JSX } from 'preact';
import { chosenName, typedName } from '../profiles/store.ts';
import { play } from '../seat.ts';
import { Key } from '../ui/key.tsx';
import { NameField } from '../ui/name-field.tsx';

const CONTROLS: [action: string, keys: string[]][] = [
  ['Move', ['W', 'A', 'S', 'D']],
  ['Aim', ['Mouse']],
  ['Fire', ['Left button']],
  ['Reload', ['R']],
  ['Switch gun', ['Q', 'Wheel']],
  ['Upgrade', ['1 – 8']],
  ['Pick a class', ['Z', 'X', 'C']],
  ['Talk', ['E']],
  ['Use a medkit', ['H']],
  ['Notepad', ['J']],
  ['Map: north up', ['N']],
  ['Ping and fps', ['I']],
  ['Menu', ['Esc']],
];

function onSubmit(event: Event): void {
  event.preventDefault();
  void play();
}

export function Menu(): JSX.Element {
  return (
    <main class="menu">
      <img src="icon.svg" alt="" width="88" height="88" />
      <h1>
        Gun<span>Circle</span>
      </h1>
      <p>Collect orbs, pick a class, outgun zombies and everyone else.</p>
      <form onSubmit={onSubmit}>
        <NameField label="Name" value={chosenName.value} onChange={(name) => (typedName.value = name)} />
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
