export * from './blocks.ts';
export * from './read-replay.ts';
