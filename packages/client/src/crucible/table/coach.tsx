import { type MatchView, type Power, scaled, signsOf, sumOf } from '@guncircle/shared';
import { t, tContent } from '@guncircle/shared/words';
import type { JSX } from 'preact';
import { rich } from '../../language/rich.ts';
import { directionOf } from '../vector-words.ts';

/** For each round of the lesson: with the Meme, with the Items, and on the result. */
const ADVICE = [
  [
    t('Pick the Meme that comes nearest to that, and play it face down.'),
    t(
      'Rivals who push as you do cause a backlash, which drags you off again. The one whom you face drags you not at all. Face a rival whose Meme points as yours does, and lock in.',
    ),
    t('Nearest the centre wins. The sum shows how you got to where you landed. Press Ready when you have read it.'),
  ],
  [
    t(
      'A hidden mood adds the same to every headline of a match. The Tactical HUD shows what it has seemed to be so far, so push against that too.',
    ),
    t(
      'Items steer your push, add defense or do what their yellow text says. They cost currency, which comes slowly. Add one that helps, but keep some for the last round.',
    ),
    t('The stakes climb as a match goes on, so late rounds are the ones to save for.'),
  ],
  [
    t(
      'Once a match you can raise, and the round then counts for more, for everyone. Do it with a good Meme, or as a bluff.',
    ),
    t('This is the last round, so spend what helps.'),
    t('That is the whole game. Each faction has a power and cards of its own, so try them all.'),
  ],
];

/** What a lesson says at this point. */
export function Coach({ match, power }: { match: MatchView; power: Power | undefined }): JSX.Element {
  const { round, tells, clues, history } = match;
  const moment = history.length === round.number ? 2 : tells ? 1 : 0;
  const answer = signsOf(scaled(sumOf(...(clues ?? []).map(({ signs }) => signs)), -1));
  return (
    <aside class="table-panel table-coach" aria-label={t('Lesson')} aria-live="polite">
      {moment === 0 && (
        <>
          {clues?.map(({ text, signs }) => (
            <span key={text}>
              {rich('“{words}” leans <b>{direction}</b>.', {
                words: tContent(text),
                direction: directionOf(signs),
              })}{' '}
            </span>
          ))}
          {directionOf(answer)
            ? rich('Opposites cancel, so push <b>{direction}</b>.', { direction: directionOf(answer) })
            : t('They nearly cancel, so push gently against the second.')}{' '}
        </>
      )}
      {ADVICE[round.number - 1]?.[moment]}
      {round.number === 2 &&
        moment === 2 &&
        power &&
        ` ${t('Your power is {power}.', { power: power.name })} ${power.plan}`}
    </aside>
  );
}
