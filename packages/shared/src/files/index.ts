// Apart from the main entry, so that the game's page loads no parser.
export { FileFault } from './file-fault.ts';
export * from './json-document.ts';
export * from './map-schema.ts';
export * from './read-map.ts';
export { schemaFaults } from './schema-faults.ts';
export * from './text.ts';
