import { WebSocket } from 'ws';

// Colyseus's reconnection reads the global WebSocket, which Node 20 lacks.
Object.assign(globalThis, { WebSocket: globalThis.WebSocket ?? WebSocket });
