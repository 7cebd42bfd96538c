import { execFileSync } from 'node:child_process';
import { appendFileSync, existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '@guncircle/server';

/** The commit that speed is compared with. Times differ by half from one minute to the next, and ratios do not. */
const RELEASE = 'e0bff93';

/** A built copy of the game. */
export interface Version {
  root: string;
  /** The module that has what `taping.entry.ts` has, for this version. */
  taping: string;
}

export const CURRENT: Version = {
  root: PACKAGE_ROOT,
  taping: join(PACKAGE_ROOT, 'dist/bench/performance/taping.entry.js'),
};

/** The release has these functions under other names, and does not export them. */
const EXPORTS = {
  'bench/performance/cpu.ts': 'export const recordTape = (load, ticks) => record(load, 1, 0, ticks);',
  'bench/performance/replay.worker.ts': `export { recordTape } from './cpu.ts';
export const snapshotBytes = () => bytesSent;
export function openReplayRoom(load) {
  const { host, links } = openRoom(load);
  return { host, channels: links };
}`,
};

async function build(): Promise<Version> {
  const kept = process.env.RELEASE_FOLDER;
  const root = kept ?? mkdtempSync(join(tmpdir(), 'guncircle-release-'));
  if (!kept) process.once('exit', () => rmSync(root, { recursive: true }));
  const outDir = join(root, 'dist/taping');
  if (!existsSync(outDir)) {
    console.error(`Building release ${RELEASE}...`);
    execFileSync('git', ['clone', '--quiet', '--no-checkout', PACKAGE_ROOT, root]);
    execFileSync('git', ['checkout', '--quiet', RELEASE], { cwd: root });
    const npm = [process.env.npm_execpath as string, 'ci', '--no-audit', '--no-fund', '--loglevel=error'];
    execFileSync(process.execPath, npm, { cwd: root });
    for (const [file, lines] of Object.entries(EXPORTS)) appendFileSync(join(root, file), lines);
    const input = join(root, 'bench/performance/replay.worker.ts');
    const vite = await import('vite');
    await vite.build({ configFile: false, logLevel: 'warn', root, build: { ssr: input, target: 'node20', outDir } });
  }
  return { root, taping: join(outDir, 'replay.worker.js') };
}

let built: Promise<Version> | undefined;

/** Builds the release in a scratch folder, once. `RELEASE_FOLDER` names a folder to keep it in for the next run. */
export function builtRelease(): Promise<Version> {
  built ??= build();
  return built;
}

/** Measures the release and this version by turns, with each going first as often as can be. */
export async function inTurns<T>(
  rounds: number,
  measure: (version: Version) => Promise<T>,
): Promise<{ release: T[]; current: T[] }> {
  const runs = { release: [] as T[], current: [] as T[] };
  const order = [await builtRelease(), CURRENT];
  for (let round = 0; round < rounds; round++, order.reverse())
    for (const version of order) runs[version === CURRENT ? 'current' : 'release'].push(await measure(version));
  return runs;
}
