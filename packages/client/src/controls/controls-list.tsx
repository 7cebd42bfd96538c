import './controls-list.css';
import type { JSX } from 'preact';
import { Key } from '../ui/key.tsx';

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

export function ControlsList(): JSX.Element {
  return (
    <dl class="controls-list" aria-label="Controls">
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
  );
}
