import type { Random } from '@guncircle/shared';
import { randomFor } from './mutations.ts';

/** Both reached the server. A mutation may leave something valid, and then does not count as malformed. */
export interface Score {
  refused: number;
  accepted: number;
}

/** Sends one case, and says whether the server refused it. */
export type Sender = (random: Random) => Promise<boolean>;

/** Runs the senders side by side, each as fast as the server answers, until `count` cases have been refused. */
export async function volley(seed: number, count: number, senders: Sender[]): Promise<Score> {
  const score = { refused: 0, accepted: 0 };
  let cases = 0;
  const run = async (send: Sender): Promise<void> => {
    while (score.refused < count) {
      if (score.accepted > 3 * count) throw new Error('The server accepts nearly all bad input.');
      score[(await send(randomFor(seed, cases++))) ? 'refused' : 'accepted']++;
    }
  };
  await Promise.all(senders.map(run));
  return score;
}
