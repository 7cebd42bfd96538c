import { InvalidArgumentError } from 'commander';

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
