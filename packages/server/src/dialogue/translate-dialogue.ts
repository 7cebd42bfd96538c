import type { Gain, Line, SentDialogue, TaskList } from '@guncircle/shared';
import { translateFields } from '@guncircle/shared/words';

/** What one player is sent of a conversation, in their language. */
export function translateDialogue(
  dialogue: SentDialogue | TaskList,
  translate: (text: string) => string,
): SentDialogue | TaskList {
  const gainsOf = (gains: Gain[]): Gain[] => translateFields(gains, translate);
  const lineOf = (line: Line): Line => ({
    ...translateFields(line, translate),
    speaker: line.speaker === 'npc' || line.speaker === 'player' ? line.speaker : translate(line.speaker),
  });
  if (dialogue.type === 'found') return { ...dialogue, room: translate(dialogue.room), gains: gainsOf(dialogue.gains) };
  if (dialogue.type !== 'passage') return dialogue;
  return { ...dialogue, lines: dialogue.lines.map(lineOf), choices: dialogue.choices.map(translate) };
}
