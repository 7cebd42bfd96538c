import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '../package-root.ts';

/** Something to translate. */
export interface SourceText {
  context: string;
  text: string;
  /** Where it is used, for a translator. */
  origin: string;
}

let messages: SourceText[] | undefined;

/** Those of the code, which the build has collected. */
export function codeMessages(): SourceText[] {
  messages ??= JSON.parse(readFileSync(join(PACKAGE_ROOT, 'dist/node/messages.json'), 'utf8')) as SourceText[];
  return messages;
}
