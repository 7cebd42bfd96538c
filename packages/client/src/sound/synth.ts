/** A note that slides from one pitch to another as it dies away. For noise, the pitch is that of its filter. */
export interface Tone {
  wave: 'sine' | 'triangle' | 'square' | 'sawtooth' | 'noise';
  /** In hertz. */
  from: number;
  to: number;
  seconds: number;
  /** Its peak, of 1. */
  gain: number;
  /** Seconds until it starts, and from then until its peak. */
  delay?: number;
  attack?: number;
}

export type Sound = readonly Tone[];

/** A theme's file is mastered far louder than a tone. */
const RECORDING_GAIN = 0.35;

/** Where a sound comes from, when that is not the player. */
export interface Placing {
  /** From 0 to 1. */
  loudness: number;
  /** From -1, the left, to 1. */
  pan: number;
}

interface Instrument {
  source: AudioScheduledSourceNode;
  pitched: OscillatorNode | BiquadFilterNode;
}

const MAX_VOICES = 12;
/** Distant sounds get only so many of the voices, so that a crowd cannot drown what happens to the player. */
const MAX_DISTANT_VOICES = 6;
/** A faster start would click. */
const ATTACK_SECONDS = 0.003;
/** The share of its peak at which a tone is cut off. */
const FADED = 0.01;

/** Plays sounds on one audio context. */
export class Synth {
  private readonly context: BaseAudioContext;
  private readonly master: GainNode;
  private readonly noise: AudioBuffer;
  /** When each sound that is playing will end. */
  private voices: number[] = [];

  constructor(context: BaseAudioContext) {
    this.context = context;
    this.master = context.createGain();
    this.master.connect(context.destination);
    this.noise = context.createBuffer(1, context.sampleRate, context.sampleRate);
    const samples = this.noise.getChannelData(0);
    for (let index = 0; index < samples.length; index++) samples[index] = 2 * Math.random() - 1;
  }

  setVolume(volume: number): void {
    this.master.gain.value = volume;
  }

  /** Drops the sound if too many are playing, or if it is out of earshot, since a fade to nothing throws. */
  play(sound: Sound | AudioBuffer, placing?: Placing): void {
    if (placing && !(placing.loudness * FADED > 1e-6)) return;
    const { context } = this;
    const now = context.currentTime;
    this.voices = this.voices.filter((end) => end > now);
    if (this.voices.length >= (placing ? MAX_DISTANT_VOICES : MAX_VOICES)) return;
    const ends = 'duration' in sound ? [sound.duration] : sound.map(({ delay = 0, seconds }) => delay + seconds);
    this.voices.push(now + Math.max(...ends));
    const panner = context.createStereoPanner();
    panner.pan.value = placing?.pan ?? 0;
    panner.connect(this.master);
    const loudness = placing?.loudness ?? 1;
    const sources =
      'duration' in sound
        ? [this.replay(sound, loudness, panner)]
        : sound.map((tone) => this.start(tone, now + (tone.delay ?? 0), loudness, panner));
    let sounding = sources.length;
    for (const source of sources) {
      // Or the browser mixes the silent nodes until it collects them, which in a crowd takes a fifth of a core.
      source.onended = () => {
        if (--sounding === 0) panner.disconnect();
      };
    }
  }

  private replay(buffer: AudioBuffer, loudness: number, output: AudioNode): AudioScheduledSourceNode {
    const source = new AudioBufferSourceNode(this.context, { buffer });
    source.connect(new GainNode(this.context, { gain: RECORDING_GAIN * loudness })).connect(output);
    source.start();
    return source;
  }

  private start(tone: Tone, at: number, loudness: number, output: AudioNode): AudioScheduledSourceNode {
    const { wave, from, to, seconds, gain, attack = ATTACK_SECONDS } = tone;
    const end = at + seconds;
    const { source, pitched } = wave === 'noise' ? this.filteredNoise(at) : this.oscillator(wave, at);
    source.stop(end);
    pitched.frequency.setValueAtTime(from, at).exponentialRampToValueAtTime(to, end);
    const envelope = this.context.createGain();
    envelope.gain.value = 0;
    envelope.gain
      .setValueAtTime(0, at)
      .linearRampToValueAtTime(gain * loudness, at + attack)
      .exponentialRampToValueAtTime(gain * loudness * FADED, end);
    pitched.connect(envelope).connect(output);
    return source;
  }

  private oscillator(wave: OscillatorType, at: number): Instrument {
    const source = this.context.createOscillator();
    source.type = wave;
    source.start(at);
    return { source, pitched: source };
  }

  private filteredNoise(at: number): Instrument {
    const source = this.context.createBufferSource();
    source.buffer = this.noise;
    source.loop = true;
    // From anywhere in the noise, so that no two shots are quite the same.
    source.start(at, Math.random() * this.noise.duration);
    const filter = this.context.createBiquadFilter();
    // Or the filter is designed afresh for every sample.
    filter.frequency.automationRate = 'k-rate';
    source.connect(filter);
    return { source, pitched: filter };
  }
}
