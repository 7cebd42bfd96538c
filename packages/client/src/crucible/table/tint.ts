import type { Faction } from '@guncircle/shared';
import { FACTION_COLOURS } from '../emblem.tsx';

/** A style that gives an element and all within it a faction's colour as `--tint`. */
export const tint = (faction: Faction): Record<string, string> => ({ '--tint': FACTION_COLOURS[faction] });
