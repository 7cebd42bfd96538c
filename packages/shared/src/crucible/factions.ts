import { t, tContext } from '../words/index.ts';

/** In the order of the compass, read like a page. */
export const FACTIONS = ['AUTH_LEFT', 'AUTH_RIGHT', 'LIB_LEFT', 'LIB_RIGHT'] as const;
export type Faction = (typeof FACTIONS)[number];

export const FACTION_NAMES: Record<Faction, { name: string; currency: string }> = {
  AUTH_LEFT: { name: t('Authoritarian Left'), currency: tContext('currency', 'Labor') },
  AUTH_RIGHT: { name: t('Authoritarian Right'), currency: tContext('currency', 'Dinars') },
  LIB_LEFT: { name: t('Libertarian Left'), currency: tContext('currency', 'Pronouns') },
  LIB_RIGHT: { name: t('Libertarian Right'), currency: tContext('currency', 'Monke') },
};

/** An amount of a faction's currency. */
export function inCurrency(faction: Faction, amount: number): string {
  switch (faction) {
    case 'AUTH_LEFT':
      return tContext('currency', '{amount, plural, one {# Labor} other {# Labor}}', { amount });
    case 'AUTH_RIGHT':
      return tContext('currency', '{amount, plural, one {# Dinar} other {# Dinars}}', { amount });
    case 'LIB_LEFT':
      return tContext('currency', '{amount, plural, one {# Pronoun} other {# Pronouns}}', { amount });
    case 'LIB_RIGHT':
      return tContext('currency', '{amount, plural, one {# Monke} other {# Monke}}', { amount });
  }
}

const BOT_NAMES: Record<Faction, string> = {
  AUTH_LEFT: t('The Commissar'),
  AUTH_RIGHT: t('The Chancellor'),
  LIB_LEFT: t('The Facilitator'),
  LIB_RIGHT: t('The Disruptor'),
};

/** The server sends and stores a bot's name in English, so a page goes by the bot's faction. */
export const seatName = (faction: Faction, seat?: { name: string; bot?: boolean }): string =>
  seat && !seat.bot ? seat.name : BOT_NAMES[faction];

export const byFaction = <T>(valueFor: (faction: Faction) => T): Record<Faction, T> => ({
  AUTH_LEFT: valueFor('AUTH_LEFT'),
  AUTH_RIGHT: valueFor('AUTH_RIGHT'),
  LIB_LEFT: valueFor('LIB_LEFT'),
  LIB_RIGHT: valueFor('LIB_RIGHT'),
});

/** From the next seat on, so that no seat comes first for everyone. */
const RIVALS = byFaction((own) => [1, 2, 3].map((step) => FACTIONS[(FACTIONS.indexOf(own) + step) % 4] as Faction));

export const rivalsOf = (faction: Faction): readonly Faction[] => RIVALS[faction];
