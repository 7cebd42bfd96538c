import type { CrucibleContent, CrucibleRules } from './cards.ts';
import { byFaction, FACTIONS, type Faction } from './factions.ts';
import { type Play, type Projection, project } from './play.ts';
import { magnitude, scaled, sumOf, type Vector } from './vector.ts';

/** Distances count to the hundredth, as they are shown, so that what looks like a tie is one. */
const toHundredths = (value: number): number => Math.round(value * 100) / 100;

/** How one seat's round went. Its `result` is the Stub's vector, plus its `push`, plus the rivals' `pull`. */
export interface Outcome extends Projection {
  play: Play;
  /** What was left of the rivals' pushes after this seat's defence. */
  pull: Vector;
  result: Vector;
  distance: number;
  /** From 1. Those who tie have the same place. Whoever is first earns a Pill. */
  place: number;
  points: number;
}

export interface RoundResult {
  number: number;
  headline: string;
  stub: Vector;
  outcomes: Record<Faction, Outcome>;
}

export interface Standing {
  faction: Faction;
  place: number;
  points: number;
  distance: number;
}

/** The pull on a seat with this defence, from rivals whose pushes have this mean. */
export const pullOn = ({ rivalPull }: CrucibleRules, meanPush: Vector, defense: number): Vector =>
  scaled(meanPush, rivalPull * (1 - defense / 100));

export function scoreRound(
  content: CrucibleContent,
  stub: Vector,
  plays: Record<Faction, Play>,
): Record<Faction, Outcome> {
  const projections = byFaction((faction) => project(content, plays[faction]));
  const landings = byFaction((faction) => {
    const { push, defense } = projections[faction];
    const rivals = FACTIONS.filter((other) => other !== faction).map((other) => projections[other].push);
    const pull = pullOn(content.crucible, scaled(sumOf(...rivals), 1 / rivals.length), defense);
    const result = sumOf(stub, push, pull);
    return { pull, result, distance: toHundredths(magnitude(result)) };
  });
  const distances = FACTIONS.map((faction) => landings[faction].distance);
  return byFaction((faction) => {
    const { distance } = landings[faction];
    const ahead = distances.filter((other) => other < distance).length;
    const level = distances.filter((other) => other === distance).length;
    const shared = content.crucible.points.slice(ahead, ahead + level).reduce((sum, points) => sum + points, 0);
    return {
      play: plays[faction],
      ...projections[faction],
      ...landings[faction],
      place: ahead + 1,
      points: shared / level,
    };
  });
}

/** Best first: by points, and then by the smaller total distance. */
export function standingsAfter(history: readonly RoundResult[]): Standing[] {
  const totals = FACTIONS.map((faction) => {
    const total = (field: 'points' | 'distance'): number =>
      toHundredths(history.reduce((sum, { outcomes }) => sum + outcomes[faction][field], 0));
    return { faction, points: total('points'), distance: total('distance') };
  });
  type Total = (typeof totals)[number];
  const order = (a: Total, b: Total): number => b.points - a.points || a.distance - b.distance;
  return totals
    .sort(order)
    .map((own) => ({ ...own, place: 1 + totals.filter((other) => order(other, own) < 0).length }));
}
