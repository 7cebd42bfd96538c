import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import type { LoadReport } from '@guncircle/cli';
import { PACKAGE_ROOT } from '@guncircle/server';
import { type Browser, chromium, type Page } from '@playwright/test';
import { mean, quantile } from '../report.ts';
import { PILE_UP } from './loads.ts';
import { runLoadCommand, withServer } from './processes.ts';

const SECONDS = 20;
const TRACE_SECONDS = 10;
const MINI_MAP_SECONDS = 8;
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
  /** Milliseconds a frame. */
  medianScript: number;
  p95Script: number;
  /** The same on the thread's own clock, which stops while another process has the core. */
  p95ThreadScript: number;
  miniMap: number;
  miniMapPainted: number;
}

interface TraceEvent {
  name: string;
  /** Microseconds: its start, its length, and its length on the thread's clock. */
  ts: number;
  dur?: number;
  tdur?: number;
}

/** Each frame's script, in milliseconds on the thread's clock. */
async function traceScripts(page: Page, seconds: number): Promise<number[]> {
  const browser = page.context().browser() as Browser;
  await browser.startTracing(page, { categories: ['devtools.timeline'] });
  await playFor(page, seconds);
  const events: TraceEvent[] = JSON.parse(String(await browser.stopTracing())).traceEvents;
  const frames: number[] = [];
  let script = 0;
  let countedUntil = 0;
  for (const { name, ts, dur = 0, tdur = 0 } of events.sort((a, b) => a.ts - b.ts)) {
    if (name === 'PrePaint' && script > 0) {
      frames.push(script);
      script = 0;
    } else if ((name === 'FireAnimationFrame' || name === 'FunctionCall') && ts >= countedUntil) {
      script += tdur / 1000;
      countedUntil = ts + dur;
    }
  }
  return frames;
}

export const measurePage = (): Promise<PageCost> =>
  withServer(PILE_UP, ({ url }) =>
    withPage(async (page) => {
      const loading = runLoadCommand(
        url,
        PILE_UP.players - 1,
        SECONDS + TRACE_SECONDS + MINI_MAP_SECONDS + 14,
        LOAD_NICENESS,
      );
      const sizes: Promise<{ responseBodySize: number; responseHeadersSize: number }>[] = [];
      page.on('requestfinished', (request) => sizes.push(request.sizes()));
      await page.addInitScript({ path: join(PACKAGE_ROOT, 'bench/performance/page-probe.js') });
      await pressPlay(page, url);
      await playFor(page, 5);

      await page.evaluate('probe.frames.length = 0');
      await playFor(page, SECONDS);
      const frames = await page.evaluate<{ at: number; script: number }[]>('probe.frames');
      const scripts = frames.map(({ script }) => script);
      const threadScripts = await traceScripts(page, TRACE_SECONDS);
      await page.evaluate('probe.paintMiniMap = true');
      await playFor(page, MINI_MAP_SECONDS);
      const miniMap = await page.evaluate<{ script: number; painted: number }[]>('probe.miniMap');
      return {
        load: await loading,
        firstVisitBytes: (await Promise.all(sizes)).reduce(
          (sum, size) => sum + size.responseBodySize + size.responseHeadersSize,
          0,
        ),
        framesPerSecond: ((frames.length - 1) * 1000) / ((frames.at(-1)?.at ?? 0) - (frames[0]?.at ?? 0)),
        medianScript: quantile(scripts, 0.5),
        p95Script: quantile(scripts, 0.95),
        p95ThreadScript: quantile(threadScripts, 0.95),
        miniMap: mean(miniMap.map(({ script }) => script)),
        miniMapPainted: mean(miniMap.map(({ painted }) => painted)),
      };
    }),
  );
