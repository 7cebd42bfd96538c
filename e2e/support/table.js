import { expect, onTestFinished } from 'vitest';
import { TableConnection } from '../../packages/sdk/src/index.ts';
import { loadContent } from '../../packages/server/src/content/load-content.ts';
import { cardCalled, rivalsOf, seededRandom } from '../../packages/shared/src/index.ts';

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

export const firstMeme = ({ match, you }) => ({
  meme: match.hand.find((id) => cardCalled(content, id).type === 'meme'),
  items: [],
  target: rivalsOf(you)[0],
  raise: false,
});

/** A seat at a table until the test ends. */
export async function sitAt(url, token, choice) {
  const connection = await TableConnection.open(url, token, choice);
  onTestFinished(() => connection.leave());
  const refusals = [];
  connection.refusals.add((message) => refusals.push(message));
  const say = (type, more) => {
    const { match } = connection.view;
    connection.send({
      type,
      match: match?.number,
      round: match?.round.number,
      step: match?.tells ? 'items' : 'meme',
      ...more,
    });
  };
  const sees = (view) => expect.poll(() => connection.view).toMatchObject(view);
  /** Plays a Meme, and waits until everyone has. Gives a function that ends the round with no Items. */
  const playMeme = async () => {
    const play = firstMeme(connection.view);
    say('play', { play });
    await sees({ match: { tells: expect.anything() } });
    return () => say('play', { play });
  };
  return { connection, refusals, say, sees, playMeme };
}
