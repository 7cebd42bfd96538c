import './controls-list.css';
import { t, tContext } from '@guncircle/shared/words';
import type { JSX } from 'preact';
import { type Control, namesOf } from './control-names.ts';
import { device } from './device.ts';

const LISTED: [label: string, control: Control][] = [
  [tContext('verb', 'Move'), 'move'],
  [tContext('verb', 'Aim'), 'aim'],
  [tContext('verb', 'Fire'), 'fire'],
  [t('Ability'), 'ability'],
  [tContext('a gun', 'Reload'), 'reload'],
  [t('Switch gun'), 'gun'],
  [tContext('verb', 'Upgrade'), 'upgrade'],
  [t('Class'), 'branch'],
  [tContext('verb', 'Talk'), 'talk'],
  [t('Medkit'), 'medkit'],
  [t('Notepad'), 'notepad'],
  [t('North up'), 'turnMap'],
  [t('Chat'), 'chat'],
  [t('Phrases'), 'phrases'],
  [tContext('mark a position for the team', 'Ping'), 'ping'],
  [tContext('of the network', 'Lag'), 'netReading'],
  [tContext('the sound', 'Mute'), 'mute'],
  [t('Menu'), 'menu'],
];

const ON_TOUCH: [label: string, how: string][] = [
  [tContext('verb', 'Move'), t('Drag on the left half')],
  [t('Aim and fire'), t('Drag on the right half')],
];

export function ControlsList(): JSX.Element {
  const rows: [string, string | JSX.Element[]][] =
    device.value === 'touch'
      ? ON_TOUCH
      : LISTED.map(([label, control]) => [label, namesOf(control).map((name, index) => <kbd key={index}>{name}</kbd>)]);
  return (
    <dl class="controls-list" aria-label={t('Controls')}>
      {rows
        .filter(([, how]) => how.length > 0)
        .map(([label, how]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd dir={typeof how === 'string' ? undefined : 'ltr'}>{how}</dd>
          </div>
        ))}
    </dl>
  );
}
