import type { Faction, TableView } from '@guncircle/shared';

/** The two ends of x, y and z, the negative first. */
export const AXES = [
  ['Left', 'Right'],
  ['Libertarian', 'Authoritarian'],
  ['Elitist', 'Populist'],
] as const;

export const ordinal = (place: number): string => `${place}${['st', 'nd', 'rd'][place - 1] ?? 'th'}`;

export const counted = (amount: number, noun: string): string => `${amount} ${noun}${amount === 1 ? '' : 's'}`;

export function signed(value: number): string {
  const digits = Math.abs(value).toFixed(1);
  return digits === '0.0' ? digits : `${value < 0 ? '−' : '+'}${digits}`;
}

export const nameAt = ({ you, seats }: TableView, faction: Faction): string =>
  faction === you ? 'You' : seats[faction].name;

/** Says who won `prize`. */
export function verdict(view: TableView, winners: Faction[], prize: string): string {
  const names = new Intl.ListFormat('en').format(winners.map((faction) => nameAt(view, faction)));
  if (winners.length > 1) return `${names} share ${prize}`;
  return `${names} ${winners[0] === view.you ? 'win' : 'wins'} ${prize}`;
}
