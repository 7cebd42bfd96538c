import { type Signal, signal } from '@preact/signals';
import { stored } from '../storage.ts';

export interface Range {
  min: number;
  max: number;
}

export const VOLUME_RANGE: Range = { min: 0, max: 1 };
export const HUD_SCALE_RANGE: Range = { min: 0.8, max: 1.3 };

/** A signal that outlasts the page. `read` gets null when nothing is stored, and must make sense of any text. */
function remembered<Value>(
  name: string,
  read: (text: string | null) => Value,
  write: (value: Value) => string = String,
): Signal<Value> {
  const saved = stored('localStorage', name);
  const preference = signal(read(saved.get()));
  preference.subscribe((value) => {
    // A default is not stored, so that a later release can change it.
    if (write(value) !== write(read(saved.get()))) saved.set(write(value));
  });
  // Another tab has changed something.
  addEventListener('storage', () => {
    const value = read(saved.get());
    if (write(value) !== write(preference.peek())) preference.value = value;
  });
  return preference;
}

const flag = (name: string): Signal<boolean> => remembered(name, (text) => text === 'true');

const amount = (name: string, { min, max }: Range, usual: number): Signal<number> =>
  remembered(name, (text) => {
    const value = text?.trim() ? Number(text) : usual;
    return value >= min && value <= max ? value : usual;
  });

export const northUp = remembered(
  'miniMap',
  (text) => text === 'north-up',
  (on) => (on ? 'north-up' : 'turning'),
);
export const muted = flag('muted');
export const volume = amount('volume', VOLUME_RANGE, 0.6);
/** What the HUD's size is multiplied by. */
export const hudScale = amount('hudScale', HUD_SCALE_RANGE, 1);
export const noKillCam = flag('noKillCam');
export const colourBlind = flag('colourBlind');

/** The names of the hints that the player has followed. */
export const followedHints = remembered<readonly string[]>(
  'hints',
  (text) => (text ? text.split(',') : []),
  (names) => names.join(),
);
