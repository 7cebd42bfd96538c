import type { Language } from '../words/language.ts';
import type { Theme } from './theme.ts';

/** What a page needs before it shows anything. `GET /api/site` gives it. */
export interface Site {
  theme: Theme;
  hasCrucible: boolean;
  hasMissions: boolean;
  /** The tags of those that a player can pick. */
  languages: string[];
  /** The best of them for this player. */
  language: Omit<Language, 'locale'>;
  /** Null unless the server runs with `--watch`. */
  watch: WatchState | null;
}

/** How the content stands under `--watch`. */
export interface WatchState {
  /** Hashes of all the content, and of the theme and the catalogues alone. */
  content: string;
  look: string;
  /** Those of the last edit, a line each, and only for a page on the server's own machine. */
  faults: string[];
}
