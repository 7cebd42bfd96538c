/** A fault for which a file cannot be read at all. The caller knows which file. */
export class FileFault extends Error {
  readonly line: number | undefined;

  constructor(message: string, line?: number) {
    super(message);
    this.line = line;
  }
}
