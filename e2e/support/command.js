import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';

const BIN = fileURLToPath(new URL('../../bin/guncircle.js', import.meta.url));
const inherited = Object.entries(process.env).filter(
  ([name]) => !/^(PORT$|DATABASE_URL$|REDIS_URL$|GUNCIRCLE_)/.test(name),
);

/** Runs the built command. The caller must see to it that `kill` is called. */
export function runCommand(args, { cwd, variables = {}, bin = BIN }) {
  const child = spawn(process.execPath, [bin, ...args], {
    cwd,
    env: { ...Object.fromEntries(inherited), ...variables },
  });
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) child[name].on('data', (text) => (output[name] += text));
  const ended = once(child, 'close').then(([status]) => ({ status, ...output }));
  /** Resolves with the match once the output has one. */
  async function prints(pattern) {
    while (!pattern.test(output.stdout)) {
      const result = await Promise.race([once(child.stdout, 'data'), ended]);
      if ('status' in result) throw new Error(`The server ended: ${result.stderr}`);
    }
    return pattern.exec(output.stdout);
  }
  return {
    child,
    output,
    ended,
    prints,
    /** The address that a server prints. */
    address: async () => (await prints(/(http:\/\/\S+).*\n/))[1],
    kill() {
      child.kill('SIGKILL');
      return ended;
    },
  };
}
