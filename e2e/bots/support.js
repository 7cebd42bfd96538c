import { execFile } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { onTestFinished } from 'vitest';
import { runCommand } from '../support/command.js';
import { scratchFolder } from '../support/databases.js';

export function runNode(args, input = '') {
  const run = promisify(execFile)(process.execPath, args);
  run.child.stdin.end(input);
  return run;
}

/** A folder with these files, and a way to run the command in it. */
export function workshop(files = {}) {
  const cwd = scratchFolder();
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, name)), { recursive: true });
    writeFileSync(join(cwd, name), text);
  }
  function start(...args) {
    const command = runCommand(args, { cwd, variables: { PYTHONUNBUFFERED: '' } });
    onTestFinished(() => command.kill());
    return command;
  }
  const run = (...args) => start(...args).ended;
  async function json(...args) {
    const { stdout, stderr, status } = await run(...args, '--json');
    if (status !== 0) throw new Error(stderr);
    return { ...JSON.parse(stdout), stderr };
  }
  return { path: (...parts) => join(cwd, ...parts), start, run, json };
}

/** A Python bot that runs a statement for each tick. */
export const python = (statement) => `import json, os, sys, time
for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "tick":
        ${statement}
`;
