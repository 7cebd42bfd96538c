import { atMost, type Row } from '../../report.ts';

/** Compares two times, in milliseconds. */
export const ratioRow = (what: string, current: number, release: number, target: number): Row =>
  atMost(`${what}, ${current.toFixed(1)} ms to the release's ${release.toFixed(1)}`, current / release, target, '', 2);
