import type { ChildProcessWithoutNullStreams } from 'node:child_process';
import pTimeout from 'p-timeout';
import type { Launch } from './entry.ts';
import { killTree, startTree } from './processes.ts';

const FIRST_ANSWER_SECONDS = 10;
const ANSWER_SECONDS = 2;
/** For its last words, once it has been told of the end. */
const EXIT_MS = 500;
const LONGEST_LINE = 64_000;
/** A bot that answers without reading lets views pile up. */
const MOST_UNREAD_BYTES = 4e6;
const MOST_LOG_CHARACTERS = 5e6;
const LONGEST_LOG_LINE = 200;
const KEPT_LOG_LINES = 20;
const TO_THE_LOG = 'Print notes to standard error: in Python, print(..., file=sys.stderr).';

/** How the message of a hang begins. */
export const LATE = 'was late';

/** Its message goes on from the bot's name. */
export class BotFault extends Error {}

const quoted = (line: string): string => JSON.stringify(line.trim().slice(0, 80));

/** A program that speaks the line protocol. Its nth line answers the nth question, whenever it was written. */
export class BotProcess {
  /** The last lines of its standard error. */
  readonly log: string[] = [];
  onLog?: (line: string) => void;
  private readonly child: ChildProcessWithoutNullStreams;
  private readonly chunks: AsyncIterator<string>;
  /** Says how it ended. */
  private readonly exited: Promise<string>;
  private readonly logEnded: Promise<unknown>;
  private unread = '';
  private logged = 0;
  private hasAnswered = false;

  constructor(launch: Launch) {
    const child = startTree(launch);
    this.child = child;
    this.chunks = child.stdout.setEncoding('utf8')[Symbol.asyncIterator]();
    this.exited = new Promise((resolve) => {
      child.on('error', ({ code }: NodeJS.ErrnoException) =>
        resolve(`could not be started: ${launch.program} (${code})`),
      );
      child.on('exit', (status, signal) => resolve(signal ? `was ended by ${signal}` : `exited with status ${status}`));
    });
    // What it started could hold its output open.
    child.on('exit', () => killTree(child));
    // It shows as the end of its output.
    child.stdin.on('error', () => {});
    this.logEnded = this.readLog().catch(() => {});
  }

  tell(message: object): void {
    this.child.stdin.write(`${JSON.stringify(message)}\n`);
  }

  /** Rejects with a `BotFault`, after which it can be asked nothing more. */
  async ask(message: object): Promise<Record<string, unknown>> {
    const seconds = this.hasAnswered ? ANSWER_SECONDS : FIRST_ANSWER_SECONDS;
    this.tell(message);
    // Not `pTimeout`, which makes an error on every call.
    let timer: NodeJS.Timeout | undefined;
    const line = await new Promise<string>((resolve, reject) => {
      timer = setTimeout(() => reject(this.lateness(seconds)), 1000 * seconds);
      this.nextLine().then(resolve, reject);
    }).finally(() => clearTimeout(timer));
    this.hasAnswered = true;
    try {
      if (line.trimStart().startsWith('{')) return JSON.parse(line);
    } catch {
      // Told below.
    }
    throw new BotFault(`printed ${quoted(line)}, which is not an action in JSON. Is it a stray print? ${TO_THE_LOG}`);
  }

  /** Lets it finish if there is a `farewell`, and then ends it. Gives what else it did wrong. */
  async close(farewell?: object): Promise<string[]> {
    const faults: string[] = [];
    if (farewell) {
      this.tell(farewell);
      this.child.stdin.end();
      const extra = await pTimeout(
        this.nextLine().catch(() => null),
        { milliseconds: EXIT_MS, message: false },
      );
      if (extra)
        faults.push(
          `printed more lines than it was sent ticks, such as ${quoted(extra)}. Answer each tick line, and no other, with one line. ${TO_THE_LOG}`,
        );
    }
    killTree(this.child);
    await pTimeout(Promise.all([this.exited, this.logEnded]), { milliseconds: EXIT_MS, message: false });
    for (const stream of this.child.stdio) stream?.destroy();
    if (this.logged > MOST_LOG_CHARACTERS)
      faults.push(`flooded its log with more than ${MOST_LOG_CHARACTERS / 1e6} MB.`);
    return faults;
  }

  private lateness(seconds: number): BotFault {
    const { stdin } = this.child;
    if (stdin.writableLength > MOST_UNREAD_BYTES)
      return new BotFault('floods its output, and does not read its ticks.');
    if (this.unread)
      return new BotFault(`${LATE}: it printed ${quoted(this.unread)}, and did not end the line in ${seconds} s.`);
    const advice = this.hasAnswered
      ? 'Does it loop for ever, or skip a tick?'
      : 'Does it flush its output after each line? In Python, that is print(..., flush=True). Or does it loop for ever?';
    return new BotFault(`${LATE}: no answer came in ${seconds} s. ${advice}`);
  }

  private async nextLine(): Promise<string> {
    const { stdin } = this.child;
    if (stdin.writableLength > MOST_UNREAD_BYTES)
      await Promise.race([new Promise((resolve) => stdin.once('drain', resolve)), this.exited]);
    for (;;) {
      const end = this.unread.indexOf('\n');
      if ((end < 0 ? this.unread.length : end) > LONGEST_LINE)
        throw new BotFault(`flooded its output with a line of more than ${LONGEST_LINE} characters.`);
      if (end >= 0) {
        const line = this.unread.slice(0, end).trim();
        this.unread = this.unread.slice(end + 1);
        return line;
      }
      const { value, done } = await this.chunks.next();
      if (done) throw new BotFault(`${await this.exited}.`);
      this.unread += value;
    }
  }

  private async readLog(): Promise<void> {
    let rest = '';
    for await (const chunk of this.child.stderr.setEncoding('utf8')) {
      this.logged += chunk.length;
      const lines = (rest + chunk).split('\n');
      rest = (lines.pop() as string).slice(0, LONGEST_LOG_LINE);
      for (const line of this.logged > MOST_LOG_CHARACTERS ? lines.slice(-KEPT_LOG_LINES) : lines) this.note(line);
    }
    if (rest) this.note(rest);
  }

  private note(text: string): void {
    const line = text.slice(0, LONGEST_LOG_LINE).trimEnd();
    if (this.log.push(line) > KEPT_LOG_LINES) this.log.shift();
    this.onLog?.(line);
  }
}
