import { type Content, type MeansKind, unpackMeans } from '@guncircle/shared';

/** A zombie's bite goes without saying. */
const WORDS: Partial<Record<MeansKind, string>> = {
  burn: 'Fire',
  barrel: 'Barrel',
  zone: 'The zone',
  hazard: 'Burning ground',
  burst: 'Burst',
  spit: 'Spit',
  slam: 'Slam',
  charge: 'Charge',
  barrage: 'Barrage',
};

/** What killed someone, in a word or two. Empty if there is nothing to say. */
export function causeOf(content: Content, means: number): string {
  const { kind, item } = unpackMeans(content, means);
  return item?.name ?? WORDS[kind] ?? '';
}
