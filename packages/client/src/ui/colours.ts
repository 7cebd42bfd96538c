export const BLACK = '#000000';
export const WHITE = '#ffffff';

export const channels = (colour: string): number[] =>
  [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));
const hex = (channel: number): string => Math.round(channel).toString(16).padStart(2, '0');
export const faded = (colour: string, opacity: number): string => colour + hex(opacity * 255);

/** `share` of the way from one colour to another. Chrome 108 has no `color-mix`. */
export function mix(from: string, to: string, share: number): string {
  const ends = channels(to);
  const mixed = channels(from).map((start, index) => start + ((ends[index] as number) - start) * share);
  return `#${mixed.map(hex).join('')}`;
}
