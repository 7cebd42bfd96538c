import { renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { REPLAY_EXTENSION } from '@guncircle/shared/replay';
import { playMatch } from '../contest/play-match.ts';
import { replayScript } from '../contest/viewer-page.ts';
import { loadStage } from '../sim/stage.ts';
import type { Fixture } from './schedule.ts';

const [out, options] = process.argv.slice(2) as [string, string];
const stage = loadStage(JSON.parse(options));

async function play({ key, entries, seed }: Fixture): Promise<void> {
  const { outcome, replay = new Uint8Array() } = await playMatch(stage, entries, seed, true);
  writeFileSync(join(out, 'replays', key + REPLAY_EXTENSION), replay);
  writeFileSync(join(out, 'replays', `${key}.js`), replayScript(replay));
  // Last, and all at once, since this file says that the match need not be played again.
  writeFileSync(join(out, 'progress', key), JSON.stringify(outcome));
  renameSync(join(out, 'progress', key), join(out, 'progress', `${key}.json`));
}

process.on('message', (fixture: Fixture) =>
  play(fixture).then(
    () => process.send?.(''),
    (error) => process.send?.(error.message),
  ),
);
process.on('disconnect', () => process.exit());
