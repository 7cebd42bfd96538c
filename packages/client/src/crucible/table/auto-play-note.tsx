import type { AutoPlay } from '@guncircle/shared';
import { t } from '@guncircle/shared/words';
import type { JSX } from 'preact';
import type { ShownMatch } from './shown.ts';

const WORDS: Record<AutoPlay, string> = {
  staged: t('You did not play in time, so the cards that you had staged were played.'),
  firstMeme: t('Time ran out, so the first Meme in your hand was played.'),
  bot: t('You were away, so a bot played for you.'),
};

/** Says so, if the table played this round for the player. */
export function AutoPlayNote({ match, round }: { match: ShownMatch | null; round: number }): JSX.Element | null {
  const how = match?.autoPlays[round];
  return how ? (
    <p class="auto-play" role="status">
      {WORDS[how]}
    </p>
  ) : null;
}
