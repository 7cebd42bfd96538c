import type { Line, Note } from '@guncircle/shared';

/** The oldest lines go first. */
export const MAX_TRANSCRIPT_CHARACTERS = 20_000;

export type Said = Pick<Line, 'speaker' | 'text'>;

const isSame = (a: Said, b: Said | undefined): boolean => a.speaker === b?.speaker && a.text === b.text;

/** Lines that only repeat the last ones, as when a conversation is opened again, are not added. */
export function extend(transcript: Said[], lines: Said[]): Said[] {
  const said = lines.filter(({ text }) => text).map(({ speaker, text }) => ({ speaker, text }));
  if (said.every((line, index) => isSame(line, transcript.at(index - said.length)))) return transcript;
  const all = [...transcript, ...said];
  let characters = 0;
  const firstDropped = all.findLastIndex(({ speaker, text }) => {
    characters += speaker.length + text.length;
    return characters > MAX_TRANSCRIPT_CHARACTERS;
  });
  return all.slice(firstDropped + 1);
}

const NOTE = { title: 'Conversation: {name}', player: 'You' };

/** What the server writes into notes and gifts. It is translated as a story's lines are. */
export const NOTE_TEXTS: string[] = [...Object.values(NOTE), 'Medkit', 'Coins'];

export const noteTitle = (npcName: string): string => NOTE.title.replace('{name}', () => npcName);

/** A note is stored in the words in which its story was written. Each paragraph begins with who speaks. */
export const translateNote = (note: Note, translate: (text: string) => string): Note => ({
  ...note,
  title: translate(note.title),
  text: note.text
    .split('\n')
    .map((line, index, lines) => {
      const [, speaker, said] = (lines[index - 1] ? null : /^(.*?): (.*)$/s.exec(line)) ?? [];
      return said === undefined ? translate(line) : `${translate(speaker as string)}: ${translate(said)}`;
    })
    .join('\n'),
});

export function writeOut(transcript: Said[], npcName: string): string {
  const nameOf = (speaker: string): string =>
    speaker === 'npc' ? npcName : speaker === 'player' ? NOTE.player : speaker;
  return transcript
    .map(({ speaker, text }, index) =>
      speaker === transcript[index - 1]?.speaker ? text : `\n${nameOf(speaker)}: ${text}`,
    )
    .join('\n')
    .trimStart();
}
