import {
  createScanner,
  findNodeAtLocation,
  getNodeValue,
  type Node,
  parseTree,
  printParseErrorCode,
  visit,
} from 'jsonc-parser';
import { tContext } from '../words/index.ts';
import { FileFault } from './file-fault.ts';
import { lineAt } from './text.ts';

export type FieldPath = (string | number)[];

export interface JsonDocument {
  value: unknown;
  /** JSON keeps the last of two equal keys, which hides a mistake. */
  repeatedKeys: { path: FieldPath; line: number }[];
  /** The line of a field, or of what should hold it. */
  lineOf(path: FieldPath): number;
}

const MAX_JSON_DEPTH = 16;
const LENIENT = { allowTrailingComma: true };

function syntaxFault(code: string, found: string): string {
  if (code === 'UnexpectedEndOfString')
    return tContext('fault, after a file’s name and a colon', 'is not valid JSON: a closing quote is missing');
  if (code === 'InvalidEscapeCharacter')
    return tContext(
      'fault, after a file’s name and a colon',
      'is not valid JSON: a backslash in {found} must be doubled, or written as /',
      { found },
    );
  if (/^[“”„‘’']/.test(found))
    return tContext(
      'fault, after a file’s name and a colon',
      'is not valid JSON: {found} must be in straight double quotes',
      { found },
    );
  if (/^\s/.test(found))
    return tContext(
      'fault, after a file’s name and a colon',
      'is not valid JSON: a special space, such as a no-break space, must be a plain one',
    );
  // In the parser's own words.
  const problem = code.replace(/\B[A-Z]/g, ' $&').toLowerCase();
  return found
    ? tContext('fault, after a file’s name and a colon', 'is not valid JSON: {problem} at {found}', {
        problem,
        found: found.slice(0, 40),
      })
    : tContext('fault, after a file’s name and a colon', 'is not valid JSON: {problem} at the end of the file', {
        problem,
      });
}

/** Takes comments and trailing commas. Throws a FileFault for the first slip in syntax, since the rest follow from it. */
export function parseJson(text: string, maxDepth: number = MAX_JSON_DEPTH): JsonDocument {
  // Not for players: only a pack's file gets here empty.
  if (!text.trim()) throw new FileFault('is empty; delete it to use the built-in file');
  const repeatedKeys: JsonDocument['repeatedKeys'] = [];
  const open: Set<string>[] = [];
  const begin = (_offset: number, _length: number, line: number): void => {
    if (open.push(new Set()) > maxDepth) {
      throw new FileFault(
        tContext(
          'fault, after a file’s name and a colon',
          'is nested deeper than the limit of {most, plural, one {# level} other {# levels}}',
          { most: maxDepth },
        ),
        line + 1,
      );
    }
  };
  const end = (): void => void open.pop();
  visit(
    text,
    {
      onObjectBegin: begin,
      onArrayBegin: begin,
      onObjectEnd: end,
      onArrayEnd: end,
      onObjectProperty(key, _offset, _length, line, _column, pathHere) {
        if (open.at(-1)?.has(key)) repeatedKeys.push({ path: [...pathHere(), key], line: line + 1 });
        open.at(-1)?.add(key);
      },
      onError(code, offset, length, line) {
        const found = text.slice(offset, offset + length);
        throw new FileFault(syntaxFault(printParseErrorCode(code), found), line + 1);
      },
    },
    LENIENT,
  );
  const tree = parseTree(text, [], LENIENT) as Node;
  const nearest = (path: FieldPath): Node => findNodeAtLocation(tree, path) ?? nearest(path.slice(0, -1));
  return { value: getNodeValue(tree), repeatedKeys, lineOf: (path) => lineAt(text, nearest(path).offset) };
}

/** The same JSON with no comments or trailing commas, and its numbers spelt as they were. Throws a FileFault. */
export function plainJson(text: string, maxDepth: number): string {
  parseJson(text, maxDepth);
  const scanner = createScanner(text, true);
  const tokens: string[] = [];
  for (scanner.scan(); scanner.getTokenLength() > 0; scanner.scan()) {
    const token = text.slice(scanner.getTokenOffset(), scanner.getPosition());
    if ((token === ']' || token === '}') && tokens.at(-1) === ',') tokens.pop();
    tokens.push(token);
  }
  return tokens.join('');
}
