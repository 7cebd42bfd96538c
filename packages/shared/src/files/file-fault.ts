import { currentLanguage, ENGLISH } from '../words/index.ts';

/** A page needs the marks that `t` puts round a right-to-left value. A command would print them as codes. */
export const forReader = (text: string): string =>
  currentLanguage() === ENGLISH ? text.replace(/[\u2068\u2069]/g, '') : text;

/** A fault for which a file cannot be read at all. The caller knows which file. */
export class FileFault extends Error {
  readonly line: number | undefined;

  constructor(message: string, line?: number) {
    super(forReader(message));
    this.line = line;
  }
}
