import { printable } from '@guncircle/server';
import { type Logger, pino } from 'pino';

const LEVELS: Record<number, string> = { 30: 'info ', 40: 'warn ', 50: 'error' };

/** One of pino's JSON lines, for a person. */
export function readable(line: string): string {
  const { time, level, msg, err, pid: _, hostname: __, ...fields } = JSON.parse(line);
  const details = Object.entries(fields).map(([name, value]) => ` ${name}=${JSON.stringify(value)}`);
  const head = `${new Date(time).toTimeString().slice(0, 8)} ${LEVELS[level]} ${msg}${details.join('')}`;
  const stack: string[] = err ? String(err.stack ?? err).split('\n') : [];
  return `${[head, ...stack].map(printable).join('\n  ')}\n`;
}

/** Readable in a terminal, and JSON anywhere else. */
export function createLog(): Logger {
  if (!process.stdout.isTTY) return pino(pino.destination({ sync: true }));
  // A server outlives its closed terminal for as long as it takes to save.
  process.stdout.on('error', () => {});
  return pino({}, { write: (line) => process.stdout.write(readable(line)) });
}
