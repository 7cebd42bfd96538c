import { effect } from '@preact/signals';
import { screen } from '../seat.ts';
import { muted, volume } from '../settings/preferences.ts';
import { site } from '../site/site.ts';
import { GESTURES } from './speaker.ts';

/** Beneath the sounds, which a player must hear. */
const LOUDNESS = 0.35;

/** Loops the theme's music for the present screen, for as long as the page lasts. */
export function playMusic(): void {
  const audio = Object.assign(new Audio(), { loop: true, preload: 'none' });
  function refresh(): void {
    const address = site.theme.music[screen.value.name === 'arena' ? 'arena' : 'menu'];
    audio.volume = LOUDNESS * volume.value;
    if (muted.value || volume.value === 0 || document.hidden || !address) {
      audio.pause();
      return;
    }
    if (audio.getAttribute('src') !== address) audio.src = address;
    // Before the first gesture the browser refuses.
    if (audio.paused) audio.play().catch(() => {});
  }
  effect(refresh);
  for (const gesture of GESTURES) addEventListener(gesture, refresh, { capture: true });
  document.addEventListener('visibilitychange', refresh);
}
