import { Context, keyOf, translateFields } from './catalogue.ts';
import { currentLanguage, type Language } from './language.ts';
import { IcuMessage, isolateIn } from './message.ts';

export type Values = Record<string, string | number | boolean>;

const compiled = new WeakMap<Language, Map<string, IcuMessage>>();

function translationOf(context: string, text: string): string {
  const { catalogue } = currentLanguage();
  const key = keyOf(context, text);
  return Object.hasOwn(catalogue, key) ? (catalogue[key] as string) : text;
}

/** For `t` and its kin, whose calls the build collects. */
export function fillMessage(context: string, english: string, values?: Record<string, unknown>): unknown {
  const source = translationOf(context, english);
  if (!/[{<']/.test(source)) return source;
  const language = currentLanguage();
  const messages = compiled.get(language) ?? new Map<string, IcuMessage>();
  const message = messages.get(source) ?? new IcuMessage(source, language);
  compiled.set(language, messages.set(source, message));
  return message.fill(values);
}

/** An ICU message in the player's language. It must be a string literal, and a whole sentence or label. */
/* @__NO_SIDE_EFFECTS__ */
export function t(english: string, values?: Values): string {
  return fillMessage('', english, values) as string;
}

/** For English that has several meanings. The context, a literal too, tells a translator which. */
/* @__NO_SIDE_EFFECTS__ */
export function tContext(context: string, english: string, values?: Values): string {
  return fillMessage(context, english, values) as string;
}

/** A name or a text from the public content, such as a map's name or half a headline. */
export const tContent = (text: string): string => translationOf(Context.content, text);

/** A copy of public content, with its names and texts in the player's language. */
export const translateContent = <T>(content: T): T => translateFields(content, tContent);

/** For a player's text that is joined to other text outside a message, as on a canvas. */
export const isolate = (text: string): string => isolateIn(currentLanguage(), text);
