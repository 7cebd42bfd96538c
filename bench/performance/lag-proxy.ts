import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { DelayLine, type Network } from '../virtual-room/delay-line.ts';

export interface LagProxy {
  url: string;
  stop(): void;
}

/** A loopback TCP proxy that delays everything on its way to and from a loopback server. */
export async function startLagProxy(serverUrl: string, network: Network): Promise<LagProxy> {
  const lines = new Map<Socket, DelayLine>();
  const forward = (from: Socket, to: Socket): void => {
    const line = new DelayLine(network, Math.random);
    lines.set(from, line);
    from.setNoDelay(true);
    from.on('data', (bytes) => line.send(performance.now(), () => to.write(bytes)));
    from.on('close', () => line.send(performance.now(), () => to.destroy()));
    from.on('error', () => {});
  };
  const server = createServer((near) => {
    const far = connect(Number(new URL(serverUrl).port), '127.0.0.1');
    forward(near, far);
    forward(far, near);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const timer = setInterval(() => {
    for (const line of lines.values()) line.deliverUpTo(performance.now());
  }, 1);
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    stop() {
      clearInterval(timer);
      for (const socket of lines.keys()) socket.destroy();
      server.close();
    },
  };
}
