/** In the order of the compass, read like a page. */
export const FACTIONS = ['AUTH_LEFT', 'AUTH_RIGHT', 'LIB_LEFT', 'LIB_RIGHT'] as const;
export type Faction = (typeof FACTIONS)[number];

export const FACTION_NAMES: Record<Faction, { name: string; currency: string }> = {
  AUTH_LEFT: { name: 'Authoritarian Left', currency: 'Labor' },
  AUTH_RIGHT: { name: 'Authoritarian Right', currency: 'Dinars' },
  LIB_LEFT: { name: 'Libertarian Left', currency: 'Pronouns' },
  LIB_RIGHT: { name: 'Libertarian Right', currency: 'Monke' },
};

export const byFaction = <T>(valueFor: (faction: Faction) => T): Record<Faction, T> => ({
  AUTH_LEFT: valueFor('AUTH_LEFT'),
  AUTH_RIGHT: valueFor('AUTH_RIGHT'),
  LIB_LEFT: valueFor('LIB_LEFT'),
  LIB_RIGHT: valueFor('LIB_RIGHT'),
});

/** From the next seat on, so that no seat comes first for everyone. */
const RIVALS = byFaction((own) => [1, 2, 3].map((step) => FACTIONS[(FACTIONS.indexOf(own) + step) % 4] as Faction));

export const rivalsOf = (faction: Faction): readonly Faction[] => RIVALS[faction];
