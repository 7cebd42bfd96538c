import { MAX_LEVEL, TASK_KINDS, type TaskKind } from '@guncircle/shared';

export const MAX_COUNT = 10_000;

/** What a tag asks for. Ids are in lower case. */
export type Command =
  | { name: 'give_item' | 'take_item'; id: string; count: number }
  | { name: 'unlock_door' | 'complete' | 'ending'; id: string }
  | { name: 'answer'; text: string }
  | { name: 'start_task'; kind: TaskKind; goal: number }
  | { name: 'speaker'; who: string }
  | { name: 'exit_conversation' | 'open_crucible' | 'repeat' | 'end_task' | 'note' }
  /** `known` tells a mistake in one of the game's tags from a tag that means nothing to it. */
  | { name: 'fault'; known: boolean; message: string };

const fault = (known: boolean, message: string): Command => ({ name: 'fault', known, message });

const isCount = (text: string, most: number): boolean =>
  /^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= most;
const badCount = (most: number): Command => fault(true, `the count must be a whole number from 1 to ${most}`);

/** These do nothing at an outpost. */
export const MISSION_TAGS: Command['name'][] = ['complete', 'ending', 'answer', 'note'];

/** Takes any spacing and letter case. */
export function parseTag(tag: string): Command {
  const [head = '', ...rest] = tag.split(':').map((part) => part.trim());
  const name = head.toLowerCase().replace(/\s+/g, '_');
  const [id = '', count = '1'] = rest.map((part) => part.toLowerCase());
  switch (name) {
    case 'give_item':
    case 'take_item':
      if (!id || rest.length > 2) return fault(true, `write ${name}:TYPE or ${name}:TYPE:COUNT`);
      return isCount(count, MAX_COUNT) ? { name, id, count: Number(count) } : badCount(MAX_COUNT);
    case 'start_task': {
      const kind = TASK_KINDS.find((kind) => kind === id);
      if (!kind || rest.length !== 2) return fault(true, `write ${name}:KIND:COUNT, with ${TASK_KINDS.join(' or ')}`);
      const most = kind === 'level' ? MAX_LEVEL : MAX_COUNT;
      return isCount(count, most) ? { name, kind, goal: Number(count) } : badCount(most);
    }
    case 'unlock_door':
    case 'complete':
    case 'ending':
      return id && rest.length === 1 ? { name, id } : fault(name === 'unlock_door', `write ${name}:ID`);
    case 'answer':
      return { name, text: rest.join(':') };
    case 'speaker':
      return id ? { name, who: rest.join(':') } : fault(true, 'write speaker:npc, speaker:player or speaker:NAME');
    case 'exit_conversation':
    case 'open_crucible':
    case 'end_task':
    case 'repeat':
    case 'note':
      return { name };
    default:
      return fault(false, 'the game does not know this tag, and ignores it');
  }
}
