import type { Container } from 'inkjs/engine/Container';
import type { DebugMetadata } from 'inkjs/engine/DebugMetadata';
import type { Story } from 'inkjs/engine/Story';
import { loadInkjs } from './inkjs.ts';

/** A source has lines. Compiled Ink has only knots. */
export interface Place {
  /** From the content folder. */
  path: string;
  line?: number;
  knot?: string;
}

export interface StaticTag {
  text: string;
  place: Place;
  /** Equal for tags that are played with the same line of dialogue. */
  group: number;
}

/** What the checks need to know of a story, as plain data that a cache can hold. */
export interface StoryOutline {
  /** Also stitches, as knot.stitch, and functions. */
  knots: string[];
  tags: StaticTag[];
  externals: { name: string; argumentCount: number; place: Place }[];
}

export type PlaceOf = (source: DebugMetadata | null, knot?: string) => Place;

const namedIn = (container: Container): [string, Container][] =>
  [...(container.namedOnlyContent ?? [])] as [string, Container][];

/** The compiler's own names, such as "global decl", "c-0" and "$r1", are not ones that a writer could give. */
const writtenIn = (container: Container): [string, Container][] =>
  namedIn(container).filter(([name]) => !/[ $-]/.test(name));

/** Walks the compiled story, where comments, escapes and includes are already dealt with. */
export function outlineOf({ mainContentContainer: root }: Story, placeOf: PlaceOf): StoryOutline {
  const { Container, ControlCommand, Divert, StringValue, Tag } = loadInkjs();
  const { BeginTag, EndTag } = ControlCommand.CommandType;
  const knots = writtenIn(root).flatMap(([knot, body]) => [
    knot,
    ...writtenIn(body).map(([name]) => `${knot}.${name}`),
  ]);
  const outline: StoryOutline = { knots, tags: [], externals: [] };
  let groups = 0;

  function walk(container: Container, knot?: string): void {
    let group = ++groups;
    /** The tag being read. Anything in it but text is worked out in play, and drops it. */
    let open: StaticTag | null = null;
    for (const part of container.content) {
      const place = (): Place => placeOf(part.debugMetadata, knot);
      const command = part instanceof ControlCommand ? part.commandType : null;
      if (part instanceof StringValue) {
        if (open) open.text += part.value;
        else if (part.isNewline) group = ++groups;
        continue;
      }
      if (open && command === EndTag) outline.tags.push({ ...open, text: open.text.trim() });
      open = command === BeginTag ? { text: '', place: place(), group } : null;
      // As Ink before 1.1 compiled them.
      if (part instanceof Tag) outline.tags.push({ text: part.text, place: place(), group });
      if (part instanceof Container) walk(part, knot);
      if (part instanceof Divert && part.isExternal) {
        outline.externals.push({ name: `${part.targetPathString}`, argumentCount: part.externalArgs, place: place() });
      }
    }
    for (const [name, inner] of namedIn(container)) walk(inner, container === root ? name : knot);
  }

  walk(root);
  return outline;
}
