import type { JSX } from 'preact';
import { Key } from '../ui/key.tsx';
import { device } from './device.ts';

const KEYS = {
  move: 'WASD',
  fire: 'Left button',
  reload: 'R',
  gun: 'Q',
  talk: 'E',
  medkit: 'H',
  confirm: 'Space',
  mute: 'M',
  menu: 'Esc',
  followPrevious: 'A',
  followNext: 'D',
  upgrade: '12345678',
  branch: 'ZXCV',
};

/** The key or gamepad button for a control, and nothing on a touch screen. `slot` is for upgrades and branches. */
export function ControlKey({ control, slot }: { control: keyof typeof KEYS; slot?: number }): JSX.Element | null {
  const name = slot === undefined ? KEYS[control] : KEYS[control][slot];
  return device.value === 'touch' || !name ? null : <Key name={name} />;
}
