import type { Faction, TableView, Vector } from '@guncircle/shared';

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

/** Names the axes that count for much in a Stub, the strongest first, so that a player learns to read headlines. */
export function leaning(stub: Vector): string {
  const leans = AXES.map(([low, high], axis) => {
    const value = stub[axis] ?? 0;
    return { end: (value < 0 ? low : high).toLowerCase(), size: Math.abs(value) };
  });
  const strongest = Math.max(...leans.map(({ size }) => size));
  const ends = leans.filter(({ size }) => size >= strongest / 2).sort((a, b) => b.size - a.size);
  return `It leaned ${listed(ends.map(({ end }) => end))}.`;
}

export const nameAt = ({ you, seats }: TableView, faction: Faction): string =>
  faction === you ? 'You' : seats[faction].name;

/** Says who won `prize`. */
export function verdict(view: TableView, winners: Faction[], prize: string): string {
  const names = listed(winners.map((faction) => nameAt(view, faction)));
  if (winners.length > 1) return `${names} share ${prize}`;
  return `${names} ${winners[0] === view.you ? 'win' : 'wins'} ${prize}`;
}
