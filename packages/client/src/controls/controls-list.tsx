import './controls-list.css';
import type { JSX } from 'preact';
import { type Control, namesOf } from './control-names.ts';
import { device } from './device.ts';

const LISTED: [label: string, control: Control][] = [
  ['Move', 'move'],
  ['Aim', 'aim'],
  ['Fire', 'fire'],
  ['Ability', 'ability'],
  ['Reload', 'reload'],
  ['Switch gun', 'gun'],
  ['Upgrade', 'upgrade'],
  ['Class', 'branch'],
  ['Talk', 'talk'],
  ['Medkit', 'medkit'],
  ['Notepad', 'notepad'],
  ['North up', 'turnMap'],
  ['Chat', 'chat'],
  ['Phrases', 'phrases'],
  ['Ping', 'ping'],
  ['Lag', 'netReading'],
  ['Mute', 'mute'],
  ['Menu', 'menu'],
];

const ON_TOUCH: [label: string, how: string][] = [
  ['Move', 'Drag on the left half'],
  ['Aim and fire', 'Drag on the right half'],
];

export function ControlsList(): JSX.Element {
  const rows: [string, string | JSX.Element[]][] =
    device.value === 'touch'
      ? ON_TOUCH
      : LISTED.map(([label, control]) => [label, namesOf(control).map((name, index) => <kbd key={index}>{name}</kbd>)]);
  return (
    <dl class="controls-list" aria-label="Controls">
      {rows
        .filter(([, how]) => how.length > 0)
        .map(([label, how]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{how}</dd>
          </div>
        ))}
    </dl>
  );
}
