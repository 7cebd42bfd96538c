import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { nginxWith } from './nginx.js';
import { findProgram, service } from './programs.js';

const APACHE_MODULES = ['mpm_event', 'authz_core', 'proxy', 'proxy_http'];

/** Each listens for plain HTTP at `port`, with the lines that a host would write for one site. */
export const PROXIES = {
  nginx: (folder, port, lines) => nginxWith(folder, `server { listen 127.0.0.1:${port}; location / { ${lines} } }`),

  caddy(folder, port, lines) {
    writeFileSync(
      join(folder, 'Caddyfile'),
      `{\nadmin off\nauto_https off\n}\n:${port} {\nbind 127.0.0.1\n${lines}\n}\n`,
    );
    return service(findProgram('caddy'), ['run'], {
      cwd: folder,
      env: { HOME: folder },
      isReady: (output) => output.includes('serving initial configuration'),
    });
  },

  apache(folder, port, lines) {
    const settings = [
      ...APACHE_MODULES.map((name) => `LoadModule ${name}_module /usr/lib/apache2/modules/mod_${name}.so`),
      `ServerName guncircle.test\nListen 127.0.0.1:${port}\nPidFile apache.pid\nDefaultRuntimeDir .`,
      'User #65534\nGroup #65534\nErrorLog "|/bin/cat"',
      lines,
    ];
    writeFileSync(join(folder, 'apache.conf'), `${settings.join('\n')}\n`);
    return service(findProgram('apache2'), ['-d', folder, '-f', 'apache.conf', '-DFOREGROUND'], {
      // It signals its whole process group when it stops.
      detached: true,
      stopSignal: 'SIGTERM',
      isReady: (output) => output.includes('resuming normal operations'),
    });
  },
};
