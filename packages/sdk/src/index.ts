export type { Controls } from './api.ts';
export type { ArenaEvent, Frame, ShownBullet, ShownPlayer, ShownSelf, ShownZombie } from './arena/frame.ts';
export { Intent } from './arena/intent.ts';
export { type Member, Roster, type Standing } from './arena/roster.ts';
export { Session } from './arena/session.ts';
export { Connection } from './connection.ts';
export { type TableChoice, TableConnection } from './crucible/table-connection.ts';
export { ConnectionError, type Failure, isPassing } from './errors.ts';
export { Listeners } from './listeners.ts';
