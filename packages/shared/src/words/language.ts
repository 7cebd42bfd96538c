import { type Catalogue, SOURCE_LANGUAGE } from './catalogue.ts';

export interface Language {
  /** A BCP 47 tag, such as pt-BR. */
  tag: string;
  direction: 'ltr' | 'rtl';
  /** For `Intl`. It may be a regional form of the tag. */
  locale: string;
  catalogue: Catalogue;
}

export const ENGLISH: Language = { tag: SOURCE_LANGUAGE, direction: 'ltr', locale: SOURCE_LANGUAGE, catalogue: {} };

let current = ENGLISH;

export const currentLanguage = (): Language => current;

/** A page calls it once, before the rest of its code loads. The server, the commands and bots never do. */
export function setLanguage(language: Language): void {
  current = language;
}
