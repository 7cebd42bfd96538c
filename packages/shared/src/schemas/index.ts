// What content must be like, in a pack or in a replay. Apart from the main entry, so that the game's page loads none of it.
export * from './character-schemas.ts';
export * from './class-schemas.ts';
export * from './crucible-schemas.ts';
export * from './fields.ts';
export * from './gun-schemas.ts';
export * from './skin-schemas.ts';
export * from './world-schemas.ts';
