import type { Setting } from '@guncircle/server';
import { InvalidArgumentError, Option } from 'commander';
import type { z } from 'zod';

/** Lets Commander report a schema's complaint, with the flag or variable that it is about. */
export const checkedBy =
  <T>(schema: z.ZodType<T, string>) =>
  (text: string): T => {
    const result = schema.safeParse(text);
    if (result.success) return result.data;
    throw new InvalidArgumentError(result.error.issues[0]?.message ?? '');
  };

/** A setting as a flag and a variable. */
export function optionFor(name: string, setting: Setting<unknown>): Option {
  const { placeholder, isOptional, repeats, help, fallback, schema } = setting;
  const read = checkedBy(schema);
  const words = name.replace(/[A-Z]/g, (capital) => ` ${capital}`).split(' ');
  const variable = `GUNCIRCLE_${words.join('_').toUpperCase()}`;
  // Hosting platforms set PORT.
  const usesPlainPort = name === 'port' && !process.env[variable] && process.env.PORT;
  // Commander turns a plain switch on if its variable is set at all, even to "false".
  const flag = `--${words.join('-').toLowerCase()} ${isOptional ? `[${placeholder}]` : `<${placeholder}>`}`;
  const option = new Option(flag, help);
  return (isOptional ? option.preset('true') : option)
    .env(usesPlainPort ? 'PORT' : variable)
    .default(fallback, fallback === true ? 'on' : String(fallback) === '' ? 'off' : undefined)
    .argParser((text, earlier) => (repeats ? [earlier ?? [], read(text)].flat() : read(text)));
}
