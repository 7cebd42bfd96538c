import { ANIMATION_SECONDS } from '../../packages/shared/src/index.ts';
import { expect } from './fixtures.js';

/** The table that was opened last. */
export const tableOf = (server) => [...server.tables].at(-1).table;

/** Makes the table's time run out now. */
export const runOut = (server) => Object.assign(tableOf(server), { deadline: 1 });

/** Lets the time run out on what is left of a round's two steps. */
export async function endDebate(server) {
  const table = tableOf(server);
  if (table.debate.step === 'meme') runOut(server);
  await expect.poll(() => table.debate.step, { intervals: [30] }).toBe('items');
  runOut(server);
}

/** From now on the newest table's clock runs out only at `runOut`, however slow the machine. */
export function stopClock(server) {
  const table = tableOf(server);
  const step = table.step.bind(table);
  table.step = (now) => {
    if (table.deadline > 1) table.deadline = now + 25_000;
    step(now);
  };
}

/** On pages that are loaded after this, a round's animation lasts until `endReveal`. */
export const holdReveals = (page) =>
  page.addInitScript((duration) => {
    const { setTimeout } = window;
    window.setTimeout = (callback, ms, ...rest) => {
      if (ms !== duration) return setTimeout(callback, ms, ...rest);
      window.endReveal = callback;
      return 0;
    };
  }, ANIMATION_SECONDS * 1000);

export async function endReveal(page) {
  await page.waitForFunction(() => window.endReveal);
  await page.evaluate(() => {
    window.endReveal();
    window.endReveal = undefined;
  });
  await expect(page.getByRole('region', { name: /^Resolving round/ })).toHaveCount(0);
}

/** Lets the time run out on each round that is left. */
export async function finishMatch(server, ...pages) {
  const table = tableOf(server);
  while (!table.isOver) {
    const isDebate = table.status === 'DEBATE_PHASE';
    if (isDebate) await endDebate(server);
    else runOut(server);
    await expect.poll(() => table.status, { intervals: [30] }).toBe(isDebate ? 'RESOLVED' : 'DEBATE_PHASE');
    if (isDebate) await Promise.all(pages.map(endReveal));
  }
}
