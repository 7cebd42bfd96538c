import { giveXp, join } from '../../../bench/virtual-room/staging.ts';
import { xpForLevel } from '../../../packages/shared/src/index.ts';

/** As long as a name may be. The first is as wide as well. */
const NAMES = ['WWWWWWWWWWWWWWWW', 'Maximiliana Wolf', 'Ada', 'Bartholomew Ames', 'Kim'];
export const OWN_NAME = 'Wilhelmina Woods';

export const ownRow = (page) => page.getByRole('list', { name: 'Leaderboard' }).locator('.own');

/** Eleven rivals, who all lead a newcomer. */
export function addRivals({ host }) {
  return Array.from({ length: 11 }, (_, index) => {
    const rival = join(host, NAMES[index] ?? `Long-named ${index}`);
    giveXp(host, rival, xpForLevel(host.world.rules, 30) + 10_000 - 100 * index);
    return rival;
  });
}
