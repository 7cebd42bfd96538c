import type { Story } from 'inkjs';
import type { Choice } from 'inkjs/engine/Choice';
import type { ChoicePoint } from 'inkjs/engine/ChoicePoint';
import { Path } from 'inkjs/engine/Path';

/**
 * The tags inside a choice's [ ], which Ink never plays. It lists them after those from before the [, which it does
 * play, at the start of the next line. `played` are that line's tags.
 */
export function bracketTags(story: Story, choice: Choice, played: string[]): string[] {
  const tags = choice.tags ?? [];
  const { hasStartContent } = story.ContentAtPath(new Path(choice.sourcePath)).obj as ChoicePoint;
  if (!hasStartContent) return tags;
  const first = tags.findIndex((tag, index) => tag.trim() !== played[index]?.trim());
  return first < 0 ? [] : tags.slice(first);
}
