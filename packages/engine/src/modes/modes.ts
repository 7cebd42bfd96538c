import type { ModeListing } from '@guncircle/shared';
import type { Mode } from '../world/world.ts';
import { freeForAll } from './free-for-all.ts';
import { horde } from './horde.ts';
import { practice } from './practice.ts';
import { TEAM_TARGET, teams } from './teams.ts';

/** Every mode, with what the menu says of it. */
const TABLE: [mode: Mode, name: string, blurb: string][] = [
  [freeForAll, 'Free-for-all', 'Everyone for themselves, among the zombies.'],
  [teams, 'Teams', `Two teams race to ${TEAM_TARGET} kills.`],
  [horde, 'Horde', 'All together against waves of zombies.'],
];

export const MODE_LISTINGS: ModeListing[] = TABLE.map(([{ id }, name, blurb]) => ({ id, name, blurb }));
export const MODE_IDS = MODE_LISTINGS.map(({ id }) => id);

export function modeCalled(id: string): Mode {
  if (id === practice.id) return practice;
  const [mode] = TABLE.find(([mode]) => mode.id === id) ?? [];
  if (!mode) throw new Error(`There is no mode "${id}". There are: ${MODE_IDS.join(', ')}.`);
  return mode;
}
