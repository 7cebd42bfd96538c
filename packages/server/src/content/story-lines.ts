/** A node of inkjs's parsed story. Its classes are told apart by their fields, which differ from kind to kind. */
interface Node {
  constructor: { name: string };
  content: Node[];
  text?: string;
  name?: string | null;
  isStart?: boolean;
  isElse?: boolean;
  isFunction?: boolean;
  outputWhenComplete?: boolean;
  args?: (Node & { identifier: { name: string } })[] | null;
  branches?: Node[];
  sequenceElements?: Node[];
  sequenceType?: number;
  startContent?: Node | null;
  choiceOnlyContent?: Node | null;
  innerContent?: Node | null;
  variableName?: string;
  expression?: Node | null;
  returnedExpression?: Node | null;
}

/** What a function's parameters print. */
type Bindings = Map<string, string>;

/** Of one line. Past it, the rest are left out, and are shown as they were written. */
const MOST_VARIANTS = 200;
const DEEPEST_CALL = 3;
const ONCE_ONLY = 8;
const GLUE = '\ue000';
/** A placeholder, until its line is whole: its name, and then what it prints. */
const HOLE = /\ue001(.*?)\ue002(.*?)\ue003/gs;

const kindOf = (node: Node): string => node.constructor.name;
const nodesIn = (node: Node): Node[] => [node, ...node.content.flatMap(nodesIn)];
const literalOf = (node?: Node | null): string | null =>
  node && kindOf(node) === 'StringExpression' && node.content.every((part) => kindOf(part) === 'Text')
    ? node.content.map(({ text }) => text).join('')
    : null;

/** As Ink would print it. Two placeholders that print different things get different names. */
function finished(line: string): string {
  const printed = new Map<string, string[]>();
  return line
    .replaceAll(GLUE, '')
    .replace(HOLE, (_, name: string, source: string) => {
      const sources = [...new Set([...(printed.get(name) ?? []), source])];
      printed.set(name, sources);
      return `{${name}${sources.indexOf(source) > 0 ? sources.indexOf(source) + 1 : ''}}`;
    })
    .replace(/[ \t]+/g, ' ')
    .trim();
}

/** Follows each way through a line's alternatives. `open` holds every form that the line so far can have. */
class LineCollector {
  readonly lines = new Set<string>();
  /** The variables and functions whose values some line prints. */
  readonly printed = new Set<string>();
  private readonly functions: Map<string, Node>;
  private isInTag = false;
  private depth = 0;

  constructor(functions: Map<string, Node>) {
    this.functions = functions;
  }

  end(open: string[]): string[] {
    for (const line of open.map(finished)) if (/\p{L}/u.test(line.replace(/\{.*?\}/g, ''))) this.lines.add(line);
    return [''];
  }

  walk(nodes: (Node | null | undefined)[], open: string[], bindings: Bindings = new Map()): string[] {
    return nodes.reduce(
      (forms, node) => (node ? [...new Set(this.visit(node, forms, bindings))].slice(0, MOST_VARIANTS) : forms),
      open,
    );
  }

  private visit(node: Node, open: string[], bindings: Bindings): string[] {
    const kind = kindOf(node);
    const either = (branches: Node[], mayBeEmpty: boolean): string[] => [
      ...branches.flatMap((branch) => this.walk(branch.content, open, bindings)),
      ...(mayBeEmpty ? open : []),
    ];
    if (kind === 'Tag') this.isInTag = node.isStart === true;
    if (kind === 'Text') return this.isInTag && node.text !== '\n' ? open : this.append(open, node.text ?? '');
    if (kind === 'Glue') return open.map((line) => line.replace(/\n\s*$/, '') + GLUE);
    if (kind === 'Conditional') return either(node.branches ?? [], !node.branches?.some(({ isElse }) => isElse));
    if (kind === 'Sequence') return either(node.sequenceElements ?? [], ((node.sequenceType ?? 0) & ONCE_ONLY) > 0);
    if (kind === 'ContentList' || kind === 'Weave') return this.walk(node.content, open, bindings);
    if (kind === 'Divert' || kind === 'Gather') return this.end(open);
    if (kind === 'Choice') {
      this.end(open);
      this.end(this.walk([node.startContent, node.choiceOnlyContent], [''], bindings));
      this.isInTag = false;
      return this.walk([node.startContent, node.innerContent], [''], bindings);
    }
    if ((kind === 'Knot' || kind === 'Stitch') && !node.isFunction)
      return this.end(this.walk(node.content, this.end(open)));
    const called = kind === 'FunctionCall' ? this.functions.get(node.name ?? '') : undefined;
    if (called && this.depth < DEEPEST_CALL && !this.isInTag) return this.call(node, called, open, bindings);
    return node.outputWhenComplete && !this.isInTag ? this.append(open, this.print(node, bindings)) : open;
  }

  private append(open: string[], text: string): string[] {
    if (text === '\n') this.isInTag = false;
    if (!text.trim())
      return open.map((line) =>
        /[\n\ue000]$/.test(line) && (text === '\n' || line.endsWith('\n')) ? line : line + text,
      );
    this.end(open.filter((line) => line.endsWith('\n')));
    return open.map((line) => (line.endsWith('\n') ? '' : line) + text);
  }

  private call({ args }: Node, called: Node, open: string[], bindings: Bindings): string[] {
    const inner: Bindings = new Map();
    for (const [index, { identifier }] of (called.args ?? []).entries()) {
      const given = args?.[index];
      if (given && kindOf(given) !== 'NumberExpression') inner.set(identifier.name, this.print(given, bindings));
    }
    this.depth++;
    // Ink drops the line ends at both ends of what a function prints.
    const after = this.walk(
      called.content,
      open.map((line) => (line.endsWith('\n') ? line : line + GLUE)),
      inner,
    );
    this.depth--;
    return after.map((line) => (open.includes(line) ? line : line.replace(/\n$/, '')));
  }

  private print(expression: Node, bindings: Bindings): string {
    const isVariable = kindOf(expression) === 'VariableReference';
    const known = literalOf(expression) ?? (isVariable ? bindings.get(expression.name ?? '') : undefined);
    if (known !== undefined) return known;
    const names = nodesIn(expression).flatMap(({ name }) => name ?? []);
    const name = (names[0] ?? '').replace(/\W/g, '') || 'value';
    if (expression.name) this.printed.add(expression.name);
    return `\ue001${name}\ue002${names.join()} ${isVariable ? '' : expression}\ue003`;
  }
}

/**
 * Every line and choice that a story can show, with each alternative written out and `{name}` for what is worked out in
 * play. Then the texts that its variables and functions can put in such a place.
 */
export function linesOf(parsedStory: unknown): string[] {
  const story = parsedStory as Node;
  const functions = story.content.filter(({ isFunction }) => isFunction);
  const speaks = (node: Node): boolean =>
    kindOf(node) === 'Text'
      ? Boolean(node.text?.trim())
      : kindOf(node) !== 'StringExpression' && node.content.some(speaks);
  const collector = new LineCollector(new Map(functions.filter(speaks).map((it) => [it.name ?? '', it])));
  collector.end(collector.walk(story.content, ['']));
  // The game sets the player's own variables.
  const isPrinted = (name?: string | null): boolean =>
    collector.printed.has(name ?? '') && !name?.startsWith('player_');
  const values = [
    ...nodesIn(story).flatMap((node) => (isPrinted(node.variableName) ? literalOf(node.expression) : null) ?? []),
    ...functions
      .filter(({ name }) => isPrinted(name))
      .flatMap(nodesIn)
      .flatMap((node) => literalOf(node.returnedExpression) ?? []),
  ];
  collector.end(values);
  return [...collector.lines];
}
