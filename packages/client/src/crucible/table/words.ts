import { type Faction, minus, type RoundResult } from '@guncircle/shared';
import { inWords } from '../effect-words.ts';
import type { ShownTable } from './shown.ts';

/** The two ends of x, y and z, the negative first. */
export const AXES = [
  ['Left', 'Right'],
  ['Libertarian', 'Authoritarian'],
  ['Elitist', 'Populist'],
] as const;

const listed = (words: string[]): string => new Intl.ListFormat('en-GB').format(words);

export const ordinal = (place: number): string => `${place}${['st', 'nd', 'rd'][place - 1] ?? 'th'}`;

export const counted = (amount: number, noun: string): string => `${amount} ${noun}${amount === 1 ? '' : 's'}`;

export function signed(value: number): string {
  const digits = Math.abs(value).toFixed(1);
  return digits === '0.0' ? digits : `${value < 0 ? '−' : '+'}${digits}`;
}

/** Tells the headline from the rest of the Stub, so that a player learns to read both. */
export const leaning = ({ lean, stub }: RoundResult): string =>
  `The words lean ${inWords(lean) || 'nowhere'}. Mood and luck added ${inWords(minus(stub, lean)) || 'nothing'}.`;

export const nameAt = ({ you, seats }: ShownTable, faction: Faction): string =>
  faction === you ? 'You' : seats[faction].name;

/** Says who won `prize`. */
export function verdict(view: ShownTable, winners: Faction[], prize: string): string {
  const names = listed(winners.map((faction) => nameAt(view, faction)));
  if (winners.length > 1) return `${names} share ${prize}`;
  return `${names} ${winners[0] === view.you ? 'win' : 'wins'} ${prize}`;
}
