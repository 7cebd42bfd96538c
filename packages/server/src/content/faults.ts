import { FileFault } from '@guncircle/shared/files';

/** Control characters, line separators, and the marks that reverse text. */
const UNPRINTABLE = /[\p{Cc}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/gu;
const MAX_MESSAGE_LENGTH = 600;

/** Messages quote files that anyone may have written, and must not drive the terminal that shows them. */
export const printable = (text: string): string =>
  text.replace(UNPRINTABLE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);

function lineOf(where: string, message: string): string {
  const short = message.length > MAX_MESSAGE_LENGTH ? `${message.slice(0, MAX_MESSAGE_LENGTH)}...` : message;
  return printable(`${where}: ${short}`);
}

/** Gathers what is wrong, a line each, so that all of it is told at once. */
export class Faults {
  readonly errors = new Set<string>();
  readonly warnings = new Set<string>();

  error(where: string, message: string): void {
    this.errors.add(lineOf(where, message));
  }

  warn(where: string, message: string): void {
    this.warnings.add(lineOf(where, message));
  }

  /** Gives what `work` gives, or notes its FileFault and gives null. */
  attempt<T>(where: string, work: () => T): T | null {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof FileFault)) throw error;
      this.error(error.line ? `${where}:${error.line}` : where, error.message);
      return null;
    }
  }

  throwErrors(): void {
    if (this.errors.size > 0) throw new Error([...this.errors].join('\n'));
  }
}
