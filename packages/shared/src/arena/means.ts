import type { Ability } from '../content/abilities.ts';
import type { Gun } from '../content/guns.ts';
import type { Content } from '../content/types.ts';

/** The ways in which harm is done. Those from `bite` on are a zombie's. */
const MEANS = [
  'none',
  'gun',
  'ability',
  'burn',
  'barrel',
  'zone',
  'hazard',
  'bite',
  'burst',
  'spit',
  'slam',
  'charge',
  'barrage',
] as const;
export type MeansKind = (typeof MEANS)[number];

/** What did harm, as one small number. `index` says which gun or ability. */
export const packMeans = (kind: MeansKind, index: number = 0): number => index * MEANS.length + MEANS.indexOf(kind);

/** A gun or an ability of the content, or else the kind alone. */
export function unpackMeans(content: Content, means: number): { kind: MeansKind; item: Gun | Ability | undefined } {
  const kind = MEANS[means % MEANS.length] as MeansKind;
  const items = kind === 'gun' ? content.guns : kind === 'ability' ? content.abilities : [];
  return { kind, item: items[Math.floor(means / MEANS.length)] };
}
