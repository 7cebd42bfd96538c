import { misfitOf, modeIds } from '@guncircle/engine';
import { createRules, type MapDocument, type Rules, wordsFor } from '@guncircle/shared';
import type { Settings } from '../settings.ts';
import { printable } from './faults.ts';
import { loadNamedMap, loadPack } from './load-pack.ts';
import type { Pack } from './pack.ts';

/** All that a server reads from content files. */
export interface Game {
  rules: Rules;
  pack: Pack;
  /** Without one, each public room generates its own. */
  publicMap: MapDocument | undefined;
}

/** Throws an error that lists the faults, a line each. */
export function loadGame({ content, map, mode, watch }: Settings, warn: (warning: string) => void): Game {
  // With no pack to watch, it is the built-in content that is being edited.
  const pack = loadPack(content, watch && content === undefined);
  for (const warning of pack.warnings) warn(warning);
  const rules = createRules(pack.content);
  const ids = modeIds(rules.modes);
  if (!ids.includes(mode))
    throw new Error(printable(`--mode (GUNCIRCLE_MODE) is "${mode}". It must be one of: ${ids.join(', ')}.`));
  const publicMap = map === undefined ? undefined : loadNamedMap(pack, map, warn);
  const misfit = publicMap && misfitOf(publicMap, mode, rules.modes);
  if (misfit) throw new Error(wordsFor(misfit));
  return { rules, pack, publicMap };
}
