import { ENGLISH, type Language, setLanguage } from '@guncircle/shared/words';
import { wantedLanguages } from '../language/choice.ts';

export async function loadSite(): Promise<void> {
  const query = new URLSearchParams({ lang: wantedLanguages().join() });
  const language: Language = await fetch(new URL(`api/site?${query}`, document.baseURI))
    .then(async (response) => (await response.json()).language ?? ENGLISH)
    .catch(() => ENGLISH);
  setLanguage(language);
  Object.assign(document.documentElement, { lang: language.tag, dir: language.direction });
}
