import { mkdir, readdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import type { MatchRecord } from '@guncircle/shared';
import type { Logger } from 'pino';
import { z } from 'zod';
import type { PlayedMatch } from '../results/arena-history.ts';
import { addEarnings, type Batch, type Earnings, NO_EARNINGS } from './earnings.ts';

/** Room for the earnings of a few thousand players. */
const RESERVE_BYTES = 1_000_000;

const count = z.int().min(0);
const savedBatch = z.object({
  saver: z.string(),
  number: count,
  earnings: z.record(
    z.string(),
    z
      .object({ matches: z.array(z.custom<MatchRecord>()), arenaMatches: z.array(z.custom<PlayedMatch>()) })
      .catchall(count),
  ),
});

/** Batches of earnings that the database has not taken, each in a file of the data folder. */
export class Journal {
  readonly folder: string;
  /** A file is only ever paid into the database that it was meant for. */
  private readonly prefix: string;
  private readonly reserve: string;

  constructor(folder: string, databaseId: string) {
    this.folder = resolve(folder);
    this.prefix = `unsaved-${databaseId}-`;
    this.reserve = join(this.folder, 'unsaved.reserve');
  }

  /** Gives the batches that earlier runs left, in order. */
  async open(log: Logger): Promise<Batch[]> {
    await mkdir(this.folder, { recursive: true, mode: 0o700 })
      .then(() => writeFile(this.reserve, Buffer.alloc(RESERVE_BYTES), { mode: 0o600 }))
      .catch(({ code }) => log.warn(`Cannot write to ${this.folder} (${code}). Choose another folder with --data.`));
    const names = await readdir(this.folder).catch(() => []);
    const batches: Batch[] = [];
    for (const name of names.filter((name) => name.startsWith(this.prefix) && name.endsWith('.json'))) {
      const file = join(this.folder, name);
      try {
        batches.push(parse(await readFile(file, 'utf8')));
      } catch (error) {
        // A process that shares the folder may just have paid it.
        if ((error as NodeJS.ErrnoException).code !== 'ENOENT') log.error(`The earnings in ${file} cannot be read.`);
      }
    }
    return batches.sort((a, b) => a.number - b.number);
  }

  /** When this resolves, the whole batch is on disk. */
  async write(batch: Batch): Promise<void> {
    const file = this.fileOf(batch);
    const text = JSON.stringify({ ...batch, earnings: Object.fromEntries(batch.earnings) });
    await writeFile(`${file}.partial`, text, { mode: 0o600, flush: true });
    await rename(`${file}.partial`, file);
  }

  /** A file that stays does no harm, since its batch is known to be paid. */
  remove(batch: Batch): Promise<void> {
    return rm(this.fileOf(batch)).catch(() => {});
  }

  /** Makes room on a full disk for the last batches of a server that is stopping. */
  freeReserve(): Promise<void> {
    return rm(this.reserve).catch(() => {});
  }

  private fileOf({ saver, number }: Batch): string {
    return join(this.folder, `${this.prefix}${saver}-${number}.json`);
  }
}

function parse(text: string): Batch {
  const { earnings, ...batch } = savedBatch.parse(JSON.parse(text));
  const whole = ([id, earned]: [string, Partial<Earnings>]): [string, Earnings] => [
    id,
    addEarnings(NO_EARNINGS, earned),
  ];
  return { ...batch, earnings: new Map(Object.entries(earnings).map(whole)) };
}
