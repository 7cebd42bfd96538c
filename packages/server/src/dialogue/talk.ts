import { because, type InputHints, type Passage } from '@guncircle/shared';
import type { Character } from '../content/pack.ts';
import { Refused } from '../refused.ts';
import type { Services } from '../services.ts';
import type { Step } from './story-runner.ts';
import type { Said } from './transcript.ts';

/** The conversation cannot go on. */
export class ConversationOver extends Refused {}

/** The request came to nothing, and the conversation stands as it did. */
export class TalkRefusal extends Refused {}

export type DialogueServices = Pick<Services, 'rules' | 'pack' | 'profiles' | 'stories' | 'log'>;

/** One player talking to one character, at an outpost or in a mission. */
export interface Talking {
  /** An index among the world's characters. */
  readonly npc: number;
  /** Null until it has opened. */
  readonly latest: Passage | null;
  open(input?: InputHints): Promise<Passage>;
  choose(choice: number): Promise<Passage>;
  answer?(text: string): Promise<Passage>;
  /** `shown` lines of the latest passage have been read. The rest would be spoilers. */
  note(shown: number): Promise<void>;
}

/** Logs a story's failure, and gives what to throw. */
export function storyFailure({ log }: DialogueServices, { npc, story }: Character, cause: string): ConversationOver {
  log.error({ npc: npc.id, story: story.file, cause }, 'a story failed');
  return new ConversationOver(because('storyFailed', { name: npc.name }));
}

/** Ink repeats a choice that has no brackets as the next line, which is then the player's. */
export function voicesIn({ lines }: Step, { npc: { id, name } }: Character, chosenWords: string | null): Said[] {
  return lines.map(({ speaker, text, tags }, index) => {
    const isTagged = tags.some((tag) => /^speaker\s*:/i.test(tag));
    if (index === 0 && !isTagged && text === chosenWords) return { speaker: 'player', text };
    return { speaker: [id, name.toLowerCase()].includes(speaker.toLowerCase()) ? 'npc' : speaker, text };
  });
}
