// Apart from the main entry, so that the game's page loads no parser.
export * from './file-fault.ts';
export * from './json-document.ts';
export * from './map-schema.ts';
export * from './read-map.ts';
export * from './schema-faults.ts';
export * from './text.ts';
