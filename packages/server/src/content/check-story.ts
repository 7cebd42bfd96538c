import { MEDKIT } from '@guncircle/shared';
import { type Command, parseTag } from '../dialogue/tags.ts';
import { isGoods } from './cross-check.ts';
import type { Faults } from './faults.ts';
import type { ReadStory } from './read-story.ts';
import type { StaticTag } from './story-outline.ts';
import type { Tables } from './tables.ts';

/** A lone story may be meant for another pack, so a tag that this one cannot obey is then only a warning. */
type Severity = 'error' | 'warn';
type IdFault = (id: string, tables: Tables) => string | null;

const goodsFault: IdFault = (id, tables) => (isGoods(tables, id) ? null : `there is no item, skin or card "${id}"`);
const doorFault: IdFault = (id, { npcs }) =>
  npcs.has(id, 'door', 'id') ? null : `there is no door "${id}" in npcs.json`;

/** The functions that the game gives a story. Each takes one id. */
const EXTERNALS = new Map<string, IdFault>([
  ['item_count', goodsFault],
  ['door_open', doorFault],
]);

export function checkStory(story: ReadStory, tables: Tables, faults: Faults, severity: Severity): void {
  checkTags(story, tables, faults, severity);
  checkMedkits(story, faults);
  checkExternals(story, tables, faults);
}

/** For a story that is played from its top. */
export function checkOpening({ outline: { silent, endless }, where }: ReadStory, faults: Faults): void {
  if (endless) faults.error(where(endless), 'the story loops or calls itself for ever here, before its first choice');
  if (!silent) return;
  const remedy = silent.knot ? `; put "-> ${silent.knot}" above its first knot, or give its character a "knot"` : '';
  faults.error(where(silent.location), `the story ends before it says anything${remedy}`);
}

function tagFault(command: Command, tables: Tables): string | null {
  switch (command.name) {
    case 'fault':
      return command.message;
    case 'unlock_door':
      return doorFault(command.id, tables);
    case 'give_item':
      return goodsFault(command.id, tables);
    case 'take_item':
      if (tables.cards.rows.some(({ id }) => id === command.id)) return 'a card cannot be taken';
      return tables.skins.rows.some(({ id }) => id === command.id)
        ? 'a skin cannot be taken'
        : goodsFault(command.id, tables);
    default:
      return null;
  }
}

function checkTags({ outline, where }: ReadStory, tables: Tables, faults: Faults, severity: Severity): void {
  for (const { text, location } of outline.tags) {
    const command = parseTag(text);
    const message = tagFault(command, tables);
    const isUnknown = command.name === 'fault' && !command.known;
    if (message) faults[isUnknown ? 'warn' : severity](where(location), `# ${text}: ${message}`);
  }
}

const onOneLine = (a: StaticTag, b: StaticTag): boolean =>
  a.group === b.group ||
  (a.location.line !== undefined && a.location.line === b.location.line && a.location.path === b.location.path);

function checkMedkits({ outline, where }: ReadStory, faults: Faults): void {
  const payments: StaticTag[] = [];
  const medkits: StaticTag[] = [];
  for (const tag of outline.tags) {
    const command = parseTag(tag.text);
    if (command.name === 'take_item' && command.id !== MEDKIT) payments.push(tag);
    if (command.name === 'give_item' && command.id === MEDKIT) medkits.push(tag);
  }
  for (const { location } of medkits.filter((medkit) => payments.some((payment) => onOneLine(medkit, payment)))) {
    faults.error(
      where(location),
      'a line cannot take coins or an item and give a medkit: help in a fight is not for sale',
    );
  }
}

function checkExternals({ outline, where }: ReadStory, tables: Tables, faults: Faults): void {
  const offered = [...EXTERNALS.keys()].map((name) => `${name}(id)`).join(' and ');
  for (const { name, argumentCount, location } of outline.externals) {
    if (EXTERNALS.has(name)) {
      if (argumentCount !== 1) faults.error(where(location), `EXTERNAL ${name} takes one argument: write ${name}(id)`);
    } else if (!outline.knots.includes(name)) {
      faults.error(
        where(location),
        `EXTERNAL ${name}: the game has only ${offered}; add an Ink function "${name}" to fall back on`,
      );
    }
  }
  for (const { name, id, location } of outline.lookups) {
    const message = EXTERNALS.get(name)?.(id.trim().toLowerCase(), tables);
    if (message) faults.warn(where(location), `${name}("${id}"): ${message}`);
  }
}
