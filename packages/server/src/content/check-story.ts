import { MEDKIT } from '@guncircle/shared';
import { type Command, MISSION_TAGS, parseTag } from '../dialogue/tags.ts';
import type { Faults } from './faults.ts';
import type { ReadStory } from './read-story.ts';
import type { StaticTag } from './story-outline.ts';
import type { StoryScope } from './story-scope.ts';

/** A lone story may be meant for another pack, so a tag that this one cannot obey is then only a warning. */
type Severity = 'error' | 'warn';

/** The functions that the game gives a story. Each takes one id. */
const EXTERNALS = new Map<string, 'item' | 'door' | 'objective'>([
  ['item_count', 'item'],
  ['door_open', 'door'],
  ['objective_done', 'objective'],
]);

export function checkStory(story: ReadStory, scope: StoryScope, faults: Faults, severity: Severity): void {
  checkTags(story, scope, faults, severity);
  if (!scope.isMission) checkMedkits(story, faults);
  checkExternals(story, scope, faults);
}

/** For a story that is played from its top. */
export function checkOpening({ outline: { silent, endless }, where }: ReadStory, faults: Faults): void {
  if (endless) faults.error(where(endless), 'the story loops or calls itself for ever here, before its first choice');
  if (!silent) return;
  const remedy = silent.knot ? `; put "-> ${silent.knot}" above its first knot, or give its character a "knot"` : '';
  faults.error(where(silent.location), `the story ends before it says anything${remedy}`);
}

function tagFault(command: Command, scope: StoryScope): string | null {
  if (!scope.isMission && MISSION_TAGS.includes(command.name)) return 'this tag means something only in a mission';
  switch (command.name) {
    case 'fault':
      return command.message;
    case 'unlock_door':
      return scope.door(command.id);
    case 'give_item':
      return scope.item(command.id);
    case 'take_item':
      return scope.price(command.id);
    case 'complete':
      return scope.objective(command.id);
    case 'ending':
      return scope.ending(command.id);
    case 'answer':
      return command.text ? null : 'write answer:TEXT';
    case 'start_task':
    case 'end_task':
    case 'open_crucible':
      return scope.isMission ? 'this tag means nothing in a mission' : null;
    default:
      return null;
  }
}

function checkTags({ outline, where }: ReadStory, scope: StoryScope, faults: Faults, severity: Severity): void {
  for (const location of scope.isMission ? outline.faultyAsks : [])
    faults[severity](
      where(location),
      'after an answer tag, write two + choices: for a right answer, and for a wrong one',
    );
  for (const { text, location } of outline.tags) {
    const command = parseTag(text);
    const message = tagFault(command, scope);
    const isUnknown =
      command.name === 'fault' ? !command.known : !scope.isMission && MISSION_TAGS.includes(command.name);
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

function checkExternals({ outline, where }: ReadStory, scope: StoryScope, faults: Faults): void {
  const offered = [...EXTERNALS.keys()].map((name) => `${name}(id)`).join(', ');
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
    const kind = EXTERNALS.get(name);
    const message = kind && scope[kind](id.trim().toLowerCase());
    if (message) faults.warn(where(location), `${name}("${id}"): ${message}`);
  }
}
