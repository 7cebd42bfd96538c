import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/** A loopback TCP proxy in front of `target` that can fail as networks do. Call `stop` when done. */
export async function startProxy(target) {
  const lines = new Set();
  let admit = () => 'pass';

  const server = createServer((near) => {
    const far = connect(Number(new URL(target).port), '127.0.0.1');
    const line = { near, far, silent: false };
    lines.add(line);
    // Judged by the request, because a client may send an upgrade down a connection that it has used before.
    near.on('data', (bytes) => {
      const text = bytes.toString('latin1');
      const fate = !line.silent && /^(GET|POST) /.test(text) ? admit(text) : 'pass';
      if (fate !== 'pass') line.silent = true;
      if (fate === 'refuse') near.destroy();
    });
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      from.setNoDelay(true);
      from.on('error', () => {});
      from.on('data', (bytes) => line.silent || to.write(bytes));
      from.on('close', () => line.silent || to.end());
    }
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
