import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { socketPortOf } from './transport.js';

/** A loopback TCP proxy in front of `target` that can fail as networks do. Call `stop` when done. */
export async function startProxy(target) {
  const lines = new Set();
  let admit = () => 'pass';

  const server = createServer((near) => {
    const line = { near, far: undefined, silent: false };
    const link = (port) => {
      line.far?.removeAllListeners('close').destroy();
      line.far = connect(port, '127.0.0.1').setNoDelay(true);
      line.far.on('error', () => {});
      line.far.on('data', (bytes) => line.silent || near.write(bytes));
      line.far.on('close', () => line.silent || near.end());
    };
    link(Number(new URL(target).port));
    lines.add(line);
    near.setNoDelay(true);
    near.on('error', () => {});
    near.on('close', () => line.silent || line.far.end());
    // Judged by the request, because a client may send an upgrade down a connection that it has used before.
    near.on('data', (bytes) => {
      const text = bytes.toString('latin1');
      const fate = !line.silent && /^(GET|POST) /.test(text) ? admit(text) : 'pass';
      if (fate !== 'pass') line.silent = true;
      if (fate === 'refuse') near.destroy();
      if (line.silent) return;
      if (/^GET .*upgrade: websocket/is.test(text)) link(socketPortOf(target));
      line.far.write(bytes);
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  const cut = () => {
    for (const { near, far } of lines) for (const socket of [near, far]) socket.destroy();
    lines.clear();
  };
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    /** Breaks every connection, and both ends know. */
    cut,
    /** Every connection goes quiet, and neither end is told. */
    blackHole() {
      for (const line of lines) line.silent = true;
    },
    /** `decide` gets the start of each HTTP request, and answers 'pass', 'refuse' or 'swallow'. */
    admit(decide) {
      admit = decide;
    },
    stop() {
      cut();
      server.close();
    },
  };
}
