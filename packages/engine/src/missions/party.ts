import {
  between,
  doorPass,
  type Mission,
  type PartyNote,
  type Point,
  pick,
  type Random,
  type SharedVariable,
  type StoryValue,
} from '@guncircle/shared';
import { createRevival, type Revival } from '../modes/revival.ts';
import type { Player, Zombie } from '../world/entity-types.ts';
import type { World } from '../world/world.ts';

/** Beyond these, the oldest note goes and a long one is cut. */
const MOST_NOTES = 100;
const LONGEST_NOTE = 500;

/** An objective that has opened. */
export interface Opened {
  id: string;
  openedAt: number;
  doneAt: number | null;
  /** The name of whoever did it, if one player did. */
  by: string;
}

/** The zombies of a group that has come. */
export interface Group {
  id: string;
  members: Zombie[];
  /** The indexes of the group's markers, one for each zombie that has yet to arrive. */
  waiting: number[];
  size: number;
  lastKiller: Player | null;
}

/** All that a party shares in one run of a mission. */
export interface Party {
  outcome: 'won' | 'lost' | null;
  /** The one that a story has picked. */
  ending: string | null;
  variables: Record<string, StoryValue>;
  /** `found` also counts those that have been given up, so that an objective which opens late can still be done. */
  bag: { id: string; count: number; found: number; finder: Player | null }[];
  /** The bits of the open doors. */
  doors: number;
  objectives: Opened[];
  /** Objectives that a story has called done, perhaps before they opened. */
  told: { id: string; by: Player }[];
  groups: Group[];
  notes: PartyNote[];
  /** Where newcomers arrive and the fallen get up, once an objective has been done. */
  checkpoint: Point | null;
  revival: Revival;
  /** How many times all have been down at once. */
  wipes: number;
  isWiped: boolean;
}

/** What one passage of a story does to the party. */
export interface StoryEffects {
  variables?: Record<string, StoryValue>;
  /** A negative count takes. */
  items?: { id: string; count: number }[];
  doors?: string[];
  objectives?: string[];
  ending?: string | undefined;
  notes?: PartyNote[];
}

function draw(variable: SharedVariable, random: Random): StoryValue {
  if (typeof variable !== 'object') return variable;
  return 'oneOf' in variable
    ? (pick(random, variable.oneOf) as StoryValue)
    : Math.floor(between(random, variable.from, variable.to + 1));
}

export const createParty = ({ variables }: Mission, random: Random): Party => ({
  outcome: null,
  ending: null,
  variables: Object.fromEntries(Object.entries(variables).map(([name, variable]) => [name, draw(variable, random)])),
  bag: [],
  doors: 0,
  objectives: [],
  told: [],
  groups: [],
  notes: [],
  checkpoint: null,
  revival: createRevival(),
  wipes: 0,
  isWiped: false,
});

/** Null outside a mission. */
export const partyIn = ({ mission, modeState }: World): Party | null => mission && (modeState as Party);

export const foundIn = ({ bag }: Party, id: string): number => bag.find((item) => item.id === id)?.found ?? 0;

export const isDone = ({ objectives }: Party, id: string): boolean =>
  objectives.some((it) => it.id === id && it.doneAt !== null);

export function addToBag(party: Party, id: string, count: number, finder: Player): void {
  const held = party.bag.find((item) => item.id === id);
  if (!held) party.bag.push({ id, count, found: count, finder });
  else Object.assign(held, { count: held.count + count }, count > 0 && { found: held.found + count, finder });
}

export function tell(world: World, player: Player, effects: StoryEffects): void {
  const { variables, items = [], doors = [], objectives = [], ending, notes = [] } = effects;
  const [party, { mission }] = [partyIn(world), world];
  if (!party || !mission || world.round?.result) return;
  party.variables = { ...party.variables, ...variables };
  for (const { id, count } of items) addToBag(party, id, count, player);
  for (const [index, { id }] of mission.doors.entries()) if (doors.includes(id)) party.doors |= doorPass(index);
  for (const id of objectives) if (!party.told.some((it) => it.id === id)) party.told.push({ id, by: player });
  const picked = mission.endings.find(({ id }) => id === ending);
  if (picked) party.ending = picked.id;
  if (picked?.lost) party.outcome = 'lost';
  for (const { source, text } of notes) {
    const note = { source, text: text.slice(0, LONGEST_NOTE) };
    if (!party.notes.some((it) => it.source === source && it.text === note.text))
      party.notes = [...party.notes.slice(1 - MOST_NOTES), note];
  }
}
