const PLACEHOLDER = /\{(\w+)\}/g;

export const placeholdersIn = (line: string): string[] =>
  Array.from(line.matchAll(PLACEHOLDER), ([, name]) => name as string);

/** A story's line with `{name}` for each part that is worked out in play. */
export class LineTemplate {
  /** Of two templates that fit a line, the one with more of its own words is the right one. */
  readonly weight: number;
  private readonly names: string[];
  /** What stands before, between and after the placeholders. */
  private readonly pieces: string[];

  constructor(line: string) {
    this.names = placeholdersIn(line);
    this.pieces = line.split(/\{\w+\}/);
    this.weight = this.pieces.join('').length;
  }

  /** What a line has in each place, or null if it is another line. It never backtracks, since a name may be anything. */
  match(line: string): Record<string, string> | null {
    const [first = '', ...rest] = this.pieces;
    const end = line.length - (rest.at(-1) ?? '').length;
    if (end < first.length || !line.startsWith(first) || !line.endsWith(rest.at(-1) ?? '')) return null;
    const values: [string, string][] = [];
    let from = first.length;
    for (const [index, piece] of rest.entries()) {
      const to = index === rest.length - 1 ? end : line.indexOf(piece, from);
      if (to < from || to > end) return null;
      values.push([this.names[index] as string, line.slice(from, to)]);
      from = to + piece.length;
    }
    return Object.fromEntries(values);
  }
}
