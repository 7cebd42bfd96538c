import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import type { WatchState } from '@guncircle/shared';
import type { FSWatcher } from 'chokidar';
import { type Game, loadGame } from '../content/load-game.ts';
import { everyCharacter } from '../content/pack.ts';
import { BUILT_IN_FOLDER } from '../content/pack-folder.ts';
import { StoryThread } from '../dialogue/story-thread.ts';
import type { ArenaRoom } from '../rooms/arena-room.ts';
import type { CrucibleRoom } from '../rooms/crucible-room.ts';
import type { Services } from '../services.ts';
import { type Fingerprints, fingerprintsOf } from './fingerprints.ts';

/** An editor may write a file in several steps, or several files at once. */
const QUIET_MS = 120;
const MOST_FAULTS_SHOWN = 20;

interface Watched extends Services {
  rooms: ReadonlySet<ArenaRoom>;
  tables: ReadonlySet<CrucibleRoom>;
}

/** For `--watch`: reads the content again when a file changes, and puts it into play if it has no fault. */
export class ContentWatcher {
  private readonly context: Watched;
  private fingerprints: Fingerprints;
  private faults: string[] = [];
  private files: FSWatcher | undefined;
  private timer: NodeJS.Timeout | undefined;

  constructor(context: Watched) {
    this.context = context;
    this.fingerprints = fingerprintsOf(context);
  }

  get state(): WatchState {
    const { content, look } = this.fingerprints;
    return { content, look, faults: this.faults.slice(0, MOST_FAULTS_SHOWN) };
  }

  async start(): Promise<void> {
    const { content = BUILT_IN_FOLDER, map, data } = this.context.settings;
    const paths = [content, map !== undefined && existsSync(map) ? map : []].flat().map((path) => resolve(path));
    const ignored = (path: string): boolean =>
      !paths.includes(resolve(path)) && (resolve(path) === resolve(data) || /^(\.|node_modules$)/.test(basename(path)));
    const { watch } = await import('chokidar');
    this.files = watch(paths, { ignored, ignoreInitial: true, followSymlinks: false })
      .on('all', () => {
        clearTimeout(this.timer);
        this.timer = setTimeout(() => this.reload(), QUIET_MS);
      })
      .on('error', (error) => this.context.log.warn(`A file cannot be watched: ${(error as Error).message}`));
    await once(this.files as never, 'ready');
  }

  async stop(): Promise<void> {
    clearTimeout(this.timer);
    await this.files?.close();
  }

  private reload(): void {
    const { settings, log, pack } = this.context;
    const earlier = this.faults;
    try {
      const game = loadGame(settings, (warning) => pack.warnings.includes(warning) || log.warn(warning));
      this.faults = [];
      if (this.adopt(game) || earlier.length > 0) log.info('The content was reloaded.');
    } catch (error) {
      this.faults = (error as Error).message.split('\n');
      // The log itself may be a file in the pack's folder.
      if (this.faults.join() === earlier.join()) return;
      for (const fault of this.faults) log.error(fault);
      log.warn('The last good content stays in play.');
    }
  }

  /** Tells whether anything differs. */
  private adopt(game: Game): boolean {
    const { context, fingerprints: before } = this;
    const after = fingerprintsOf(game);
    if (after.content === before.content && after.look === before.look) return false;
    this.fingerprints = after;
    context.stories.stop();
    Object.assign(context, game, { stories: new StoryThread(everyCharacter(game.pack).map(({ story }) => story)) });
    context.profiles.pack = game.pack;
    for (const room of [...context.rooms]) room.takeNewContent(after.world === before.world);
    if (after.crucible !== before.crucible) for (const table of [...context.tables]) table.abandon();
    return true;
  }
}
