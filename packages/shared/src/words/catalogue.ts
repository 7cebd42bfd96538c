/** Translations, by `keyOf`. */
export type Catalogue = Record<string, string>;

/** The language in which the code and the content are written. */
export const SOURCE_LANGUAGE = 'en';

/**
 * The contexts of a pack's own texts. Any other is that of a message in the code. A page is sent the translations of
 * `content`. Those of stories, missions and their answers stay on the server.
 */
export const Context = { content: 'content', story: 'story', answer: 'answer' } as const;

/** As gettext joins them. */
export const keyOf = (context: string, text: string): string => (context ? `${context}\u0004${text}` : text);

/** The fields, in any file of a pack, that hold what a player reads. */
const TEXT_FIELDS = new Set(['name', 'description', 'role', 'blurb', 'text', 'plan', 'ending', 'source']);

/** A copy of plain data, with each field that a player reads passed through `translate`. */
export function translateFields<T>(data: T, translate: (text: string) => string): T {
  if (Array.isArray(data)) return data.map((item) => translateFields(item, translate)) as T;
  if (data === null || typeof data !== 'object') return data;
  const entries = Object.entries(data).map(([field, value]) => [
    field,
    typeof value === 'string' && value && TEXT_FIELDS.has(field) ? translate(value) : translateFields(value, translate),
  ]);
  return Object.fromEntries(entries);
}

/** Something to translate. */
export interface SourceText {
  context: string;
  text: string;
  /** Where it is used, for a translator. */
  origin: string;
}
