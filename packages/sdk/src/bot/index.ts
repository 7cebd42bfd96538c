// For the commands that run bots.
export { showPlayer, showZombie } from '../arena/frame-builder.ts';
export { matchView } from '../arena/match-view.ts';
export { BotConnection } from './bot-connection.ts';
export { choiceOf } from './choices.ts';
export * from './view-parts.ts';
