import type { Site } from '@guncircle/shared';
import { ENGLISH, setLanguage } from '@guncircle/shared/words';

/** What the server has said of itself. It is set once, before the rest of the page's code loads. */
export const site: Site = {
  theme: {
    title: 'GunCircle',
    colours: {},
    pictures: { bodies: {}, guns: {}, zombies: {}, projectiles: {}, obstacles: {} },
    sounds: {},
    shots: {},
    music: {},
  },
  hasCrucible: true,
  hasMissions: true,
  languages: [ENGLISH.tag],
  language: ENGLISH,
  watch: null,
};

export function setSite(given: Partial<Site>): void {
  const { tag, direction } = Object.assign(site, given).language;
  // Someone in London reads the same words as someone in Boston, but other dates.
  const regional = tag.includes('-') ? tag : (navigator.languages.find((own) => own.startsWith(`${tag}-`)) ?? tag);
  // Keys, codes and a story's numbers are in these digits too.
  setLanguage({ ...site.language, locale: `${regional.split('@')[0]}-u-nu-latn` });
  Object.assign(document.documentElement, { lang: tag, dir: direction });
}
