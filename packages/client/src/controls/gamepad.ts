import { tContext } from '@guncircle/shared/words';
import { signal } from '@preact/signals';
import { openOverlay } from './attention.ts';
import { device } from './device.ts';
import { navigate, scrollAtFocus } from './focus-navigation.ts';
import { type Button, PadReader, type PadReading } from './pad-reader.ts';
import { repeats } from './repeats.ts';

/** How often to look for a pad while there is none. */
const SEARCH_MS = 250;
const SCROLL_PIXELS_PER_MS = 0.8;
const LONGEST_FRAME_MS = 50;
const XBOX_NAMES: Partial<Record<Button, string>> = {
  View: tContext('an Xbox pad’s button', 'View'),
  Start: tContext('an Xbox pad’s button', 'Start'),
};
const PLAYSTATION_NAMES: Partial<Record<Button, string>> = {
  A: '✕',
  B: '○',
  X: '□',
  Y: '△',
  LB: 'L1',
  RB: 'R1',
  LT: 'L2',
  RT: 'R2',
  LS: 'L3',
  RS: 'R3',
  View: tContext('a PlayStation pad’s button', 'Share'),
  Start: tContext('a PlayStation pad’s button', 'Options'),
};

/** Gives true if it has used the reading, which then does not reach the page's buttons. */
type Claimant = (reading: PadReading, now: number) => boolean;

const reader = new PadReader();
const isPlayStation = signal(false);
let claimant: Claimant | null = null;
let hasPad = false;
let last = { at: 0, moving: false, aiming: false };

export const buttonLabel = (button: Button): string =>
  (isPlayStation.value ? PLAYSTATION_NAMES : XBOX_NAMES)[button] ?? button;

/** Gives a function that ends the claim. */
export function claimGamepad(claim: Claimant): () => void {
  claimant = claim;
  return () => {
    if (claimant === claim) claimant = null;
  };
}

/** Wheels, pedals and some mice are listed too, with axes that never rest. They lack the standard mapping. */
function connectedPads(): Gamepad[] {
  try {
    return [...navigator.getGamepads()].filter((pad): pad is Gamepad => pad?.mapping === 'standard' && pad.connected);
  } catch {
    // Some browsers keep gamepads from plain HTTP, or from a page in a frame.
    return [];
  }
}

/** Acts on what has changed since the last call. Gives whether there is a pad. */
function readPads(now: number): boolean {
  const pads = connectedPads();
  hasPad = pads.length > 0;
  const reading = reader.read(pads, now);
  const moving = reading.moveAngle !== null;
  const aiming = reading.aimAngle !== null;
  if (reading.presses.length > 0 || (moving && !last.moving) || (aiming && !last.aiming)) {
    device.value = 'gamepad';
    isPlayStation.value = pads.every(({ id }) => /054c|dualshock|dualsense/i.test(id));
  }
  for (const button of [...reading.presses, ...reading.leans]) repeats.interrupt(button);
  if (!claimant?.(reading, now)) {
    for (const button of new Set([...reading.presses, ...reading.leans]))
      navigate(openOverlay() ?? document.body, button, now);
    if (reading.scroll)
      scrollAtFocus(reading.scroll * SCROLL_PIXELS_PER_MS * Math.min(now - last.at, LONGEST_FRAME_MS));
  }
  last = { at: now, moving, aiming };
  return hasPad;
}

/** For a frame that wants the pads' latest. It does not look for new ones. */
export function pollGamepads(now: number): void {
  if (hasPad) readPads(now);
}

/** Pads send no events but their coming and going, so they are polled. */
export function followGamepads(): void {
  const poll = (now: number): void => {
    if (readPads(now)) requestAnimationFrame(poll);
    else setTimeout(() => poll(performance.now()), SEARCH_MS);
  };
  poll(performance.now());
  // The press that makes a pad known may be over before the next look.
  addEventListener('gamepadconnected', () => readPads(performance.now()));
}
