import type { Mode } from '../world/world.ts';
import { freeForAll, type Roamers } from './free-for-all.ts';

/** Two to four teams race to a number of kills. */
export const teams: Mode<Roamers> = { ...freeForAll, id: 'teams', sides: 'teams', isEndless: false };
