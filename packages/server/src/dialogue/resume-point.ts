import type { Story } from 'inkjs';
import { writeInkJson } from './ink-json.ts';

const outputOf = ({ state }: Story): string => [state.currentText?.trim(), ...(state.currentTags ?? [])].join('#');

/**
 * Finds the state between a passage's last output and its choices. Ink's own state has the choices already worked out.
 * From this one they can be worked out again, and nothing is said or given twice.
 */
export class ResumePoint {
  private state = '';
  private output: string | null = null;

  /** Call before each line. */
  reset(): void {
    this.output = null;
  }

  /** Call before each of Ink's steps. */
  note(story: Story): void {
    const { state } = story;
    const last = state.outputStream.at(-1);
    // Outside a string, the only commands in the output are the two ends of a tag.
    const endsInTag = last && 'commandType' in last;
    const isBetweenLines = !last || state.outputStreamEndsInNewline || endsInTag;
    if (!isBetweenLines || state.inStringEvaluation) return;
    const output = `${outputOf(story)}${state.outputStreamEndsInNewline ? '\n' : ''}`;
    if (output === this.output) return;
    this.output = output;
    this.state = writeInkJson((writer) => state.WriteJson(writer));
  }

  /** Undefined if the passage ended in the middle of a line. */
  stateFor(story: Story): string | undefined {
    return this.output?.trimEnd() === outputOf(story) ? this.state : undefined;
  }
}
