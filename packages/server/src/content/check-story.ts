import { MEDKIT } from '@guncircle/shared';
import { type Command, parseTag } from '../dialogue/tags.ts';
import { isGoods } from './cross-check.ts';
import type { Faults } from './faults.ts';
import type { ReadStory } from './read-story.ts';
import type { StaticTag } from './story-outline.ts';
import type { Tables } from './tables.ts';

/** The functions that the game gives a story. Each takes one id. */
const EXTERNALS = ['item_count', 'door_open'];

function tagFault(command: Command, tables: Tables): string | null {
  switch (command.name) {
    case 'fault':
      return command.message;
    case 'unlock_door':
      return tables.npcs.has(command.id, 'door', 'id') ? null : `there is no door "${command.id}" in npcs.json`;
    case 'give_item':
    case 'take_item':
      if (!isGoods(tables, command.id)) return `there is no item or skin "${command.id}"`;
      return command.name === 'take_item' && tables.skins.rows.some(({ id }) => id === command.id)
        ? 'a skin cannot be taken'
        : null;
    default:
      return null;
  }
}

const onOneLine = (a: StaticTag, b: StaticTag): boolean =>
  a.group === b.group || (a.place.line !== undefined && a.place.line === b.place.line && a.place.path === b.place.path);

/** A lone story may be meant for another pack, so `mistake` says how grave a tag is that this one cannot obey. */
export function checkStory(
  { outline, where }: ReadStory,
  tables: Tables,
  faults: Faults,
  mistake: 'error' | 'warn',
): void {
  const payments: StaticTag[] = [];
  const medkits: StaticTag[] = [];
  for (const tag of outline.tags) {
    const command = parseTag(tag.text);
    const message = tagFault(command, tables);
    const isUnknown = command.name === 'fault' && !command.known;
    if (message) faults[isUnknown ? 'warn' : mistake](where(tag.place), `# ${tag.text}: ${message}`);
    if (command.name === 'take_item' && command.id !== MEDKIT) payments.push(tag);
    if (command.name === 'give_item' && command.id === MEDKIT) medkits.push(tag);
  }
  for (const medkit of medkits.filter((tag) => payments.some((payment) => onOneLine(tag, payment)))) {
    faults.error(
      where(medkit.place),
      'a line cannot take coins or an item and give a medkit: help in a fight is not for sale',
    );
  }
  for (const { name, argumentCount, place } of outline.externals) {
    if (EXTERNALS.includes(name)) {
      if (argumentCount !== 1) faults.error(where(place), `EXTERNAL ${name} takes one argument: write ${name}(id)`);
    } else if (!outline.knots.includes(name)) {
      const offered = EXTERNALS.map((known) => `${known}(id)`).join(' and ');
      faults.error(
        where(place),
        `EXTERNAL ${name}: the game has only ${offered}; add an Ink function "${name}" to fall back on`,
      );
    }
  }
}
