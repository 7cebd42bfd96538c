import { type Content, type MeansKind, unpackMeans } from '@guncircle/shared';
import { tContext } from '@guncircle/shared/words';

/** A zombie's bite goes without saying. */
const WORDS: Partial<Record<MeansKind, string>> = {
  burn: tContext('what killed a player', 'Fire'),
  barrel: tContext('what killed a player', 'Barrel'),
  zone: tContext('what killed a player', 'The zone'),
  hazard: tContext('what killed a player', 'Burning ground'),
  burst: tContext('what killed a player', 'Burst'),
  spit: tContext('what killed a player', 'Spit'),
  slam: tContext('what killed a player', 'Slam'),
  charge: tContext('what killed a player', 'Charge'),
  barrage: tContext('what killed a player', 'Barrage'),
};

/** What killed someone, in a word or two. Empty if there is nothing to say. */
export function causeOf(content: Content, means: number): string {
  const { kind, item } = unpackMeans(content, means);
  return item?.name ?? WORDS[kind] ?? '';
}
