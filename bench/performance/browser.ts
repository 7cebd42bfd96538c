import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import type { LoadReport } from '@guncircle/cli';
import { PACKAGE_ROOT } from '@guncircle/server';
import { chromium, type Page } from '@playwright/test';
import { mean, quantile } from '../report.ts';
import { PILE_UP } from './loads.ts';
import { runLoadCommand, withServer } from './processes.ts';
import type { Version } from './release.ts';

const WARM_UP_SECONDS = 10;
const SECONDS = 20;
const MINI_MAP_SECONDS = 5;
/** A real browser does not share its cores with the other 49 players. The report shows that they kept up. */
const LOAD_NICENESS = 15;

export async function withPage<T>(use: (page: Page) => Promise<T>): Promise<T> {
  const args = ['--disable-background-networking', '--disable-component-update', '--disable-sync', '--disable-gpu'];
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM_PATH, args });
  try {
    return await use(await browser.newPage({ viewport: { width: 1280, height: 720 } }));
  } finally {
    await browser.close();
  }
}

export async function pressPlay(page: Page, url: string): Promise<void> {
  await page.goto(url);
  await page.getByRole('button', { name: 'PLAY' }).click();
  await page.getByRole('list', { name: 'Leaderboard' }).waitFor();
}

/** Walks, turns, fires, upgrades and respawns. */
export async function playFor(page: Page, seconds: number): Promise<void> {
  const end = performance.now() + seconds * 1000;
  for (let step = 0; performance.now() < end; step++) {
    const key = 'wdsa'[step % 4] as string;
    await page.mouse.move(640 + 300 * Math.cos(step), 360 + 220 * Math.sin(step));
    await page.mouse.down();
    await page.keyboard.down(key);
    await delay(700);
    await page.keyboard.up(key);
    await page.mouse.up();
    for (const other of ['Space', 'z', String((step % 8) + 1)]) await page.keyboard.press(other);
  }
}

export interface PageCost {
  load: LoadReport;
  firstVisitBytes: number;
  framesPerSecond: number;
  /** Milliseconds a frame: all that the main thread does, on a clock that stops while another process has the core. */
  mainThread: number;
  medianScript: number;
  p95Script: number;
  miniMap: number;
  miniMapPainted: number;
}

/** Gives a function that reads how long the page's main thread has run, in milliseconds on its own clock. */
async function threadClock(page: Page): Promise<() => Promise<number>> {
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Performance.enable', { timeDomain: 'threadTicks' });
  return async () => {
    const { metrics } = await devTools.send('Performance.getMetrics');
    return 1000 * (metrics.find(({ name }) => name === 'ThreadTime')?.value ?? Number.NaN);
  };
}

export const measurePage = (version: Version): Promise<PageCost> =>
  withServer(
    PILE_UP,
    ({ url }) =>
      withPage(async (page) => {
        const loading = runLoadCommand(
          version,
          url,
          PILE_UP.players - 1,
          WARM_UP_SECONDS + SECONDS + MINI_MAP_SECONDS + 6,
          LOAD_NICENESS,
        );
        const sizes: Promise<{ responseBodySize: number; responseHeadersSize: number }>[] = [];
        page.on('requestfinished', (request) => sizes.push(request.sizes()));
        await page.addInitScript({ path: join(PACKAGE_ROOT, 'bench/performance/page-probe.js') });
        await pressPlay(page, url);
        await playFor(page, WARM_UP_SECONDS);

        const readClock = await threadClock(page);
        await page.evaluate('probe.frames.length = 0');
        const started = await readClock();
        await playFor(page, SECONDS);
        const threadTime = (await readClock()) - started;
        const frames = await page.evaluate<{ at: number; script: number }[]>('probe.frames');
        const scripts = frames.map(({ script }) => script);
        await page.evaluate('probe.paintMiniMap = true; probe.frames.length = 0');
        await playFor(page, MINI_MAP_SECONDS);
        const miniMap = await page.evaluate<{ script: number; painted: number }[]>('probe.miniMap');
        const drawsPerFrame = miniMap.length / (await page.evaluate<number>('probe.frames.length'));
        return {
          load: await loading,
          firstVisitBytes: (await Promise.all(sizes)).reduce(
            (sum, size) => sum + size.responseBodySize + size.responseHeadersSize,
            0,
          ),
          framesPerSecond: ((frames.length - 1) * 1000) / ((frames.at(-1)?.at ?? 0) - (frames[0]?.at ?? 0)),
          medianScript: quantile(scripts, 0.5),
          p95Script: quantile(scripts, 0.95),
          mainThread: threadTime / frames.length,
          miniMap: drawsPerFrame * mean(miniMap.map(({ script }) => script)),
          miniMapPainted: drawsPerFrame * mean(miniMap.map(({ painted }) => painted)),
        };
      }),
    { version },
  );
