import { parse, TYPE } from '@formatjs/icu-messageformat-parser';
import { isTranslation, nodesOf, placeOf, sourcesIn, TRANSLATORS } from './sources.js';

const namesIn = (elements) =>
  elements.flatMap(({ type, value, children = [], options = {} }) => [
    ...(type === TYPE.literal || type === TYPE.pound || (type === TYPE.tag && value === 'b') ? [] : [value]),
    ...namesIn([...children, ...Object.values(options).flatMap((option) => option.value)]),
  ]);

/** The names that an object has, as it is written or as a parameter's type is. Null among them stands for any others. */
function keysOf(values, holders) {
  if (!values) return [];
  const nameOf = ({ key, computed }) => (key && !computed ? (key.name ?? key.value) : null);
  if (values.type === 'ObjectExpression')
    return values.properties.flatMap((it) => (it.argument ? keysOf(it.argument, holders) : nameOf(it)));
  const parameter = holders.flatMap(({ params = [] }) => params).find(({ name }) => name && name === values.name);
  return parameter?.typeAnnotation?.typeAnnotation.members?.map(nameOf) ?? [null];
}

function faultOf(text, given) {
  let names;
  try {
    names = namesIn(parse(text));
  } catch (error) {
    return `is not valid ICU (${error.message})`;
  }
  if (given.includes(null)) return null;
  const [missing, unused] = [names.find((name) => !given.includes(name)), given.find((name) => !names.includes(name))];
  if (missing) return `is given no value for {${missing}}`;
  return unused ? `has no placeholder for its value "${unused}"` : null;
}

/** The messages in the code, each once, and a line for each call that is faulty. */
export function collectMessages(sources = sourcesIn(['client/src', 'sdk/src', 'shared/src'])) {
  const messages = new Map();
  const faults = [];
  for (const source of sources) {
    for (const { node, holders } of nodesOf(source).filter(({ node }) => isTranslation(node))) {
      const count = TRANSLATORS[node.callee.name] + 1;
      const [text, context = ''] = node.arguments
        .slice(0, count)
        .map(({ value }) => value ?? null)
        .reverse();
      const isLiteral = typeof text === 'string' && typeof context === 'string';
      const fault = isLiteral ? faultOf(text, keysOf(node.arguments[count], holders)) : 'must be a string literal';
      const key = JSON.stringify([context, text]);
      if (fault) faults.push(`${placeOf(source, node)}: the message ${fault}`);
      else if (!messages.has(key))
        messages.set(key, { context, text, origin: source.path.replace(/^packages\/\w+\/src\/|\.tsx?$/g, '') });
    }
  }
  return { messages: [...messages.values()], faults };
}
