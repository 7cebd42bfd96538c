import { isBuiltInMode } from '@guncircle/engine';
import { type ArenaRules, CRUCIBLE_ROOM, type Preset } from '@guncircle/shared';
import { schemaFaults } from '@guncircle/shared/files';
import { arenaRules } from '@guncircle/shared/schemas';
import type { Faults } from './faults.ts';
import { merged } from './patches.ts';
import type { Tables } from './tables.ts';

export function checkPresets({ modes, guns, arena }: Tables, faults: Faults): void {
  for (const mode of modes.rows) {
    if (isBuiltInMode(mode.id) || mode.id === CRUCIBLE_ROOM)
      faults.error(modes.where(mode, 'id'), `"${mode.id}" is the game's own; choose another id`);
    for (const [index, gun] of mode.guns.entries())
      if (!guns.has(gun, 'id')) faults.error(modes.where(mode, 'guns', index), `there is no gun "${gun}"`);
    for (const { path, message } of schemaFaults(arenaRules, merged(arena.rules, mode.arena)))
      faults.error(modes.where(mode, 'arena', ...path), message);
  }
}

export const presetsOf = ({ modes, arena }: Tables): Preset[] =>
  modes.rows.map(({ id, name, blurb, base, minutes, scoreLimit, guns, classes, arena: changes, ...fixed }) => ({
    id,
    name,
    blurb,
    base,
    limits: { minutes, scoreLimit },
    fixed,
    guns: [...new Set(guns)],
    classes,
    arena: merged(arena.rules, changes) as ArenaRules,
  }));
