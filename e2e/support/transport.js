import { fileURLToPath } from 'node:url';

const PRELOAD = fileURLToPath(new URL('uws/preload.cjs', import.meta.url));

/** The environment in which a process gets the stand-in for uWebSockets.js. */
export const STAND_IN = { NODE_OPTIONS: `${process.env.NODE_OPTIONS ?? ''} --require ${JSON.stringify(PRELOAD)}` };

/** The transport of the servers that tests start. "npm test -- uws" sets it, and chooses the stand-in or the binary. */
export const TRANSPORT = process.env.TEST_TRANSPORT ?? 'ws';

/** The socket port of each server in this process, by its HTTP port. */
export const socketPorts = new Map();

export const socketPortOf = (url) => socketPorts.get(new URL(url).port) ?? Number(new URL(url).port);
