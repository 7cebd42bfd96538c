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

/** Gives the number of bytes. */
export function sendJson(client: Client, type: number, value: object): number {
  const bytes = Buffer.from(JSON.stringify(value));
  client.sendBytes(type, bytes);
  return bytes.length;
}
