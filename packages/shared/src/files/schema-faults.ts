import type { z } from 'zod';
import { tContext } from '../words/index.ts';
import { forReader } from './file-fault.ts';
import type { FieldPath } from './json-document.ts';

type Issue = z.core.$ZodIssue;

/** A value as its file has it. */
export function shown(value: unknown): string {
  if (Array.isArray(value)) return tContext('value found in a JSON file', 'a list');
  if (typeof value === 'string') return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}...` : value);
  return value && typeof value === 'object' ? tContext('value found in a JSON file', 'an object') : String(value);
}

export const missing = (): string => tContext('fault, after a field’s name and a colon', 'is missing');

export const tooManyEntries = (count: number, most: number): string =>
  tContext(
    'fault, after a field’s name and a colon',
    'has {count, plural, one {{written} entry} other {{written} entries}}, and the limit is {most}',
    { count, written: String(count), most: String(most) },
  );

const notAmong = (options: readonly unknown[], input: unknown): string =>
  tContext('fault, after a field’s name and a colon', 'must be one of {options}, not {value}', {
    options: options.join(', '),
    value: shown(input),
  });

function wrongType(type: string, value: string): string {
  switch (type) {
    case 'string':
      return tContext('fault, after a field’s name and a colon', 'must be text in quotes, not {value}', { value });
    case 'number':
      return tContext('fault, after a field’s name and a colon', 'must be a number, not {value}', { value });
    case 'int':
      return tContext('fault, after a field’s name and a colon', 'must be a whole number, not {value}', { value });
    case 'array':
    case 'tuple':
      return tContext('fault, after a field’s name and a colon', 'must be a list in {brackets}, not {value}', {
        brackets: '[ ]',
        value,
      });
    case 'object':
    case 'record':
      return tContext('fault, after a field’s name and a colon', 'must be an object in {brackets}, not {value}', {
        brackets: '{ }',
        value,
      });
    default:
      // Not for players: no field of a map has another type.
      return `must be ${type === 'boolean' ? 'true or false' : type}, not ${value}`;
  }
}

/** Null for a rule that has words of its own. */
function explain(issue: Issue): string | null {
  const { input } = issue;
  if (input === undefined) return missing();
  // A field that must be left out says why in its own words.
  if (issue.code === 'invalid_type' && issue.expected === 'undefined') return issue.message;
  if (issue.code === 'invalid_type') return wrongType(issue.expected, shown(input));
  if (issue.code === 'invalid_value') return notAmong(issue.values, input);
  if (issue.code === 'invalid_union' && issue.discriminator && 'options' in issue) {
    const kind = (input as Record<string, unknown>)[issue.discriminator];
    return kind === undefined ? missing() : notAmong(issue.options ?? [], kind);
  }
  if (!Array.isArray(input)) return null;
  if (issue.code === 'too_big') return tooManyEntries(input.length, Number(issue.maximum));
  if (issue.code !== 'too_small') return null;
  // Not for players: a map's lists may be empty.
  return `must have at least ${issue.minimum} ${issue.minimum === 1 ? 'entry' : 'entries'}`;
}

const withValue = ({ message, input }: Issue): string =>
  // Not for players: the rules of a map name the value themselves.
  typeof input === 'object' || input === '' ? message : `${message}, not ${shown(input)}`;

/** What a schema finds wrong, in a modder's words. `wordRule` is for the rules that have words of their own. */
export function schemaFaults(
  schema: z.ZodType,
  value: unknown,
  wordRule: (issue: Issue) => string = withValue,
): { path: FieldPath; message: string }[] {
  return (schema.safeParse(value, { reportInput: true }).error?.issues ?? []).flatMap((issue) => {
    const path = issue.path as FieldPath;
    return issue.code === 'unrecognized_keys'
      ? issue.keys.map((key) => ({
          path: [...path, key],
          message: tContext('fault, after a field’s name and a colon', 'there is no such field'),
        }))
      : [{ path, message: forReader(explain(issue) ?? wordRule(issue)) }];
  });
}
