import type { z } from 'zod';
import type { Client } from '../colyseus/guarded-room.ts';

/** Null for bytes that no page would send. */
export function readJson<T>(schema: z.ZodType<T>, bytes: Uint8Array): T | null {
  try {
    return schema.parse(JSON.parse(new TextDecoder().decode(bytes)));
  } catch {
    return null;
  }
}

export const sendJson = (client: Client, type: number, value: object): void =>
  client.sendBytes(type, Buffer.from(JSON.stringify(value)));
