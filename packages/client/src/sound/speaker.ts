import { bulletTypeOf, entryFor, type Rules } from '@guncircle/shared';
import { muted, volume } from '../settings/preferences.ts';
import { site } from '../site/site.ts';
import { EFFECTS, shotOf } from './effects.ts';
import { type Placing, type Sound, Synth } from './synth.ts';

/** Browsers start audio only after one of these, and Safari only during one. */
export const GESTURES = ['keydown', 'pointerdown', 'pointerup', 'touchend'];

/** By address. */
type Recordings = Map<string | undefined, AudioBuffer>;

/** The page's audio output. It is silent while muted or hidden, before a gesture, and where there is no Web Audio. */
export class Speaker {
  private output: { context: AudioContext; synth: Synth; recordings: Recordings } | null = null;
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

  playEffect(name: keyof typeof EFFECTS, placing?: Placing): void {
    this.play(EFFECTS[name], site.theme.sounds[name], placing);
  }

  /** `type` is an index among the rules' types of bullet, where a gun's is its own. */
  playShot(rules: Rules, type: number, placing?: Placing): void {
    this.play(
      shotOf(bulletTypeOf(rules, { gun: type })),
      entryFor(site.theme.shots, rules.bulletSources[type]),
      placing,
    );
  }

  /** A theme's file at `address` is played in its place, once it has come. */
  private play(sound: Sound, address: string | undefined, placing?: Placing): void {
    // A suspended context would save sounds up, and play them all at once.
    if (this.wanted && this.output?.context.state === 'running')
      this.output.synth.play(this.output.recordings.get(address) ?? sound, placing);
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
    return { context, synth: new Synth(context), recordings: loadRecordings(context) };
  } catch {
    return null;
  }
}

function loadRecordings(context: AudioContext): Recordings {
  const recordings: Recordings = new Map();
  const { sounds, shots } = site.theme;
  for (const address of new Set([...Object.values(sounds), ...Object.values(shots)]))
    fetch(address)
      .then(async (response) => recordings.set(address, await context.decodeAudioData(await response.arrayBuffer())))
      // The built-in sound stands in for one that this browser cannot play.
      .catch(() => {});
  return recordings;
}
