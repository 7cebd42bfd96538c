import { isTranslation, nodesOf, placeOf, TRANSLATORS } from './sources.js';

const READ_ATTRIBUTES = /^(aria-(label|description|valuetext|roledescription)|alt|title|placeholder|label|text)$/;
/** Calls whose strings are for the browser, or for a JSON Schema. */
const MACHINE_CALLS =
  /^(querySelector(All)?|closest|matches|matchMedia|supports|setProperty|addEventListener|describe)$/;
const MACHINE_PLACES = /^(TSLiteralType|Import\w+|Export(All|Named)Declaration|SwitchCase)$/;
/** What `KeyboardEvent` and HTTP call things, and the pieces of CSS that a canvas takes. */
const MACHINE_WORDS =
  /^(Escape|Enter|Tab|Space|Backspace|Delete|Home|End|Minus|Equal|Backquote|Slash|Comma|Period|Shift|Control|Alt|Meta|Bearer .*)$|\b(sans-serif|system-ui|color-mix|rgb|hsl)\b/;
const EXCUSE = /Not for players: \w/;

/** Whether it has a capitalised word, or two words in a row. */
const isProse = (text) =>
  /(^|[\s(“"])[A-Z][a-z]+(?![\w-])|(^|\s)[a-z]{2,},? [a-z]{2,}(?![\w-])|\0 [a-z]{3,}(?![\w-])/.test(text);

/** The holder that decides what becomes of a value, past those that only pass it on. */
function useOf(node, [holder, ...rest]) {
  const passesOn =
    /^(JSXExpressionContainer|LogicalExpression|ParenthesizedExpression|TemplateLiteral)$/.test(holder.type) ||
    (holder.type === 'ConditionalExpression' && holder.test !== node);
  return passesOn ? useOf(holder, rest) : holder;
}

function isForPlayers(node, holders, text) {
  const [holder] = holders;
  if (isTranslation(holder) && holder.arguments.indexOf(node) <= TRANSLATORS[holder.callee.name]) return false;
  const use = useOf(node, holders);
  const hasWord = /\p{L}{2}/u.test(text);
  if (/^JSX(Element|Fragment)$/.test(use.type)) return hasWord;
  if (use.type === 'JSXAttribute' && READ_ATTRIBUTES.test(use.name.name)) return hasWord;
  if (holders.some(({ type, name }) => type === 'JSXAttribute' && /^(class|style|d|key)$/.test(name.name)))
    return false;
  if (MACHINE_PLACES.test(use.type) || use.key === node || /^[!=]==$/.test(use.operator)) return false;
  // The form of a map's finding that the commands print.
  if (holders.some(({ key }) => key?.name === 'terse')) return false;
  if (MACHINE_CALLS.test(use.callee?.property?.name ?? use.callee?.name)) return false;
  return isProse(text) && !MACHINE_WORDS.test(text);
}

function bypassIn(node, holders) {
  if (node.type === 'MemberExpression' && /^(toFixed|toLocale\w*String)$/.test(node.property.name))
    return `${node.property.name} ignores the player's language`;
  const isText = node.type === 'JSXText' || (node.type === 'Literal' && typeof node.value === 'string');
  const text = isText
    ? node.value
    : node.type === 'TemplateLiteral' && node.quasis.map(({ value }) => value.cooked).join('\0');
  if (!text || !isForPlayers(node, holders, text)) return null;
  return `"${text.replaceAll('\0', '…').replace(/\s+/g, ' ').trim().slice(0, 70)}" bypasses the catalogue`;
}

/** A line for each text that looks as if a player reads it. A comment "Not for players: why" above it excuses one. */
export const findBypasses = (sources) =>
  sources.flatMap((source) =>
    nodesOf(source).flatMap(({ node, holders }) => {
      const fault = bypassIn(node, holders);
      if (!fault) return [];
      const linesUpToIt = source.text.slice(0, node.start).split('\n');
      return EXCUSE.test(linesUpToIt.slice(-2).join()) ? [] : `${placeOf(source, node)}: ${fault}`;
    }),
  );
