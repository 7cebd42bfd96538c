import { type MessageFormatElement, parse, TYPE } from '@formatjs/icu-messageformat-parser';
import { decodeText, FileFault, lineAt } from '@guncircle/shared/files';
import { type Catalogue, Context, elementsIn, keyOf } from '@guncircle/shared/words';
import { type GetTextTranslation, type GetTextTranslations, po } from 'gettext-parser';
import { IntlMessageFormat } from 'intl-messageformat';
import type { Faults } from '../content/faults.ts';
import { MAX_CATALOGUE_BYTES } from '../content/limits.ts';
import { type PackFile, readBytes } from '../content/pack-folder.ts';
import { placeholdersIn } from './line-templates.ts';

/** Throws a FileFault. */
export function parsePo(text: string): GetTextTranslations {
  try {
    return po.parse(text, { validation: true });
  } catch (error) {
    const { message, lineNumber } = error as Error & { lineNumber?: number };
    const cause = message.replace(/^Error parsing PO data: | at line \d+/g, '');
    throw new FileFault(`is not a valid PO file: ${cause}`, lineNumber);
  }
}

export const entriesOf = ({ translations }: Pick<GetTextTranslations, 'translations'>): GetTextTranslation[] =>
  Object.values(translations).flatMap((byText) => Object.values(byText).filter(({ msgid }) => msgid));

function namesIn(elements: MessageFormatElement[]): string[] {
  const names = elementsIn(elements).flatMap((element) => {
    if (element.type === TYPE.literal || element.type === TYPE.pound) return [];
    return element.type === TYPE.tag ? `<${element.value}>` : `{${element.value}}`;
  });
  return [...new Set(names)];
}

/** Null for a text that is not ICU, in which braces are only braces. */
function namesWanted(context: string, english: string): string[] | null {
  if (context === Context.content || context === Context.answer) return null;
  const names = placeholdersIn(english).map((name) => `{${name}}`);
  if (context === Context.story) return names.length > 0 ? names : null;
  return namesIn(parse(english));
}

/** Why a translation cannot stand in for its English, if it cannot. */
function translationFault(context: string, english: string, translation: string, tag: string): string | null {
  try {
    const wanted = namesWanted(context, english);
    if (!wanted) return null;
    const elements = parse(translation);
    const names = namesIn(elements);
    const unknown = names.find((name) => !wanted.includes(name));
    if (unknown) return `has ${unknown}, which the English does not`;
    const missing = wanted.find((name) => !names.includes(name));
    if (missing) return `lacks ${missing}${translation.includes("'") ? "; before a { write ’ and not '" : ''}`;
    const isTime = (it: MessageFormatElement): boolean => it.type === TYPE.date || it.type === TYPE.time;
    if (elementsIn(elements).some(isTime) && !/, (date|time)\b/.test(english)) return 'takes a value for a date';
    // A number's style is found wanting only when it is used.
    for (const element of elementsIn(elements).filter(({ type }) => type === TYPE.number || type === TYPE.date))
      new IntlMessageFormat([element], tag).format({ [(element as { value: string }).value]: 1 });
    return null;
  } catch (error) {
    return `is not a valid ICU message: ${(error as Error).message.toLowerCase().replaceAll('_', ' ')}`;
  }
}

/** The parser keeps no lines. A long text may be folded, so its beginning is looked for too. */
function lineOf(text: string, { msgctxt, msgid }: GetTextTranslation): string {
  const quoted = JSON.stringify(msgid);
  const leads = [`msgctxt "${msgctxt}"\nmsgid ${quoted}`, `msgid ${quoted}`, quoted.slice(0, 30)];
  const at = leads.map((lead) => text.indexOf(lead)).find((index) => index >= 0);
  return at === undefined ? '' : `:${lineAt(text, at)}`;
}

export const readPoText = (file: PackFile): string => decodeText(readBytes(file, MAX_CATALOGUE_BYTES));

/** The entries that are translated, sound and not marked fuzzy. Without `faults`, the file is trusted. */
export function readCatalogue(file: PackFile, tag: string, faults?: Faults): Catalogue {
  const read = (): Catalogue => {
    const text = readPoText(file);
    const sound = entriesOf(parsePo(text)).filter((entry) => {
      const { msgctxt = '', msgid, msgstr, comments } = entry;
      if (!msgstr[0]?.trim() || /\bfuzzy\b/.test(comments?.flag ?? '')) return false;
      const fault = faults && translationFault(msgctxt, msgid, msgstr[0], tag);
      if (fault) faults.error(file.name + lineOf(text, entry), `the translation of "${msgid.slice(0, 60)}" ${fault}`);
      return !fault;
    });
    return Object.fromEntries(sound.map(({ msgctxt = '', msgid, msgstr }) => [keyOf(msgctxt, msgid), `${msgstr[0]}`]));
  };
  return faults ? (faults.attempt(file.name, read) ?? {}) : read();
}
