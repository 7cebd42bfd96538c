import { expect, onTestFinished } from 'vitest';
import { TableConnection } from '../../packages/sdk/src/index.ts';
import { loadContent } from '../../packages/server/src/content/load-content.ts';
import { cardCalled, seededRandom } from '../../packages/shared/src/index.ts';

const content = loadContent();

/** For a server's `crucible` option: a clock that only the test moves, and a seed for each kind of chance. */
export function tameSources(seeds = {}) {
  const sources = {
    time: 0,
    now: () => sources.time,
    newChance() {
      const randoms = {};
      return (purpose) => (randoms[purpose] ??= seededRandom(seeds[purpose] ?? 1));
    },
  };
  return sources;
}

export const firstMeme = ({ match }) => ({
  meme: match.hand.find((id) => cardCalled(content, id).type === 'meme'),
  items: [],
});

/** A seat at a table until the test ends. */
export async function sitAt(url, token, choice) {
  const connection = await TableConnection.open(url, token, choice);
  onTestFinished(() => connection.leave());
  const refusals = [];
  connection.refusals.add((message) => refusals.push(message));
  const say = (type, more) => {
    const { match } = connection.view;
    connection.send({ type, match: match?.number, round: match?.round.number, ...more });
  };
  return { connection, refusals, say, sees: (view) => expect.poll(() => connection.view).toMatchObject(view) };
}
