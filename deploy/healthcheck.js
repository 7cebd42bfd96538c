// The image's health check. It asks at the address that the server's flags or variables name.
import { readFileSync } from 'node:fs';
import { get } from 'node:http';
import { parseArgs } from 'node:util';

const [serverPid = 1] = process.argv.slice(2);
const { values: flags } = parseArgs({
  args: readFileSync(`/proc/${serverPid}/cmdline`, 'utf8')
    .split('\0')
    // An init process puts this before the server's command.
    .filter((word) => word !== '--'),
  options: { port: { type: 'string' }, host: { type: 'string' } },
  strict: false,
});
const { GUNCIRCLE_PORT, PORT, GUNCIRCLE_HOST } = process.env;
const port = Number(flags.port || GUNCIRCLE_PORT || PORT || 3000);
// Linux takes a connection to 0.0.0.0 or :: as one to this machine.
const host = flags.host || GUNCIRCLE_HOST || '127.0.0.1';

get({ host, port, path: '/healthz' }, ({ statusCode }) => process.exit(statusCode === 200 ? 0 : 1)).on(
  'error',
  ({ message }) => {
    console.error(message);
    process.exit(1);
  },
);
