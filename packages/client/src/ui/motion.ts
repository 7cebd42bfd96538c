const query = matchMedia('(prefers-reduced-motion: reduce)');

export const prefersStillness = (): boolean => query.matches;
