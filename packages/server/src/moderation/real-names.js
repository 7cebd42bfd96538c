import { createHash } from 'node:crypto';
import { allLocales } from '@faker-js/faker';

const listed = Object.values(allLocales).flatMap(({ person }) =>
  [person?.first_name, person?.last_name].flatMap((bySex) => Object.values(bySex ?? {}).flat()),
);

/** The given names and surnames of all the locales of Faker (fakerjs.dev, MIT licence). */
export const REAL_NAMES = [...new Set(listed)];

/** Half of them, which the word filter's rules were not fitted to. */
export const isHeldOut = (name) => createHash('sha256').update(name.toLowerCase()).digest()[0] % 2 === 1;
