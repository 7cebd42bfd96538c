import type { z } from 'zod';
import type { FieldPath } from './json-document.ts';

const TYPE_NAMES: Record<string, string> = {
  string: 'text in quotes',
  number: 'a number',
  boolean: 'true or false',
  int: 'a whole number',
  array: 'a list in [ ]',
  object: 'an object in { }',
  tuple: 'a list in [ ]',
  record: 'an object in { }',
};

function shown(value: unknown): string {
  if (Array.isArray(value)) return 'a list';
  if (typeof value === 'string') return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}...` : value);
  return value && typeof value === 'object' ? 'an object' : String(value);
}

function explain(issue: z.core.$ZodIssue): string {
  const { input } = issue;
  if (input === undefined) return 'is missing';
  if (issue.code === 'invalid_type')
    return `must be ${TYPE_NAMES[issue.expected] ?? issue.expected}, not ${shown(input)}`;
  if (issue.code === 'invalid_value') return `must be one of ${issue.values.join(', ')}, not ${shown(input)}`;
  if (issue.code === 'invalid_union' && issue.discriminator && 'options' in issue) {
    const kind = (input as Record<string, unknown>)[issue.discriminator];
    return kind === undefined ? 'is missing' : `must be one of ${issue.options?.join(', ')}, not ${shown(kind)}`;
  }
  if (Array.isArray(input)) {
    if (issue.code === 'too_big') return `has ${input.length} entries, and the limit is ${issue.maximum}`;
    if (issue.code === 'too_small')
      return `must have at least ${issue.minimum} ${issue.minimum === 1 ? 'entry' : 'entries'}`;
  }
  return typeof input === 'object' || input === '' ? issue.message : `${issue.message}, not ${shown(input)}`;
}

/** What a schema finds wrong, in a modder's words. */
export function schemaFaults(schema: z.ZodType, value: unknown): { path: FieldPath; message: string }[] {
  return (schema.safeParse(value, { reportInput: true }).error?.issues ?? []).flatMap((issue) => {
    const path = issue.path as FieldPath;
    return issue.code === 'unrecognized_keys'
      ? issue.keys.map((key) => ({ path: [...path, key], message: 'there is no such field' }))
      : [{ path, message: explain(issue) }];
  });
}
