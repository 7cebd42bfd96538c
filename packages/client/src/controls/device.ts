import { signal } from '@preact/signals';

export type Device = 'keyboard' | 'touch' | 'gamepad';

/** What the player used last, which decides the controls and labels that are shown. */
export const device = signal<Device>(matchMedia('(pointer: coarse)').matches ? 'touch' : 'keyboard');

/** What one device holds. An angle is null while its stick is at rest. */
export interface Sticks {
  moveAngle: number | null;
  aimAngle: number | null;
  firing: boolean;
}

export const AT_REST: Readonly<Sticks> = { moveAngle: null, aimAngle: null, firing: false };
