import type { ModeId } from '@guncircle/shared';
import { freeForAll } from './free-for-all.ts';
import { Horde } from './horde.ts';
import type { Mode } from './mode.ts';
import { teams } from './teams.ts';

/** Each room gets its own, since a mode keeps its score. */
export const NEW_MODE: Record<ModeId, () => Mode> = { ffa: freeForAll, teams, horde: () => new Horde() };
