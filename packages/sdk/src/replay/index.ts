// Apart from the main entry, so that the game's page loads it only once it plays.
export { type Life, LifeRecorder } from './life-recorder.ts';
export { Playback, type ReplayFrame } from './playback.ts';
