export type { Controls } from './api.ts';
export type {
  ArenaEvent,
  Frame,
  FrameSource,
  LiveFrame,
  ShownBullet,
  ShownEntity,
  ShownPlayer,
  ShownSelf,
  ShownZombie,
} from './arena/frame.ts';
export { castOf } from './arena/frame.ts';
export { Intent } from './arena/intent.ts';
export { Roster, type Standing } from './arena/roster.ts';
export { Session } from './arena/session.ts';
export { showEntity, showWarning } from './arena/shown-entities.ts';
export type { Tracer } from './arena/tracer.ts';
export { ChatLog } from './chat-log.ts';
export { baseUrl } from './colyseus/dial.ts';
export { Connection } from './connection.ts';
export { type TableChoice, TableConnection } from './crucible/table-connection.ts';
export { ConnectionError, type Failure, isPassing } from './errors.ts';
export { Listeners } from './listeners.ts';
