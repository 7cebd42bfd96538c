import { posix } from 'node:path';
import { runInNewContext } from 'node:vm';
import { FileFault, plainJson } from '@guncircle/shared/files';
import { parseInkJson, writeInkJson } from '../dialogue/ink-json.ts';
import { loadInkjs } from './inkjs.ts';
import { inMegabytes, MAX_COMPILE_SECONDS, MAX_COMPILED_DEPTH, MAX_INCLUDES, MAX_STORY_BYTES } from './limits.ts';
import { pathFrom } from './pack-folder.ts';
import { linesOf } from './story-lines.ts';
import { type Locate, outlineOf, type SourceLocation, type StoryOutline } from './story-outline.ts';

export interface Compilation {
  /** Null if a message is an error. */
  story: { json: string; outline: StoryOutline } | null;
  messages: { location: SourceLocation; text: string; isError: boolean }[];
}

/** Gives the text of a file in the content folder, or throws a FileFault. */
export type ReadInclude = (path: string) => string;

export const isCompiled = (path: string): boolean => /\.json$/i.test(path);

/** The one way to interrupt code that does not return. */
const inTime = <T>(work: () => T): T => runInNewContext('work()', { work }, { timeout: MAX_COMPILE_SECONDS * 1000 });

const isOverflow = (error: unknown): boolean =>
  error instanceof RangeError || (error as Error).message.includes('Stack overflow');

/** inkjs does not say where its stack overflowed, so this finds the shortest beginning of the story that does it. */
function overflowingLine(path: string, text: string, readInclude: ReadInclude): number | undefined {
  const lines = text.split('\n');
  const overflows = (count: number): boolean => {
    try {
      compileSource(path, lines.slice(0, count).join('\n'), readInclude);
      return false;
    } catch (error) {
      return isOverflow(error);
    }
  };
  let [sound, faulty] = [0, lines.length];
  try {
    return inTime(() => {
      while (faulty - sound > 1) {
        const middle = (sound + faulty) >> 1;
        if (overflows(middle)) faulty = middle;
        else sound = middle;
      }
      return faulty;
    });
  } catch {
    // It is too long to search in time.
    return undefined;
  }
}

/** Throws a FileFault when inkjs gives up without saying where. */
export function compileStory(path: string, text: string, readInclude: ReadInclude): Compilation {
  const work = (): Compilation =>
    isCompiled(path) ? readCompiled(path, text) : compileSource(path, text, readInclude);
  // Outside the time limit, which could leave a module half loaded.
  loadInkjs();
  try {
    return inTime(work);
  } catch (error) {
    if (error instanceof FileFault) throw error;
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === 'ERR_SCRIPT_EXECUTION_TIMEOUT') {
      throw new FileFault(
        `took over the limit of ${MAX_COMPILE_SECONDS} s to compile; look for deeply nested brackets`,
      );
    }
    if (isOverflow(error)) {
      throw new FileFault(
        'is nested too deeply for Ink, or is defined by itself; move the inner part to a knot or a function',
        isCompiled(path) ? undefined : overflowingLine(path, text, readInclude),
      );
    }
    throw new FileFault(`${isCompiled(path) ? 'is not a compiled Ink story' : 'Ink cannot compile it'}: ${message}`);
  }
}

function readCompiled(path: string, text: string): Compilation {
  const parsed = parseInkJson(plainJson(text, MAX_COMPILED_DEPTH));
  if (typeof parsed?.inkVersion !== 'number') throw new Error('it needs a whole number as its inkVersion');
  const json = JSON.stringify(parsed);
  const outline = outlineOf(new (loadInkjs().Story)(parsed), (_, knot) => ({ path, knot }));
  return { story: { json, outline }, messages: [] };
}

function compileSource(path: string, text: string, readInclude: ReadInclude): Compilation {
  const { Compiler, CompilerOptions } = loadInkjs();
  const messages: Compilation['messages'] = [];
  // As in Inky, every INCLUDE starts from the main file's folder.
  const resolve = (written: string): string => pathFrom(posix.dirname(path), written);
  const locationAt = (written?: string | null, line?: number): SourceLocation => ({
    path: written ? resolve(written) : path,
    line,
  });
  const locate: Locate = (source) => locationAt(source?.fileName, source?.startLineNumber);

  let includes = 0;
  let bytes = Buffer.byteLength(text);
  function include(included: string): string {
    if (++includes > MAX_INCLUDES) throw new FileFault(`the story passes the limit of ${MAX_INCLUDES} includes`);
    const source = readInclude(included);
    bytes += Buffer.byteLength(source);
    if (bytes > MAX_STORY_BYTES) throw new FileFault(`the story passes the limit of ${inMegabytes(MAX_STORY_BYTES)}`);
    return source;
  }

  function onMessage(message: string): void {
    const [, kind, file, line, rest = message] =
      /^(\w+): (?:'(.*?)' (?=line \d))?(?:line (\d+): )?(.*)$/s.exec(message) ?? [];
    const text = rest
      .replace(/^Failed to load: '(.*)'\.\nError:Error:/, 'INCLUDE $1:')
      .replace(/^Recursive INCLUDE detected:/, 'the includes form a cycle:')
      .replace(/\s*\n\s*/g, ' ');
    messages.push({
      location: locationAt(file, line ? Number(line) : undefined),
      text: kind === 'TODO' ? `TODO: ${text}` : text,
      isError: kind !== 'TODO' && kind !== 'WARNING',
    });
  }

  const files = { ResolveInkFilename: resolve, LoadInkFileContents: include };
  const compiler = new Compiler(text, new CompilerOptions(posix.basename(path), [], false, onMessage, files));
  const failed = (): boolean => messages.some(({ isError }) => isError);
  try {
    compiler.Compile();
  } catch (error) {
    // After a message, the exception adds nothing.
    if (!failed()) throw error;
  }
  if (failed()) return { story: null, messages };

  const story = compiler.runtimeStory;
  // The declarations, where the compiled story has only the calls.
  const externals = [...compiler.parsedStory.externals].map(([name, { argumentNames, debugMetadata }]) => ({
    name,
    argumentCount: argumentNames.length,
    location: locate(debugMetadata),
  }));
  const functions = [...compiler.parsedStory.subFlowsByName].flatMap(([name, flow]) => (flow.isFunction ? name : []));
  const json = writeInkJson((writer) => story.ToJson(writer));
  return {
    story: {
      json,
      outline: { ...outlineOf(story, locate, functions), externals, lines: linesOf(compiler.parsedStory) },
    },
    messages,
  };
}
