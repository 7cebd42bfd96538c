import { playScripted } from '@guncircle/cli';
import { Connection } from '@guncircle/sdk';
import type { CDPSession } from '@playwright/test';
import { playFor, pressPlay, withPage } from './browser.ts';
import { BUSY } from './loads.ts';
import { withServer } from './processes.ts';

const WARM_UP_SECONDS = 120;
const CHURN_MS = 2000;

export interface Soak {
  /** Scaled from the time that really passed to the time asked for. */
  ticks: number;
  joins: number;
  /** After a full collection, at the start and at the end. */
  serverHeap: [number, number];
  browserHeap: [number, number];
  /** The browser's heap without what V8's compilers made. */
  browserData: [number, number];
  mostResidentBytes: number;
}

/** Of the nodes that a heap snapshot calls code: machine code, bytecode, and the notes that the compilers keep. */
async function compiledBytes(devTools: CDPSession): Promise<number> {
  let text = '';
  const append = ({ chunk }: { chunk: string }): string => (text += chunk);
  devTools.on('HeapProfiler.addHeapSnapshotChunk', append);
  await devTools.send('HeapProfiler.takeHeapSnapshot');
  devTools.off('HeapProfiler.addHeapSnapshotChunk', append);
  const { snapshot, nodes } = JSON.parse(text);
  const { node_fields: fields, node_types: types } = snapshot.meta;
  const [code, size] = [types[0].indexOf('code'), fields.indexOf('self_size')];
  let bytes = 0;
  for (let at = 0; at < nodes.length; at += fields.length) if (nodes[at] === code) bytes += nodes[at + size];
  return bytes;
}

/** One Busy room with a browser in it. Every two seconds the longest-serving player leaves and another joins. */
export const measureSoak = (seconds: number): Promise<Soak> =>
  withServer(BUSY, (server) =>
    withPage(async (page) => {
      let joins = 0;
      let mostResidentBytes = 0;
      const join = async (): Promise<Connection> =>
        playScripted(await Connection.open(server.url, { name: `Soak ${++joins}` }));
      await pressPlay(page, server.url);
      const players: Connection[] = [];
      while (players.length < BUSY.players - 1) players.push(await join());
      const churn = setInterval(async () => {
        await players.shift()?.leave();
        players.push(await join());
        mostResidentBytes = Math.max(mostResidentBytes, (await server.metrics())('process_resident_memory_bytes'));
      }, CHURN_MS);

      const devTools = await page.context().newCDPSession(page);
      const heaps = async (): Promise<[number, number, number]> => {
        await devTools.send('HeapProfiler.collectGarbage');
        const { usedSize } = await devTools.send('Runtime.getHeapUsage');
        return [usedSize, (await server.holdings()).heap, usedSize - (await compiledBytes(devTools))];
      };
      const clock = async (): Promise<[number, number]> => [
        (await server.metrics())('guncircle_ticks_total'),
        performance.now(),
      ];

      await playFor(page, WARM_UP_SECONDS);
      const [firstTick, started] = await clock();
      const [browserBefore, serverBefore, dataBefore] = await heaps();
      await playFor(page, seconds);
      const [lastTick, ended] = await clock();
      const [browserAfter, serverAfter, dataAfter] = await heaps();
      clearInterval(churn);
      await playFor(page, 1);
      await Promise.all(players.map((player) => player.leave()));
      return {
        ticks: ((lastTick - firstTick) * seconds * 1000) / (ended - started),
        joins,
        serverHeap: [serverBefore, serverAfter],
        browserHeap: [browserBefore, browserAfter],
        browserData: [dataBefore, dataAfter],
        mostResidentBytes,
      };
    }),
  );
