import { readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { findProgram, freePort, service } from './programs.js';

const shipped = (name) => readFileSync(new URL(`../../../deploy/nginx/${name}`, import.meta.url), 'utf8');

/** Fails if the file no longer has something, so that nginx never listens or writes where a real one would. */
function adapt(text, changes) {
  return changes.reduce((adapted, [from, to]) => {
    if (!adapted.includes(from)) throw new Error(`The nginx files no longer hold "${from}".`);
    return adapted.replaceAll(from, to);
  }, text);
}

/** nginx with these lines in its `http` block, and all its files in `folder`. */
export function nginxWith(folder, lines) {
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((use) => `${use}_temp_path ${use};`);
  writeFileSync(
    join(folder, 'nginx.conf'),
    `daemon off; pid nginx.pid; error_log stderr notice; error_log error.log info; events {}
    http { access_log access.log; ${temporary.join(' ')}\n${lines}\n}`,
  );
  return service(findProgram('nginx'), ['-p', folder, '-c', 'nginx.conf'], {
    stopSignal: 'SIGTERM',
    isReady: (output) => output.includes('start worker process'),
  });
}

/** nginx with the files in deploy/nginx, in front of one game process or three. */
export async function nginxServer(folder, gamePorts, basePath = '') {
  const [port, plainPort] = [await freePort(), await freePort()];
  const site = adapt(shipped('site.conf'), [
    ['listen 80', `listen 127.0.0.1:${plainPort}`],
    ['listen 443', `listen 127.0.0.1:${port}`],
    // Not every machine has IPv6.
    ['listen [::]:80', `listen 127.0.0.2:${plainPort}`],
    ['listen [::]:443', `listen 127.0.0.2:${port}`],
    ['/etc/letsencrypt/live/game.example.com', dirname(process.env.NODE_EXTRA_CA_CERTS)],
    ['game.example.com', 'guncircle.test'],
    ['/var/log/nginx', folder],
    ['location / {', `location ${basePath}/ {`],
  ]);
  const [file, firstPort] = gamePorts.length === 1 ? ['one-process.conf', 3000] : ['many-processes.conf', 3001];
  const processes = shipped(file).replace(/:(300\d)\b/g, (_, number) => `:${gamePorts[number - firstPort]}`);
  return {
    ...nginxWith(folder, `${site}\n${processes}`),
    port,
    plainPort,
    url: `https://127.0.0.1:${port}${basePath}`,
    logs: () => ['guncircle.log', 'access.log', 'error.log'].map((name) => readFileSync(join(folder, name))).join(''),
  };
}
