import { muted, volume } from '../settings/preferences.ts';
import { type Placing, type Sound, Synth } from './synth.ts';

/** Browsers start audio only after one of these, and Safari only during one. */
const GESTURES = ['keydown', 'pointerdown', 'pointerup', 'touchend'];

/** The page's audio output. It is silent while muted or hidden, before a gesture, and where there is no Web Audio. */
export class Speaker {
  private output: { context: AudioContext; synth: Synth } | null = null;
  private permitted = navigator.userActivation?.hasBeenActive ?? false;

  /** Works until `signal` aborts. */
  constructor(signal: AbortSignal) {
    const refresh = (): void => this.refresh();
    const onGesture = (): void => {
      this.permitted = true;
      if (this.output?.context.state !== 'running') refresh();
    };
    for (const gesture of GESTURES) addEventListener(gesture, onGesture, { signal, capture: true });
    document.addEventListener('visibilitychange', refresh, { signal });
    const subscriptions = [muted.subscribe(refresh), volume.subscribe(refresh)];
    signal.addEventListener('abort', () => {
      for (const unsubscribe of subscriptions) unsubscribe();
      this.output?.context.close().catch(() => {});
    });
  }

  private get wanted(): boolean {
    return this.permitted && !document.hidden && !muted.peek() && volume.peek() > 0;
  }

  play(sound: Sound, placing?: Placing): void {
    // A suspended context would save sounds up, and play them all at once.
    if (this.wanted && this.output?.context.state === 'running') this.output.synth.play(sound, placing);
  }

  private refresh(): void {
    const { wanted } = this;
    if (wanted) this.output ??= openOutput();
    if (!this.output) return;
    const { context, synth } = this.output;
    synth.setVolume(wanted ? volume.peek() : 0);
    (wanted ? context.resume() : context.suspend()).catch(() => {});
  }
}

function openOutput(): Speaker['output'] {
  try {
    const context = new AudioContext();
    return { context, synth: new Synth(context) };
  } catch {
    return null;
  }
}
