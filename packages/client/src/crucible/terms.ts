export const IMPACT = { name: 'Vector Impact', meaning: 'The length of a card’s push on the compass.' };
export const DEFENSE = {
  name: 'Coordinate Defense',
  meaning: 'The share of your rivals’ pull on you that a card blocks.',
};

export const LEVEL_NAMES = { easy: 'Easy bots', normal: 'Normal bots', hard: 'Hard bots' };
