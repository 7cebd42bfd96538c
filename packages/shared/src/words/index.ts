export * from './catalogue.ts';
export * from './formats.ts';
export * from './language.ts';
export * from './message.ts';
export * from './translate.ts';
