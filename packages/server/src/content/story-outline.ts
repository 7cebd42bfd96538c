import type { Container } from 'inkjs/engine/Container';
import type { DebugMetadata } from 'inkjs/engine/DebugMetadata';
import type { Story } from 'inkjs/engine/Story';
import { loadInkjs } from './inkjs.ts';
import { MAX_STORY_STEPS } from './limits.ts';

/** A source has lines. Compiled Ink has only knots. */
export interface SourceLocation {
  /** From the content folder. */
  path: string;
  line?: number;
  knot?: string;
}

export interface StaticTag {
  text: string;
  location: SourceLocation;
  /** Equal for tags that are played with the same line of dialogue. */
  group: number;
}

/** What the checks need to know of a story, as plain data that a cache can hold. */
export interface StoryOutline {
  /** Also stitches, as knot.stitch, and functions. */
  knots: string[];
  tags: StaticTag[];
  /** How each tag that is worked out in play begins. */
  openTags: string[];
  variables: string[];
  /** Where each is set or read. */
  uses: { name: string; isSet: boolean; knot: string | undefined }[];
  /** The answer tags whose choices are not two that can be picked again. */
  faultyAsks: SourceLocation[];
  /** Set if it says nothing when played from the top: its first knot, if it has one. */
  silent?: { knot?: string; location: SourceLocation };
  /** Where it goes round for ever when played from the top, if it does. */
  endless?: SourceLocation;
  externals: { name: string; argumentCount: number; location: SourceLocation }[];
  /** What there is to translate, as `linesOf` gives it. Compiled Ink has none. */
  lines: string[];
  /** Calls of externals with an id that is written out. */
  lookups: { name: string; id: string; location: SourceLocation }[];
}

export type Locate = (source: DebugMetadata | null, knot?: string) => SourceLocation;

/** What the compiler calls the branches of a condition or a sequence, which go on with the line around them. */
const INLINE_BRANCH = /^(b|s\d+)$/;

const namedIn = (container: Container): [string, Container][] =>
  [...(container.namedOnlyContent ?? [])] as [string, Container][];

/** The compiler's own names, such as "global decl", "c-0" and "$r1", are not ones that a writer could give. */
const writtenIn = (container: Container): [string, Container][] =>
  namedIn(container).filter(([name]) => !/[ $-]/.test(name));

/** Whether it holds anything but logic: text, a tag, a choice or a way to somewhere else. */
function leadsAnywhere({ content }: Container): boolean {
  const { ChoicePoint, Container, ControlCommand, Divert, StringValue, Tag } = loadInkjs();
  const { BeginString, EndString, EvalOutput } = ControlCommand.CommandType;
  let inString = false;
  return content.some((part) => {
    if (part instanceof ControlCommand) {
      if ([BeginString, EndString].includes(part.commandType)) inString = part.commandType === BeginString;
      return part.commandType === EvalOutput;
    }
    if (part instanceof StringValue) return !inString && part.isNonWhitespace;
    if (part instanceof Container) return leadsAnywhere(part);
    return part instanceof Divert || part instanceof ChoicePoint || part instanceof Tag;
  });
}

/** Plays the first passage, with the story's own values for the player's. */
function endlessAt(story: Story, locate: Locate): SourceLocation | undefined {
  story.allowExternalFunctionFallbacks = true;
  let source: DebugMetadata | null = null;
  try {
    for (let steps = 0; story.canContinue; steps++) {
      source = story.state.currentPointer.Resolve()?.debugMetadata ?? source;
      if (steps > MAX_STORY_STEPS) return locate(source);
      story.Step();
    }
  } catch {
    // Any other fault may come of those values, and is for the log to name in play.
  }
  return undefined;
}

/** Walks the compiled story, where comments, escapes and includes are already dealt with. */
export function outlineOf(story: Story, locate: Locate, functions: string[] = []): StoryOutline {
  const root = story.mainContentContainer;
  const { ChoicePoint, Container, ControlCommand, Divert, StringValue, Tag, VariableAssignment, VariableReference } =
    loadInkjs();
  const { BeginString, BeginTag, EndString, EndTag } = ControlCommand.CommandType;
  const commandOf = (part: unknown): number | null => (part instanceof ControlCommand ? part.commandType : null);
  const knots = writtenIn(root).flatMap(([knot, body]) => [
    knot,
    ...writtenIn(body).map(([name]) => `${knot}.${name}`),
  ]);
  const declarations = (root.namedOnlyContent?.get('global decl') as Container | undefined)?.content ?? [];
  const variables = declarations.flatMap((part) => ('variableName' in part ? String(part.variableName) : []));
  const outline: StoryOutline = {
    knots,
    tags: [],
    openTags: [],
    variables,
    uses: [],
    faultyAsks: [],
    externals: [],
    lookups: [],
    lines: [],
  };
  let groups = 0;
  /** A choice with words before its brackets has a container of its own. */
  const choicesAmong = (parts: Container['content']): { onceOnly: boolean }[] =>
    parts
      .flatMap((part) => (part instanceof Container && !part.name ? part.content : part))
      .filter((part) => part instanceof ChoicePoint);

  function walk(container: Container, knot: string | undefined, firstGroup: number): void {
    let group = firstGroup;
    /** The tag being read. Anything in it but text is worked out in play, and drops it. */
    let open: StaticTag | null = null;
    for (const [index, part] of container.content.entries()) {
      const location = (): SourceLocation => locate(part.debugMetadata, knot);
      const command = commandOf(part);
      if (part instanceof StringValue) {
        if (open) open.text += part.value;
        else if (part.isNewline) group = ++groups;
        continue;
      }
      // In `{a: text # tag}` the end of the tag comes after the jump out of the branch.
      const leaves = part instanceof Divert && index === container.content.length - 1;
      if (open && (command === EndTag || leaves)) outline.tags.push({ ...open, text: open.text.trim() });
      else if (open) outline.openTags.push(open.text.trim());
      if (open && /^\s*answer\s*:/i.test(open.text)) {
        const choices = choicesAmong(container.content.slice(index));
        if (choices.length > 0 && (choices.length !== 2 || choices.some(({ onceOnly }) => onceOnly)))
          outline.faultyAsks.push(open.location);
      }
      if (part instanceof VariableAssignment) outline.uses.push({ name: `${part.variableName}`, isSet: true, knot });
      if (part instanceof VariableReference && part.name) outline.uses.push({ name: part.name, isSet: false, knot });
      if (part instanceof ChoicePoint) group = ++groups;
      open = command === BeginTag ? { text: '', location: location(), group } : null;
      // As Ink before 1.1 compiled them.
      if (part instanceof Tag) outline.tags.push({ text: part.text, location: location(), group });
      if (part instanceof Container) walk(part, knot, group);
      if (part instanceof Divert && part.isExternal) {
        const name = `${part.targetPathString}`;
        outline.externals.push({ name, argumentCount: part.externalArgs, location: location() });
        const [before, id, after] = container.content.slice(Math.max(0, index - 3), index);
        if (commandOf(before) === BeginString && id instanceof StringValue && commandOf(after) === EndString) {
          outline.lookups.push({ name, id: `${id.value}`, location: location() });
        }
      }
    }
    for (const [name, inner] of namedIn(container)) {
      walk(inner, container === root ? name : knot, INLINE_BRANCH.test(name) ? group : ++groups);
    }
  }

  walk(root, undefined, 0);
  outline.endless = endlessAt(story, locate);
  if (!leadsAnywhere(root)) {
    const [knot, body] = writtenIn(root).find(([name]) => !functions.includes(name)) ?? [];
    outline.silent = { knot, location: locate(body?.debugMetadata ?? null) };
  }
  return outline;
}
