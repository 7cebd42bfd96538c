// Apart from the main entry, so that the game's page loads it only once it plays.
export * from './model.ts';
export * from './step-writer.ts';
export * from './tape.ts';
export * from './timeline.ts';
