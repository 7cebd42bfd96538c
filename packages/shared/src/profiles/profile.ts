import type { Deck } from '../crucible/cards.ts';
import type { Worn } from './skins.ts';

export interface LifetimeStats {
  /** Players and bots. */
  kills: number;
  zombies: number;
  bestLevel: number;
  bestCombo: number;
  /** The highest wave of a Horde that was cleared. */
  bestWave: number;
  /** The most XP in one life, in a public room. The all-time leaderboard ranks by it. */
  bestScore: number;
  secondsPlayed: number;
}

export interface Balance {
  coins: number;
  pills: number;
}

/** A profile as its owner is shown it. Possessions that the content pack does not know are left out. */
export interface Profile {
  id: string;
  name: string;
  coins: number;
  /** The ids of the skins that may be worn, the free ones included. */
  skins: string[];
  worn: Worn;
  /** How many of each, by id. */
  items: Record<string, number>;
  /** The ids of the doors that open for this player, and of those whose chest they have emptied. */
  doors: string[];
  looted: string[];
  pills: number;
  /** Earned, and waiting for the database. `coins` and `pills` count only what it holds. */
  unsaved: Balance;
  /** The ids of the cards that may go in a deck, those of the starter decks included. */
  cards: string[];
  /** Those that the player has built, and that the content pack still allows. */
  decks: Deck[];
  stats: LifetimeStats;
  /** Changes whenever the recovery code does, and is no help in guessing it. Null if none has been made. */
  recoveryCodeId: string | null;
}

export interface RecoveryCode {
  code: string;
  /** The profile's `recoveryCodeId`, for as long as this code works. */
  id: string;
}

/** The answer to making or recovering a profile. */
export interface SignIn {
  token: string;
  profile: Profile;
}

export const TOKEN_PATTERN = /^[\w-]{43}$/;

/** How many of a browser's tokens fit in its cookie. */
export const KEYRING_SIZE = 64;

/** A row of the all-time leaderboard. */
export interface Champion {
  id: string;
  name: string;
  worn: Worn;
  bestScore: number;
}

/** A profile that has played less than this begins near the first character. */
export const NEWCOMER_SECONDS = 20;
