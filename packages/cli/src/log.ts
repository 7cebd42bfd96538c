import { printable } from '@guncircle/server';
import { type Logger, pino } from 'pino';
import { prettyFactory } from 'pino-pretty';

const pretty = prettyFactory({
  colorize: false,
  singleLine: true,
  ignore: 'pid,hostname',
  translateTime: 'SYS:HH:MM:ss',
  // A line break in a message could pass for the start of another entry.
  messageFormat: ({ msg = '' }) => printable(String(msg)),
});

/** One of pino's JSON lines, for a person. pino-pretty lets some control characters through. */
export const readable = (line: string): string => pretty(line).split('\n').map(printable).join('\n');

/** Readable in a terminal, and JSON anywhere else. */
export function createLog(): Logger {
  if (!process.stdout.isTTY) return pino(pino.destination({ sync: true }));
  // A server outlives its closed terminal for as long as it takes to save.
  process.stdout.on('error', () => {});
  return pino({}, { write: (line) => process.stdout.write(readable(line)) });
}
