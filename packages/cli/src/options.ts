import type { Setting } from '@guncircle/server';
import { InvalidArgumentError, Option } from 'commander';

/** Lets Commander report a parser's complaint, with the flag or variable that it is about. */
export const checkedBy =
  <T>(parse: (text: string) => T) =>
  (text: string): T => {
    try {
      return parse(text);
    } catch (error) {
      throw new InvalidArgumentError((error as Error).message);
    }
  };

/** A setting as a flag and a variable. */
export function optionFor(name: string, { placeholder, isOptional, help, fallback, parse }: Setting<unknown>): Option {
  const words = name.replace(/[A-Z]/g, (capital) => ` ${capital}`).split(' ');
  const variable = `GUNCIRCLE_${words.join('_').toUpperCase()}`;
  // Hosting platforms set PORT.
  const usesPlainPort = name === 'port' && !process.env[variable] && process.env.PORT;
  // Commander turns a plain switch on if its variable is set at all, even to "false".
  const flag = `--${words.join('-').toLowerCase()} ${isOptional ? `[${placeholder}]` : `<${placeholder}>`}`;
  const option = new Option(flag, help);
  return (isOptional ? option.preset('true') : option)
    .env(usesPlainPort ? 'PORT' : variable)
    .default(fallback, String(fallback) === '' ? 'off' : undefined)
    .argParser(checkedBy(parse));
}
