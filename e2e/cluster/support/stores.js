import { execFileSync } from 'node:child_process';
import { chownSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Redis } from 'ioredis';
import pg from 'pg';
import { findProgram, freePort, service } from './programs.js';

const NOBODY = 65534;
export const REDIS_PASSWORD = 'redis-secret';

/** PostgreSQL and PgBouncer refuse to run as root. */
const unprivileged = (cwd) => ({ cwd, ...(process.getuid() === 0 && { uid: NOBODY, gid: NOBODY }) });

/** It keeps nothing through a restart. Each of `users` can be locked out by itself. */
export async function redisServer(folder, users = []) {
  const port = await freePort();
  const args = [
    ...['--bind', '127.0.0.1', '--port', port, '--dir', folder, '--save', '', '--requirepass', REDIS_PASSWORD],
    ...users.flatMap((user) => ['--user', user, 'on', `>${REDIS_PASSWORD}`, '~*', '&*', '+@all']),
  ];
  const urlFor = (user) => `redis://${user}:${REDIS_PASSWORD}@127.0.0.1:${port}`;
  return {
    ...service(findProgram('redis-server'), args, { isReady: (output) => output.includes('Ready to accept') }),
    urlFor,
    command(...words) {
      const client = new Redis(urlFor(''));
      return client.call(...words).finally(() => client.disconnect());
    },
  };
}

/** It stops as in a crash, and recovers from its log. */
export async function postgresServer(folder) {
  const port = await freePort();
  const data = join(folder, 'postgres');
  mkdirSync(data);
  const options = unprivileged(folder);
  if (options.uid) chownSync(data, NOBODY, NOBODY);
  const layout = '-U test -A trust -E UTF8 --locale=C --no-sync'.split(' ');
  execFileSync(findProgram('initdb', 'postgresql'), ['-D', data, ...layout], { ...options, stdio: 'pipe' });
  const url = `postgres://test@127.0.0.1:${port}/postgres`;
  return {
    ...service(findProgram('postgres', 'postgresql'), ['-D', data, '-h', '127.0.0.1', '-p', port, '-k', ''], {
      ...options,
      stopSignal: 'SIGQUIT',
      isReady: (output) => output.includes('ready to accept connections'),
    }),
    url,
    port,
    data,
    async query(text, values) {
      const client = new pg.Client(url);
      await client.connect();
      return (await client.query(text, values).finally(() => client.end())).rows;
    },
  };
}

/** With its default settings, but for the mode. */
export async function pgBouncer(folder, postgresPort, database, mode) {
  const port = await freePort();
  const settings = [
    `[databases]\n${database} = host=127.0.0.1 port=${postgresPort} user=test`,
    `[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = ${port}\nunix_socket_dir =\nauth_type = any\npool_mode = ${mode}`,
  ];
  writeFileSync(join(folder, `${mode}.ini`), `${settings.join('\n')}\n`);
  const isReady = (output) => output.includes('process up');
  return {
    ...service(findProgram('pgbouncer'), [`${mode}.ini`], { ...unprivileged(folder), isReady }),
    url: `postgres://test@127.0.0.1:${port}/${database}`,
  };
}
