import { type ChildProcessWithoutNullStreams, spawn, spawnSync } from 'node:child_process';
import { constants } from 'node:os';
import type { Launch } from './entry.ts';

const IS_WINDOWS = process.platform === 'win32';
const running = new Set<ChildProcessWithoutNullStreams>();
let isGuarded = false;

/** Ends a process and all that it has started. */
export function killTree(child: ChildProcessWithoutNullStreams): void {
  if (!running.delete(child) || child.pid === undefined) return;
  try {
    if (IS_WINDOWS) spawnSync('taskkill', ['/pid', String(child.pid), '/t', '/f']);
    else process.kill(-child.pid, 'SIGKILL');
  } catch {
    // All of them have ended already.
  }
}

/** Starts a bot in a process group of its own, which does not outlive this process. */
export function startTree({ program, args, cwd }: Launch): ChildProcessWithoutNullStreams {
  if (!isGuarded) {
    isGuarded = true;
    process.on('exit', () => running.forEach(killTree));
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const)
      process.on(signal, () => process.exit(128 + constants.signals[signal]));
  }
  // Python would otherwise order its sets by chance, and read in the system's own encoding.
  const env = { PYTHONHASHSEED: '0', PYTHONUTF8: '1', ...process.env };
  const child = spawn(program, args ?? [], { cwd, env, shell: !args, detached: !IS_WINDOWS, windowsHide: true });
  running.add(child);
  return child;
}
