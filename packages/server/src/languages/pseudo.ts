import { type MessageFormatElement, parse, TYPE } from '@formatjs/icu-messageformat-parser';
import { printAST } from '@formatjs/icu-messageformat-parser/printer.js';
import type { SourceText } from '@guncircle/shared/words';
import { type Catalogue, Context, elementsIn, keyOf } from '@guncircle/shared/words';

/** No picker lists it. Its words have accents and are 40% longer, which shows what is clipped or not translated. */
export const PSEUDO_LANGUAGE = 'en-XA';

const GROWTH = 0.4;
const PLAIN = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';
const ACCENTED = 'áƀçðéƒĝĥíĵķĺḿñóþɋŕšţúṽŵẋýžÁƁÇÐÉƑĜĤÍĴĶĹḾÑÓÞɊŔŠŢÚṼŴẊÝŽ';

const accented = (word: string): string => word.replace(/./g, (letter) => ACCENTED[PLAIN.indexOf(letter)] as string);

/** Each word grows by its own share, and by that of the spaces and marks before it. */
export function pseudoText(text: string): string {
  let added = 0;
  return text.replace(/[a-z]+/gi, (word: string, offset: number) => {
    const isLast = !/[a-z]/i.test(text.slice(offset + word.length));
    const padding = Math.ceil(GROWTH * (isLast ? text.length : offset + word.length)) - added;
    added += padding;
    return accented(word) + 'ē'.repeat(padding);
  });
}

function pseudoMessage(message: string): string {
  const elements: MessageFormatElement[] = parse(message);
  for (const element of elementsIn(elements))
    if (element.type === TYPE.literal) element.value = pseudoText(element.value);
  return printAST(elements);
}

function pseudoOf({ context, text }: SourceText): string {
  if (context === Context.content || context === Context.answer) return pseudoText(text);
  if (context !== Context.story) return pseudoMessage(text);
  // In ICU an apostrophe would quote the brace after it.
  return text.replace(/\{\w+\}|[^{]+/g, (part) =>
    part.startsWith('{') ? part : pseudoText(part).replaceAll("'", '’'),
  );
}

export const pseudoCatalogue = (texts: SourceText[]): Catalogue =>
  Object.fromEntries(texts.map((it) => [keyOf(it.context, it.text), pseudoOf(it)]));
