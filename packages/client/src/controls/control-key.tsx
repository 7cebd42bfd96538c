import './control-key.css';
import type { JSX } from 'preact';
import { type Control, namesOf } from './control-names.ts';
import { device } from './device.ts';
import { buttonLabel } from './gamepad.ts';
import { selectedOffer } from './upgrade-cursor.ts';

/** The key or gamepad button for a control, and nothing on a touch screen. `slot` is for upgrades and branches. */
export function ControlKey({ control, slot }: { control: Control; slot?: number }): JSX.Element | null {
  if (device.value === 'gamepad' && slot !== undefined) {
    const selected = selectedOffer.value?.type === control && selectedOffer.value.slot === slot;
    return selected ? <kbd class="offer selected">{buttonLabel('RB')}</kbd> : <kbd class="offer" aria-hidden />;
  }
  const names = namesOf(control, slot);
  if (names.length === 0) return null;
  return <kbd>{names.join(names.every(({ length }) => length === 1) ? '' : ', ')}</kbd>;
}
