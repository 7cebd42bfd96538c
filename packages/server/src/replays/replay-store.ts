import { randomBytes } from 'node:crypto';
import { type FileHandle, mkdir, open, readdir, readFile, rm, stat, statfs } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { deflateRaw } from 'node:zlib';
import { REPLAY_EXTENSION } from '@guncircle/shared/replay';
import {
  type Block,
  FILE_START,
  MAX_REPLAY_MEGABYTES,
  MAX_UNPACKED_MEGABYTES,
  sealBlock,
} from '@guncircle/shared/replay-file';
import type { Logger } from 'pino';

export const REPLAY_ID = /^[0-9a-f]{32}$/;
/** The rest of the disk is left to the database. */
const LEAST_FREE_BYTES = 50e6;
/** A recording whose disk has fallen this far behind is stopped. */
const MOST_WAITING_BYTES = 16e6;

const deflate = promisify(deflateRaw);

/** One replay on its way to the disk. No call waits or throws. */
export interface Recording {
  readonly id: string;
  /** False once it has had to stop. */
  readonly isLive: boolean;
  add(block: Block): void;
  /** Resolves when all that was added is written, with whether there is a file to watch. */
  close(isKept: boolean): Promise<boolean>;
}

/** The replays in a folder. They stay within a size, and the oldest go first. */
export class ReplayStore {
  private readonly folder: string;
  private readonly mostBytes: number;
  private readonly log: Logger;
  private readonly recordings = new Map<string, Recording>();
  /** All changes to the folder are made one after another. */
  private queue: Promise<unknown> = Promise.resolve();
  private used = 0;

  constructor(data: string, megabytes: number, log: Logger) {
    this.folder = join(data, 'replays');
    this.mostBytes = megabytes * 1e6;
    this.log = log;
    // The limit may have been lowered. At 0 nothing is recorded, and nothing removed.
    if (megabytes > 0) this.queue = this.makeRoom(0).catch(() => {});
  }

  get isOn(): boolean {
    return this.mostBytes > 0;
  }

  begin(header: Block): Recording {
    const id = randomBytes(16).toString('hex');
    const path = this.pathOf(id);
    let file: FileHandle | undefined;
    let [waiting, size, unpacked, blocks] = [0, 0, 0, 0];
    const stop = ({ code, message }: NodeJS.ErrnoException): void => {
      if (recording.isLive) this.log.warn({ cause: code ?? message }, 'a recording has stopped; the game goes on');
      recording.isLive = false;
    };
    const write = async (block: Block): Promise<void> => {
      const sealed = sealBlock(block, await deflate(block.bytes, { level: 9 }));
      const bytes = file ? sealed : Buffer.concat([FILE_START, sealed]);
      size += bytes.length;
      unpacked += block.bytes.length;
      if (size > MAX_REPLAY_MEGABYTES * 1e6 || unpacked > MAX_UNPACKED_MEGABYTES * 1e6)
        throw new Error('it is as long as a replay can be');
      // A new file looks again, since other processes may share the folder.
      if (!file) await mkdir(this.folder, { recursive: true, mode: 0o700 });
      if (!file || this.used + bytes.length > this.mostBytes) await this.makeRoom(bytes.length);
      const { bavail, bsize } = await statfs(this.folder);
      if (bavail * bsize < LEAST_FREE_BYTES) throw new Error('the disk is nearly full');
      file ??= await open(path, 'ax', 0o600);
      this.used += bytes.length;
      await file.appendFile(bytes);
      blocks++;
    };
    const recording = {
      id,
      isLive: true,
      add: (block: Block): void => {
        if (waiting > MOST_WAITING_BYTES) stop(new Error('the disk is too slow'));
        if (!recording.isLive) return;
        waiting += block.bytes.length;
        void this.inTurn(async () => {
          waiting -= block.bytes.length;
          if (recording.isLive) await write(block).catch(stop);
        });
      },
      close: (isKept: boolean): Promise<boolean> =>
        this.inTurn(async () => {
          const isWorthKeeping = isKept && blocks > 1;
          this.recordings.delete(id);
          await file?.close().catch(stop);
          if (!isWorthKeeping) await rm(path, { force: true }).catch(stop);
          return isWorthKeeping;
        }),
    };
    this.recordings.set(id, recording);
    recording.add(header);
    return recording;
  }

  /** Null if it is not here. One that is being closed is waited for. */
  async read(id: string): Promise<Buffer | null> {
    if (this.recordings.has(id)) await this.queue;
    return REPLAY_ID.test(id) && !this.recordings.has(id) ? readFile(this.pathOf(id)).catch(() => null) : null;
  }

  /** Resolves when all that has been asked for is done. */
  async settle(): Promise<void> {
    await this.queue;
  }

  private pathOf(id: string): string {
    return join(this.folder, id + REPLAY_EXTENSION);
  }

  private inTurn<T>(work: () => Promise<T>): Promise<T> {
    const done = this.queue.then(work);
    this.queue = done;
    return done;
  }

  /** Throws if removing every finished replay leaves too little. */
  private async makeRoom(bytes: number): Promise<void> {
    const ids = (await readdir(this.folder))
      .map((name) => name.replace(REPLAY_EXTENSION, ''))
      .filter((id) => REPLAY_ID.test(id));
    const found = await Promise.all(
      ids.map((id) =>
        stat(this.pathOf(id)).then(
          ({ size, mtimeMs }) => [{ id, size, mtimeMs }],
          () => [],
        ),
      ),
    );
    const files = found.flat().sort((a, b) => a.mtimeMs - b.mtimeMs);
    this.used = files.reduce((sum, { size }) => sum + size, 0);
    for (const { id, size } of files) {
      if (this.used + bytes <= this.mostBytes || this.recordings.has(id)) continue;
      await rm(this.pathOf(id), { force: true });
      this.used -= size;
    }
    if (this.used + bytes > this.mostBytes) throw new Error('it does not fit in --replay-megabytes');
  }
}
