import { decodeText, FileFault, lineAt } from '@guncircle/shared/files';
import { isCompiled } from './compile-story.ts';
import type { Faults } from './faults.ts';
import { MAX_COMPILED_BYTES, MAX_STORY_BYTES } from './limits.ts';
import type { CompiledStory } from './pack.ts';
import { type PackFile, type PackFolder, readBytes } from './pack-folder.ts';
import { compileOnce } from './story-cache.ts';
import type { SourceLocation, StoryOutline } from './story-outline.ts';

export interface ReadStory {
  story: CompiledStory;
  outline: StoryOutline;
  /** The file and line, for a message. */
  where(location: SourceLocation): string;
}

/** Pasted from a web page. Ink takes it for a letter, so it turns logic into prose or spoils a name. In prose it is fine. */
const NO_BREAK_SPACE_IN_LOGIC =
  /^[ \t]*(?:\u00a0[ \t\u00a0]*(?:[*+~=-]|VAR\b)|(?:VAR|CONST|LIST|INCLUDE|EXTERNAL|~|=+|->) ?\u00a0)/m;

function readText(file: PackFile): string {
  if (isCompiled(file.path)) return decodeText(readBytes(file, MAX_COMPILED_BYTES));
  const text = decodeText(readBytes(file, MAX_STORY_BYTES));
  const at = text.search(NO_BREAK_SPACE_IN_LOGIC);
  if (at >= 0) throw new FileFault('has a no-break space where Ink needs a plain one', lineAt(text, at));
  return text;
}

/** Null if it does not compile. */
export function readStory(folder: PackFolder, file: PackFile, faults: Faults): ReadStory | null {
  const names = new Map<string, string>([[file.path, file.name]]);
  const where = ({ path, line, knot }: SourceLocation): string =>
    `${names.get(path) ?? path}${line ? `:${line}` : ''}${knot ? `: knot ${knot}` : ''}`;

  function readInclude(path: string): string {
    const included = folder.find(path);
    names.set(path, included.name);
    if (isCompiled(path)) throw new FileFault('a compiled story cannot be included');
    try {
      return readText(included);
    } catch (error) {
      if (!(error instanceof FileFault)) throw error;
      throw new FileFault(`${where({ path, line: error.line })} ${error.message}`);
    }
  }

  const compilation = faults.attempt(file.name, () => {
    const text = readText(file);
    if (!text.trim()) throw new FileFault('is empty');
    return compileOnce(file.path, text, readInclude);
  });
  for (const { location, text, isError } of compilation?.messages ?? [])
    faults[isError ? 'error' : 'warn'](where(location), text);
  if (!compilation?.story) return null;
  return { story: { file: file.name, json: compilation.story.json }, outline: compilation.story.outline, where };
}
