import { signal } from '@preact/signals';
import { stored } from '../storage.ts';

const savedMapMode = stored('localStorage', 'miniMap');

export const northUp = signal(savedMapMode.get() === 'north-up');
northUp.subscribe((on) => savedMapMode.set(on ? 'north-up' : 'turning'));

export const muted = signal(false);
/** What the HUD's size is multiplied by. */
export const hudScale = signal(1);
export const colourBlind = signal(false);
