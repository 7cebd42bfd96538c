import { REASONS } from './reasons.ts';
import type { Values } from './translate.ts';

export type Reason = keyof typeof REASONS;

/** What the server sends in place of a sentence. */
export interface Why {
  reason: Reason;
  values?: Values;
}

/** With its sentence, as an HTTP error has it and as the SDK hands it on. Its reason may be one that has no words here. */
export interface Worded {
  message: string;
  reason?: string;
  values?: Values;
}

export const because = <R extends Reason>(reason: R, ...[values]: Parameters<(typeof REASONS)[R]>): Why =>
  values ? { reason, values } : { reason };

/** In the player's language, and on the server in English. For an unknown reason it is the `message`, or else the code. */
export function wordsFor({ reason = '', values = {}, message = reason }: Partial<Worded>): string {
  return Object.hasOwn(REASONS, reason) ? REASONS[reason as Reason](values as never) : message;
}

/** For where only one text travels, such as an error's message on its way through Colyseus. */
export const packWhy = (why: Why): string => JSON.stringify(why);

/** Undefined for any other text. */
export const unpackWhy = (text: string): Why | undefined =>
  text.startsWith('{"reason":') ? JSON.parse(text) : undefined;

/** A socket's close reason has 123 bytes at most, so its one value, the host's note, follows the code unescaped. */
export const closeReasonOf = ({ reason, values }: Why): string => (values ? `${reason} ${values.note}` : reason);

export function readCloseReason(text: string): Why {
  const [reason, ...note] = text.split(' ') as [Reason, ...string[]];
  return note.length > 0 ? { reason, values: { note: note.join(' ') } } : { reason };
}
