import { type MessageFormatElement, parse, TYPE } from '@formatjs/icu-messageformat-parser';
import { IntlMessageFormat } from 'intl-messageformat';
import type { Language } from './language.ts';

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
/** Put before a plain placeholder's name, since a plural or a select may need the same value as it was given. */
const SHOWN = '=';

/** Keeps a name in one direction from reordering a sentence in the other. */
export const isolateIn = ({ direction }: Pick<Language, 'direction'>, text: string): string =>
  text && (direction === 'rtl' || RIGHT_TO_LEFT.test(text)) ? `\u2068${text}\u2069` : text;

/** Those of a message, and those inside its plurals, selects and tags. */
export const elementsIn = (elements: MessageFormatElement[]): MessageFormatElement[] =>
  elements.flatMap((element) => [
    element,
    ...elementsIn('children' in element ? element.children : []),
    ...Object.values('options' in element ? element.options : {}).flatMap(({ value }) => elementsIn(value)),
  ]);

/** An ICU message, in which a plain placeholder formats a number and isolates a text. */
export class IcuMessage {
  private readonly format: IntlMessageFormat;
  private readonly plain = new Set<string>();
  private readonly language: Pick<Language, 'locale' | 'direction'>;
  private numbers: Intl.NumberFormat | undefined;

  /** Throws if it is not valid ICU. */
  constructor(source: string, language: Pick<Language, 'locale' | 'direction'>) {
    const elements = parse(source);
    for (const element of elementsIn(elements)) {
      if (element.type !== TYPE.argument) continue;
      this.plain.add(element.value);
      element.value = SHOWN + element.value;
    }
    this.format = new IntlMessageFormat(elements, language.locale);
    this.language = language;
  }

  /** A string, unless a value is an object. Then it is a list of strings and those objects. */
  fill(values: Record<string, unknown> = {}): unknown {
    const all = { ...values };
    for (const name of this.plain) all[SHOWN + name] = this.show(values[name]);
    return this.format.format(all);
  }

  private show(value: unknown): unknown {
    if (typeof value === 'string') return isolateIn(this.language, value);
    if (typeof value !== 'number') return value;
    this.numbers ??= new Intl.NumberFormat(this.language.locale);
    return this.numbers.format(value);
  }
}
