import { runCommand } from '../../support/command.js';

export const ADMIN = { GUNCIRCLE_ADMIN_TOKEN: 'admin-secret' };

/** A built game process that can be stopped and started again. */
export function gameProcess(folder, port, flags, variables = {}) {
  const runs = [];
  return {
    /** Past nginx. */
    url: `http://127.0.0.1:${port}`,
    async start() {
      const args = [`--port=${port}`, '--trust-proxy', '--bots=0', '--zombies=0', ...flags];
      runs.push(runCommand(args, { cwd: folder, variables: { ...ADMIN, ...variables } }));
      await runs.at(-1).address();
    },
    isRunning: () => runs.at(-1)?.child.exitCode === null && runs.at(-1).child.signalCode === null,
    /** Gives its exit status. */
    async stop(signal = 'SIGKILL') {
      runs.at(-1)?.child.kill(signal);
      return (await runs.at(-1)?.ended)?.status;
    },
    log: () => runs.map(({ output }) => output.stdout + output.stderr).join(''),
  };
}

/** Runs `guncircle admin`, and gives the server's answer. */
export async function admin(url, ...args) {
  const { status, stdout, stderr } = await runCommand(['admin', '--url', url, '--json', ...args], { variables: ADMIN })
    .ended;
  if (status !== 0) throw new Error(stderr);
  return JSON.parse(stdout);
}
