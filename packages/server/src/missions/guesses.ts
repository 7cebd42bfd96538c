import { secondsToTicks, TICK_RATE } from '@guncircle/shared';

const WINDOW_TICKS = secondsToTicks(60);
/** Wrong answers to one character in a window. One player cannot use up the party's. */
const MOST = { player: 5, party: 20 };

/** It knows no letter case, accents or width, and equates the digits of all scripts, and the two kana. */
const letters = new Intl.Collator('en', { sensitivity: 'base' });

/** By way of capitals, Turkish's dotless i becomes the usual one. */
const plain = (text: string): string => text.toUpperCase().replace(/[\s\p{Cf}]/gu, '');

export const isRightAnswer = (typed: string, answers: string[]): boolean =>
  letters.compare(plain(typed), '') !== 0 &&
  answers.some((answer) => letters.compare(plain(answer), plain(typed)) === 0);

/** Counts the wrong answers that one character has been given. */
export class Guesses {
  private wrong: { player: number; tick: number }[] = [];

  /** The seconds until a player may answer. */
  waitFor(player: number, tick: number): number {
    this.wrong = this.wrong.filter((guess) => tick < guess.tick + WINDOW_TICKS);
    const own = this.wrong.filter((guess) => guess.player === player);
    const blocking = [own.at(-MOST.player), this.wrong.at(-MOST.party)].map((guess) =>
      guess ? guess.tick + WINDOW_TICKS - tick : 0,
    );
    return Math.ceil(Math.max(...blocking) / TICK_RATE);
  }

  miss(player: number, tick: number): void {
    this.wrong.push({ player, tick });
  }
}
